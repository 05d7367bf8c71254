import { endsWithCredit, isCutOff } from './credits.js';
import { readDateLine } from './dates.js';
import { CHANGE_VERB, countWords, plainWords } from './plain.js';
import { readReleaseHeading } from './release-heading.js';
import { isCategory } from './sections.js';
import { isRule, type SourceLine, splitBullet } from './source-lines.js';

export interface Heading {
  type: 'heading';
  /** 1 to 6, or `LABEL_LEVEL`. */
  level: number;
  markdown: string;
  words: string;
  line: number;
}

export interface Body {
  type: 'item' | 'paragraph' | 'code';
  lines: [SourceLine, ...SourceLine[]];
}

export type Block = Heading | Body;

/** The level of a bold, capitalised or plain line that serves as a heading. */
export const LABEL_LEVEL = 7;

const ATX = /^(#{1,6})(?: +|(?=[a-z]))(.*)$/i;
const HTML_HEADING = /^(?:<details[^<>]*> ?)?<(?:summary|h([1-6]))[^<>]*>(.+)/i;
const LAYOUT = /^(?:<\/?(?:details|summary|div|p|br|hr|a|img|ul|table)\b[^<>]*>\s*)+$|^\{\{[<%].*[>%]\}\}$|^:::/i;
const BADGE = /!\[[^[\]]{0,200}\]\([^\s()]{0,500}\)/g;
const STYLED_LABEL = /^(?:(\*\*|__)[^*_]+\1:?|[A-Z][A-Z /&-]{2,40}:)$/;
const PLAIN_LABEL = /^[\p{L}\d][\p{L}\d &/,'’().-]*[\p{L}\d)]:?$/u;

/**
 * Cuts a file into headings, top-level list items, paragraphs and code, looking at each line a fixed number of times.
 * In `fragments`, pieces from different places stand side by side, so an item ends at the first sign of a seam.
 */
export function scanBlocks(lines: readonly SourceLine[], fragments: boolean): Block[] {
  const blocks: Block[] = [];
  let open: Body | null = null;
  let listIndent = 0;
  let urgent = false;
  let previous: SourceLine | undefined;
  let afterBlank = true;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (!line) continue;
    if (!line.text && !line.code) {
      afterBlank = true;
      continue;
    }
    const bullet = splitBullet(line);
    const inItem = open?.type === 'item' && previous && !(fragments && isSeam(open, previous, line, afterBlank));
    const startsBlock = afterBlank || !open;
    let inside: boolean;
    if (line.code) {
      inside = previous?.code && !afterBlank ? true : Boolean(inItem) && (line.indent > 0 || !afterBlank);
    } else if (!inItem) {
      inside = false;
    } else if (bullet) {
      // Kubernetes indents its urgent notes after the first exactly like their sub-bullets; only the credit parts them.
      const ambiguous = urgent && listIndent === 1 && line.indent === 2;
      inside = ambiguous ? !endsWithCredit(previous?.text ?? '') : line.indent > listIndent + 1;
    } else {
      inside = line.indent >= (listIndent > 1 ? listIndent + 1 : 2);
    }

    let heading: Heading | null = null;
    if (!inside && !line.code)
      heading = bullet
        ? readListedRelease(bullet.text, line, lines[index + 1])
        : readHeading(lines, index, startsBlock);
    if (heading) {
      blocks.push(heading);
      if (isUnderline(lines[index + 1])) index++;
      urgent = /urgent|must read/i.test(heading.words);
      open = null;
    } else if (!inside && !line.code && (isRule(line) || LAYOUT.test(line.text))) {
      // What a <summary> names ends with its <details>.
      if (line.text.includes('</details>')) blocks.push(headingOf(LABEL_LEVEL, '', line));
      open = null;
    } else if (open && (inside || (!bullet && !line.code && !startsBlock && (inItem || open.type === 'paragraph')))) {
      if (afterBlank) open.lines.push({ ...line, text: '', code: false });
      open.lines.push(line);
    } else {
      if (bullet) listIndent = inItem ? Math.min(listIndent, line.indent) : line.indent;
      open = { type: line.code ? 'code' : bullet ? 'item' : 'paragraph', lines: [line] };
      blocks.push(open);
    }
    previous = line;
    afterBlank = false;
  }
  return blocks;
}

function isSeam(item: Body, previous: SourceLine, line: SourceLine, afterBlank: boolean): boolean {
  if (!afterBlank) return false;
  const marker = splitBullet(line)?.marker;
  const otherList = marker !== undefined && marker !== splitBullet(item.lines[0])?.marker;
  return otherList || isCutOff(previous.text) || endsWithCredit(previous.text);
}

function headingOf(level: number, markdown: string, line: SourceLine): Heading {
  const words = plainWords(markdown.slice(0, 2000).replace(BADGE, '')).replace(/^#+ ?| #+$|:$/g, '');
  return { type: 'heading', level, markdown, words, line: line.number };
}

/** Some changelogs are one list of versions, each with its notes indented under it. */
function readListedRelease(text: string, line: SourceLine, next: SourceLine | undefined): Heading | null {
  if (!next || next.indent <= line.indent || text.length > 50 || text.includes('](') || !splitBullet(next)) return null;
  const label = headingOf(LABEL_LEVEL, text, line);
  const release = readReleaseHeading(label.words);
  return release?.versions.length && !release.product && !release.titled ? label : null;
}

function isUnderline(line: SourceLine | undefined): boolean {
  return line !== undefined && !line.code && /^(?:={3,}|-{3,})$/.test(line.text);
}

function readHeading(lines: readonly SourceLine[], index: number, startsBlock: boolean): Heading | null {
  const line = lines[index];
  if (!line) return null;
  const [, hashes, title] = ATX.exec(line.text) ?? [];
  if (hashes && (startsBlock || line.text[hashes.length] === ' ')) return headingOf(hashes.length, title ?? '', line);
  const html = HTML_HEADING.exec(line.text);
  if (html) return headingOf(Number(html[1] ?? LABEL_LEVEL), html[2] ?? '', line);
  if (line.text.length > 200 || line.text.includes(' | ') || isRule(line)) return null;
  const next = lines[index + 1];
  if (startsBlock && isUnderline(next) && !line.text.endsWith('.')) {
    return headingOf(next?.text.startsWith('=') ? 1 : 2, line.text, line);
  }
  const label = headingOf(LABEL_LEVEL, line.text, line);
  const short = countWords(label.words) <= 6 && !/[.!]$/.test(label.words);
  if (short && STYLED_LABEL.test(line.text) && (startsBlock || isCategory(label.words))) return label;
  if (!startsBlock)
    return short && line.text.endsWith(':') && /^\p{Lu}/u.test(line.text) && isCategory(label.words) ? label : null;
  const following = next?.text ? next : lines[index + 2];
  const beforeList = following !== undefined && splitBullet(following) !== null;
  if (readDateLine(label.words)) return label;
  if (next?.text && !beforeList && !(line.text.endsWith(':') && isCategory(label.words))) return null;
  const release = readReleaseHeading(label.words);
  if (release && !release.titled && (!release.product || release.date) && !line.text.endsWith('.')) return label;
  if (!short || !PLAIN_LABEL.test(label.words) || line.text.includes('](')) return null;
  const isSentence = /\b(?:following|are|is|ha(?:s|ve)|include[sd]?|this|these|we|example)\b/i.test(label.words);
  if (isSentence || (CHANGE_VERB.test(label.words) && countWords(label.words) > 2)) return null;
  return beforeList || (isCategory(label.words) && countWords(label.words) <= 3) ? label : null;
}
