import { isSummary, type Note } from '../../notes/note.js';
import { plainText, type Span } from '../../notes/span.js';
import { brief } from '../../notes/version.js';
import { bold, code, joinSpans, link, spans } from '../blocks.js';
import { prLink } from '../wording.js';
import { excerptOf } from './excerpt.js';
import { type Item, isStandIn, type Outlook } from './item.js';
import { ownOutlook } from './outlook.js';

const MAX_LINKS = 4;

export interface LineOptions {
  /** How many characters of the note to quote. */
  limit?: number;
  /** By default, what the note itself says of its replacement and deadline. */
  outlook?: Outlook;
  /** Other notes whose PRs to link. */
  folded?: readonly Note[];
}

/** One line for a note: what it says, then its replacement, deadline and PR. */
export function itemLine(
  note: Note,
  { limit = 200, outlook = ownOutlook(note), folded = [] }: LineOptions = {},
): Span[] {
  // Where a note's words link to its own PR, as etcd's do, the number at the end of the line is enough.
  const excerpt = excerptOf(note, limit).map((span) =>
    span.url && note.prs.includes(span.url) ? { text: span.text, code: span.code ?? false } : span,
  );
  const quoted = plainText(excerpt);
  const isNew = (words: string | null): words is string => words !== null && !names(quoted, words);
  const { replacement, remarks } = outlook;
  const platform = platformOf(note);
  // The component `http-filters` was read from the prefix "http filters:".
  const isPrefix = quoted.toLowerCase().replaceAll(' ', '-').startsWith(`${note.component}:`);
  const topic =
    platform && !quoted.startsWith(platform)
      ? platform
      : note.component !== note.project && !isPrefix && isNew(note.component) && note.component;
  return joinSpans(
    [
      spans(topic ? `${topic}: ` : '', excerpt),
      ...(isNew(replacement) ? [spans('use ', replacement.includes(' ') ? replacement : code(replacement))] : []),
      ...remarks.filter((remark) => !repeatsDate(remark, quoted)),
      ...(isSummary(note) ? ['summary'] : []),
      ...sourcesOf([note, ...folded]),
    ],
    ' · ',
  );
}

/** Typhoon files a note under the platform that it applies to, and the note does not repeat it. */
export function platformOf({ project, kind, section }: Note): string | null {
  return project === 'typhoon' && kind === 'other' ? (section.at(-1) ?? null) : null;
}

/** `batch/v1beta1` does not name `batch/v1`. */
function names(quoted: string, name: string): boolean {
  const [, ...rests] = quoted.toLowerCase().split(name.toLowerCase());
  return rests.some((rest) => !/^[\w-]/.test(rest));
}

function repeatsDate(remark: string, quoted: string): boolean {
  const version = /^(?:removal planned for|deprecated since) (\S+)$/.exec(remark)?.[1];
  return Boolean(version && quoted.match(/\d+\.\d+(?:\.\d+)?/g)?.some((named) => brief(named) === version));
}

/** `itemLine` under the item's label. */
export function labelledLine(item: Item, limit: number, withStep = false): Span[] {
  const label = withStep ? `${item.step} · ${item.label}` : item.label;
  return spans(bold(label), ' · ', itemLine(item.note, { ...item, limit }));
}

function sourcesOf(notes: readonly Note[]): Span[][] {
  const prs = [...new Set(notes.flatMap((note) => note.prs.slice(0, 1)))].slice(0, MAX_LINKS);
  const [note] = notes;
  const page = note?.prs.length ? undefined : note?.origins.find(({ url }) => url);
  const title =
    note && isStandIn(note) ? 'reference' : page?.nature === 'upgrade-guide' ? 'upgrade guide' : 'changelog';
  const links = [...(page?.url ? [link(title, page.url)] : []), ...prs.map(prLink)];
  return links.length ? [joinSpans(links, ', ')] : [];
}
