import { checkLength } from './limits.js';

export interface SourceLine {
  number: number;
  indent: number;
  /** Without its indentation or trailing space; empty for a blank line. */
  text: string;
  /** Part of a fenced block, the fences included. */
  code: boolean;
}

export interface Source {
  lines: SourceLine[];
  /** The targets of reference-style links, by lower-case label. */
  definitions: Map<string, string>;
}

const FENCE = /^(?:`{3,}[^`]*|~{3,}[^~]*)$/;
const DEFINITION = /^\[([^[\]^]{1,200})\]:\s*<?([^\s<>]+)>?(?:\s+["'(].*)?$/;
const GENERATED_CREDIT = /\/pull\/\d+\), \[@/;
const BULLET = /^(?:([-*+]|\d{1,3}[.)])(?: +|$)|([•◦▪▫‣●○■·]) *|([–—]) +)/;
/** The marks that mean nothing inside a line, so that escaping them was needless. */
const CODE_OR_ESCAPE = /`[^`]{1,500}`|\\\\|(?<!^|\])\\([.,:;()/+-])(?<!^\d+\\[.)](?= ))/g;
const RULE = /^(?:[-*_=] ?){3,}$/;

/** A list item's marker, and its text after it. */
export function splitBullet(line: SourceLine): { marker: string; text: string } | null {
  const match = line.code ? null : BULLET.exec(line.text);
  if (!match || isRule(line)) return null;
  return { marker: match[1] ?? match[2] ?? '-', text: line.text.slice(match[0].length) };
}

export function isRule(line: SourceLine): boolean {
  return !line.code && RULE.test(line.text);
}

export function toLines(text: string, firstNumber: number): SourceLine[] {
  return text.split('\n').map((raw, index) => {
    checkLength(raw.length, firstNumber + index);
    const line = raw.replaceAll('\t', '    ').trimEnd();
    const content = line.trimStart();
    return { number: firstNumber + index, indent: line.length - content.length, text: content, code: false };
  });
}

/** Marks the fenced code, and takes out comments, HTML tables and link definitions. */
export function readSource(all: SourceLine[]): Source {
  const source: Source = { lines: [], definitions: new Map() };
  const lastCommentEnd = all.findLastIndex((line) => line.text.includes('-->'));
  const lastTableEnd = all.findLastIndex((line) => line.text.includes('</table>'));
  let codeUntil = -1;
  let inComment = false;
  let inTable = false;
  for (const [index, line] of all.entries()) {
    inTable ||= index > codeUntil && !inComment && line.text.startsWith('<table') && index <= lastTableEnd;
    if (inTable) {
      inTable = !line.text.includes('</table>');
      continue;
    }
    if (index > codeUntil && !inComment && FENCE.test(line.text)) {
      codeUntil = findFenceEnd(all, index);
      // A fence that is never closed would turn the notes after it into code.
      if (codeUntil < 0) continue;
    }
    if (index <= codeUntil) {
      source.lines.push({ ...line, code: true });
    } else if (inComment || (line.text.startsWith('<!--') && index <= lastCommentEnd)) {
      const end = line.text.indexOf('-->');
      inComment = end < 0;
      const rest = inComment ? '' : line.text.slice(end + 3).trim();
      if (rest) source.lines.push({ ...line, text: rest });
    } else {
      const [, label, target] = DEFINITION.exec(line.text) ?? [];
      if (label && target) source.definitions.set(label.toLowerCase(), target);
      else source.lines.push(withoutEscapes(withoutClosingComment(line)));
    }
  }
  return source;
}

function withoutClosingComment(line: SourceLine): SourceLine {
  const start = line.text.endsWith('-->') ? line.text.lastIndexOf('<!--') : -1;
  return start > 0 ? { ...line, text: line.text.slice(0, start).trimEnd() } : line;
}

/** Some generators escape all punctuation, which hides versions and links. */
function withoutEscapes(line: SourceLine): SourceLine {
  if (!line.text.includes('\\')) return line;
  return { ...line, text: line.text.replace(CODE_OR_ESCAPE, (written, mark?: string) => mark ?? written) };
}

function findFenceEnd(lines: SourceLine[], start: number): number {
  const fence = lines[start]?.text.slice(0, 3) ?? '';
  for (let index = start + 1; index < lines.length; index++) {
    const text = lines[index]?.text ?? '';
    if (text.startsWith(fence)) return /^[`~]+$/.test(text) || GENERATED_CREDIT.test(text) ? index : -1;
    if (GENERATED_CREDIT.test(text)) return text.includes(fence) ? index : -1;
  }
  return -1;
}
