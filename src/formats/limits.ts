import { UserError } from '../errors.js';

const MAX_NOTE_LENGTH = 50_000;
const MAX_NESTING = 16;
/** remark's time grows with the square of the emphasis marks and open brackets in one paragraph. */
const MAX_MARKS = 300;
const MAX_NOTE_LINES = 1_000;
const MAX_FILE_LINES = 400_000;

const count = (amount: number): string => amount.toLocaleString('en');

export function checkLength(length: number, line: number): void {
  if (length > MAX_NOTE_LENGTH) throw tooLong(`The text at line ${line} is`, MAX_NOTE_LENGTH);
}

/** Refuses too many or too long lines, before anything is spent on them. */
export function checkLines(text: string): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    checkLength(end - start, line);
    if (line > MAX_FILE_LINES) throw new UserError(`It is longer than the limit of ${count(MAX_FILE_LINES)} lines.`);
    start = end + 1;
  }
}

export function tooLong(what: string, limit: number): UserError {
  return new UserError(`${what} longer than the limit of ${count(limit)} characters.`);
}

export function checkNesting(depth: number, line: number): void {
  if (depth > MAX_NESTING) {
    throw new UserError(`The text at line ${line} is nested deeper than the limit of ${MAX_NESTING} levels.`);
  }
}

const CONTAINER = /> ?|(?:[-*+]|\d{1,9}[.)]) +/g;
const CONTAINERS = new RegExp(`^(?: {0,64}(?:${CONTAINER.source})){0,${MAX_NESTING + 1}}`);
const CLOSED = /\[[^[\]]{0,500}\]\([^\s()]{0,500}\)|`[^`]{1,500}`/g;
const MARK = /[*[\]<`]|(?<![a-z\d])_|_(?![a-z\d])/gi;

/** Refuses a note that would be slow to parse, which later steps do to every note. */
export function checkNote(markdown: string, line: number): void {
  if (markdown.length <= MAX_MARKS && /^[a-z`][^\n]*$/i.test(markdown)) return;
  checkLength(markdown.length, line);
  const lines = markdown.split('\n');
  if (lines.length > MAX_NOTE_LINES) {
    throw new UserError(`The note at line ${line} is longer than the limit of ${count(MAX_NOTE_LINES)} lines.`);
  }
  let marks = 0;
  for (const text of lines) {
    const containers = CONTAINERS.exec(text)?.[0] ?? '';
    if (containers) checkNesting(containers.match(CONTAINER)?.length ?? 0, line);
    if (markdown.length <= MAX_MARKS) continue;
    if (!text || containers.includes('- ')) marks = 0;
    marks += text.replace(CLOSED, '').match(MARK)?.length ?? 0;
    if (marks > MAX_MARKS) {
      throw new UserError(
        `A paragraph of the note at line ${line} has more than the limit of ${MAX_MARKS} emphasis marks and loose brackets.`,
      );
    }
  }
}
