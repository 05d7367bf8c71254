import { addCredits, cutCredits, endsWithCredit } from './credits.js';
import type { Draft } from './entry.js';
import {
  buildItem,
  childrenOf,
  creditItem,
  headOf,
  type Item,
  type LinkContext,
  newItem,
  renderItem,
} from './item-tree.js';
import { introducesPeople, isFiller, isNoise } from './noise.js';
import { CHANGE_VERB, countWords, endsOpen, plainWords, withoutLinks } from './plain.js';
import type { Body, Heading } from './scan-blocks.js';
import { isCategory } from './sections.js';
import { type SourceLine, splitBullet } from './source-lines.js';
import { draftOf, isCredited, splitItem } from './split-item.js';
import { creditedRows } from './tables.js';

/** What stands between one heading and the next. */
export interface Section {
  /** The headings above it, inside its release. */
  path: string[];
  /** The last of those. */
  heading: Heading | null;
  bodies: Body[];
}

export interface Piece {
  type: Body['type'];
  item: Item;
}

/** A longer write-up reads better as its paragraphs. */
const MAX_TOPIC_LENGTH = 6_000;

export function readPieces(bodies: readonly Body[], context: LinkContext, category: boolean): Piece[] {
  return bodies.flatMap(({ type, lines }) => {
    const groups = type === 'paragraph' ? splitUnbulleted(lines, category) : [lines];
    return groups.map(([first = lines[0], ...rest]) => {
      const bullet = splitBullet(first);
      const text = (bullet?.text ?? first.text).replace(/^(?:[-*] |> ?)(?=\S)/, '');
      const item = buildItem([{ ...first, text }, ...rest], newItem(bullet?.marker ?? '-', first));
      return { type, item: creditItem(item, context) };
    });
  });
}

