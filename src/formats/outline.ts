import { minorOf } from '../notes/version.js';
import { endsWithCredit } from './credits.js';
import { readDateLine } from './dates.js';
import type { ReleaseHeadings } from './find-releases.js';
import { CHANGE_VERB, plainWords } from './plain.js';
import { isAdvisory } from './read-advisory.js';
import type { Section } from './read-section.js';
import { type Block, type Body, type Heading, LABEL_LEVEL } from './scan-blocks.js';
import { holdsNoNotes, isCategory, kindOfLabel, mayNameAPart } from './sections.js';

/** One release's share of a file. */
export interface Chapter {
  versions: string[];
  date: string | null;
  unreleased: boolean;
  /** The heading that opens it; null where the file as a whole is the release. */
  heading: Heading | null;
  sections: Section[];
}

const PART_OF_WRITE_UP = /^(?:problem|impact|root cause|solution|workaround|mitigation)$/i;

/** Files each section under its release. The first chapter holds what stands before any release heading. */
export function outline(
  blocks: readonly Block[],
  releases: ReleaseHeadings,
  opening: Pick<Chapter, 'versions' | 'date' | 'unreleased'>,
): Chapter[] {
  let chapter: Chapter = { ...opening, heading: null, sections: [] };
  const chapters = [chapter];
  let above: Heading[] = [];
  let section: Section | null = null;
  for (const written of blocks) {
    const isPart = written.type === 'heading' && !releases.has(written) && isPartOfWriteUp(written, above);
    const block = isPart ? asParagraph(written) : written;
    if (block.type !== 'heading') {
      if (above.some(({ words }) => holdsNoNotes(words) && !(mayNameAPart(words) && tellsOfChange(block)))) continue;
      if (!section) {
        section = { path: above.map(({ words }) => words), heading: above.at(-1) ?? null, bodies: [] };
        chapter.sections.push(section);
      }
      section.bodies.push(block);
      continue;
    }
    const release = releases.get(block);
    const date = release ? null : readDateLine(block.words);
    // A date or "0.4.x" on a level with the releases opens one whose version is unknown.
    const isPeer = block.level < LABEL_LEVEL && block.level <= (chapter.heading?.level ?? 0);
    const opensUnknown = isPeer && (date ? chapter.sections.length > 0 : looksLikeOtherRelease(block, chapter));
    if (release || opensUnknown) {
      chapter = { ...(release ?? { versions: [], date, unreleased: false }), heading: block, sections: [] };
      chapters.push(chapter);
      above = [];
    } else if (date) {
      if (!chapter.sections.length && !chapter.unreleased) chapter.date ??= date;
    } else {
      above = above.filter((outer) => contains(outer, block));
      if (block.words && !isFrame(block.words)) above.push(block);
    }
    section = null;
  }
  return chapters;
}

/** "**Fixed Versions**:" belongs to its advisory, and "Root cause" to the fix that is named above it. */
function isPartOfWriteUp({ level, words }: Heading, above: readonly Heading[]): boolean {
  if (level === LABEL_LEVEL && above.some(isAdvisory)) return !readDateLine(words);
  const parent = above.at(-1);
  return parent !== undefined && parent.level < level && !isCategory(parent.words) && PART_OF_WRITE_UP.test(words);
}

function asParagraph({ level, line, markdown, words }: Heading): Body {
  const text = level === LABEL_LEVEL ? markdown : `**${words}**`;
  return { type: 'paragraph', lines: [{ number: line, indent: 0, text, code: false }] };
}

function tellsOfChange({ type, lines }: Body): boolean {
  if (type !== 'item') return false;
  const words = plainWords(lines[0].text.slice(1, 100));
  // An order, such as "Add the chart repository", is a step of the installation.
  return (CHANGE_VERB.test(words) && /^\w+ed\b/.test(words)) || lines.some(({ text }) => endsWithCredit(text));
}

function looksLikeOtherRelease({ words }: Heading, { versions }: Chapter): boolean {
  if (/^v?\d+\.\d+\.\d+ (?:to|->|→) v?\d/i.test(words)) return !versions.some((version) => words.endsWith(version));
  const minor = /^v?(\d+\.\d+)\b/i.exec(words)?.[1];
  return minor !== undefined && !versions.some((version) => minorOf(version) === minor);
}

function contains(outer: Heading, inner: Heading): boolean {
  // Labels have no levels, but "**Resources**" after "DEPRECATIONS:" still lists deprecations.
  if (inner.level === LABEL_LEVEL) {
    const isPart =
      inner.words !== '' && !isCategory(inner.words) && !kindOfLabel(inner.words) && !holdsNoNotes(inner.words);
    return (
      outer.level < LABEL_LEVEL ||
      (isPart && isCategory(outer.words) && outer.markdown[0] !== inner.markdown[0] && inner.markdown.startsWith('*'))
    );
  }
  // Old Kubernetes releases put their sections below "Downloads" by mistake as often as beside it.
  const resumes = /changes|changelog|notes|themes/i.test(inner.words) && !/dependenc/i.test(inner.words);
  return outer.level < inner.level && !(resumes && holdsNoNotes(outer.words));
}

/** A heading that only frames the release and says nothing of the notes under it. */
function isFrame(words: string): boolean {
  return /^change(?:s|log)(?: since .*)?$|release notes(?: draft)?$|^\(no, really|^what['’]s changed$/i.test(words);
}