/** Notes without bullets stand one to a line, which only their credits or opening verbs show. */
function splitUnbulleted(lines: readonly SourceLine[], category: boolean): SourceLine[][] {
  const groups = creditedRows(lines).map((row) => [row]);
  if (groups.length) return groups;
  if (isIndentedLog(lines)) return lines.map((line) => [line]);
  let previous = '';
  for (const line of lines) {
    const opensChange = category && /^[A-Z]/.test(line.text) && CHANGE_VERB.test(line.text) && !endsOpen(previous);
    if (!previous || opensChange || (/^[A-Z`*]|^[\w/]+:/.test(line.text) && endsWithCredit(previous))) groups.push([]);
    groups.at(-1)?.push(line);
    previous = line.text;
  }
  return groups;
}

/** Commit subjects set off as a block. Prose would end its sentences, and code its statements. */
function isIndentedLog(lines: readonly SourceLine[]): boolean {
  const share = (pattern: RegExp): number => lines.filter(({ text }) => pattern.test(text)).length / lines.length;
  const isBlock = lines.every(({ indent, text }) => indent >= 4 && indent === lines[0]?.indent && !endsOpen(text));
  return lines.length >= 3 && isBlock && share(/^[A-Z]|^\S+: /) > 0.6 && share(/\. [A-Z]|[.{;=]$|^\$ /) < 0.25;
}

export function readSection(
  { path, heading, bodies }: Section,
  context: LinkContext,
  boilerplate: ReadonlySet<string>,
): Draft[] {
  const category = heading !== null && isCategory(heading.words);
  const own = bodies.filter(({ type, lines }) => type !== 'paragraph' || !boilerplate.has(lines[0].text));
  const pieces = withoutPeople(readPieces(own, context, category));
  if (heading && !category && isWriteUp(heading, pieces))
    return readWriteUp(heading, pieces, path.slice(0, -1), context.repo);
  return rejoin(gather(pieces)).flatMap(({ type, item }) => {
    if (type === 'item') return splitItem(item, path);
    const head = headOf(item);
    const onlyLeadsIn = item.parts.length === 1 && head.endsWith(':') && !/\. /.test(head) && countWords(head) < 20;
    const onlyFills = isFiller(head) && !childrenOf(item).some((child) => !isFiller(headOf(child)));
    return type === 'code' || (!isCredited(item) && (onlyLeadsIn || onlyFills)) ? [] : [draftOf(item, path)];
  });
}

/** The names after "Thanks to our contributors!" are no notes, though changes may follow it too. */
function withoutPeople(pieces: readonly Piece[]): Piece[] {
  let thanking = false;
  return pieces.filter(({ type, item }) => {
    const head = headOf(item);
    if (type !== 'item') thanking = introducesPeople(head);
    return (
      type !== 'item' ||
      !thanking ||
      isCredited(item) ||
      CHANGE_VERB.test(head) ||
      (countWords(head) > 4 && !/^\[?@/.test(head))
    );
  });
}

function append(target: Item, { type, item }: Piece): void {
  if (type === 'item') {
    target.parts.push({ ...item, marker: /\d/.test(item.marker) ? item.marker : '-' });
  } else {
    target.parts.push(...item.parts);
    addCredits(target.credits, item.credits);
  }
}

/** Gives each note the pieces that lost their indentation: its code, its credit, the names that it introduces. */
function gather(pieces: readonly Piece[]): Piece[] {
  const gathered: Piece[] = [];
  let listing = false;
  let credited = false;
  for (const piece of pieces) {
    const last = gathered.at(-1);
    const head = headOf(piece.item);
    const hasCredit = isCredited(piece.item);
    const tail = last?.item.parts.at(-1);
    const introduced: boolean =
      listing || (last?.type === 'paragraph' && tail?.type === 'prose' && tail.text.endsWith(':'));
    listing = introduced && piece.type === 'item' && !hasCredit && isFragment(piece.item);
    const isLostCredit =
      hasCredit &&
      !credited &&
      (!head || (last?.type === 'item' && piece.type === 'paragraph' && piece.item.credits.authors.length > 0));
    if (last && (listing || piece.type === 'code')) append(last.item, piece);
    else if (last && isLostCredit) append(last.item, { ...piece, type: 'paragraph' });
    else {
      gathered.push(piece);
      credited = false;
    }
    credited ||= hasCredit;
  }
  return gathered;
}

/** An item's later paragraphs may have lost their indentation too; the credit at their end shows whose they are. */
function rejoin(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  let openItem = -1;
  for (const piece of pieces) {
    const owner = joined[openItem];
    joined.push(piece);
    if (piece.type === 'item') openItem = isCredited(piece.item) ? -1 : joined.length - 1;
    else if (isCredited(piece.item)) {
      if (owner && piece.item.credits.authors.length)
        for (const part of joined.splice(openItem + 1)) append(owner.item, part);
      openItem = -1;
    }
  }
  return joined;
}

function isFragment(item: Item): boolean {
  const head = withoutLinks(headOf(item));
  return /\d/.test(item.marker) || (!CHANGE_VERB.test(head) && (countWords(head) <= 5 || /^[a-z]+ /.test(head)));
}

/** A heading that names one change, with prose under it. */
function isWriteUp(heading: Heading, pieces: readonly Piece[]): boolean {
  const first = pieces.find(({ type, item }) => type !== 'paragraph' || !/^\*\*[\w ]{1,20}\*\*$/.test(headOf(item)));
  if (first?.type !== 'paragraph' || isFiller(headOf(first.item))) return false;
  const items = pieces.filter(({ type }) => type === 'item');
  if (items.some(({ item }) => isCredited(item) && headOf(item))) return false;
  if (items.length > 1 && isCategory(heading.words.replace(/ (?:[-–(]|for ).*/, ''))) return false;
  if (countWords(heading.words) <= 2 && (items.length || isCredited(first.item)) && pieces.length > 1) return false;
  return pieces.reduce((length, { item }) => length + renderItem(item).length, 0) <= MAX_TOPIC_LENGTH;
}

function readWriteUp(heading: Heading, pieces: readonly Piece[], path: string[], repo: string | null): Draft[] {
  const title = cutCredits(heading.markdown, repo);
  const notes: Item[] = [];
  for (const piece of pieces) {
    let note = notes.at(-1);
    if (!note || (note.credits.refs.length && piece.type === 'paragraph' && !title.refs.length)) {
      note = newItem('-', { number: note ? piece.item.line : heading.line, indent: 0, text: '', code: false });
      if (!notes.length) note.parts.push({ type: 'prose', text: titleOf(title.text) });
      notes.push(note);
    }
    if (piece.type !== 'item' || !isNoise(draftOf(piece.item, path))) append(note, piece);
    else addCredits(note.credits, piece.item.credits);
  }
  if (notes[0]) addCredits(notes[0].credits, title);
  return notes
    .filter((note, index) => index === 0 || isCredited(note) || !isFiller(headOf(note)))
    .map((note) => draftOf(note, path));
}

/** A heading's Markdown as the bold first line of a note. */
export function titleOf(markdown: string): string {
  const title = markdown.includes('`') && !/[*<[]/.test(markdown) ? markdown : plainWords(markdown);
  return `**${title.replace(/^#+ ?|^\d+\. |:$| #+$/g, '').trim()}**`;
}
