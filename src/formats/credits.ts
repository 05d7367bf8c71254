import { respellCredits } from './credit-spellings.js';
import { bareRef, canonicalRef, isForeign } from './refs.js';
import { sigName } from './sections.js';

export interface Credits {
  /** Links to PRs and issues, or `#123` where the repository is unknown. */
  refs: string[];
  authors: string[];
  sigs: string[];
}

interface Credited extends Credits {
  text: string;
}

const HANDLE = '[a-z\\d][\\w-]{0,38}(?:\\\\?\\[bot\\\\?\\])?';
const TARGET = '\\(\\s*\\(?([^\\s()]{1,300})\\s*\\)';
const NUMBER =
  '(?:(?:PR|issue|pull|MR)[\\s/]{0,2}#?|(?:[\\w.-]{1,60}\\/)?[\\w.-]{0,60} ?#|[\\w.-]{1,60}:|[\\w.-]{1,60}\\/(?:pull|issues)\\/|GH-|!)?\\d{1,9}';
const TRACKER_URL = 'https?:\\/\\/[^\\s()[\\]<>]{1,200}?\\/(?:pull|issues|merge_requests)\\/\\d{1,9}';
const PART = new RegExp(
  [
    `\\[\\s*[\`*]{0,2}${NUMBER}[\`*]{0,2}\\s*\\]${TARGET}`,
    `\\[\\s*@(${HANDLE})\\s*\\](?:\\([^()]{0,200}\\))?`,
    `\\[(?:${TRACKER_URL}|PR|(?:pull|merge) request)\\]${TARGET}`,
    `<?(${TRACKER_URL})[\\w/#-]*>?`,
    `((?:[\\w.-]{1,60}\\/[\\w.-]{1,60})?(?:#|GH-)\\d{1,9})\\b`,
    `@(${HANDLE})(?![\\w/@]|\\.\\w)`,
    `(\\[\`?[\\da-f]{7,40}\`?\\]\\([^()]{0,300}\\)|\`?(?=[a-f]*\\d)(?=\\d*[a-f])[\\da-f]{7,40}\\b\`?)`,
    `\\[([\\w-]{1,39})\\]\\(https://github\\.com/[\\w-]{1,39}/?\\)`,
    '(fix(?:e[sd])?|close[sd]?|resolve[sd]?|issues?)\\b',
    '(?:thanks?|thx|you|to|by|in|and|both|via|from|see|refs?|PRs?|pull|backport|upstream|contributed)\\b',
    '[\\s,;:|/&!.()[\\]-]',
  ].join('|'),
  'iy',
);

const GENERATED =
  /^\(\[#\d+\]\((https:\/\/github\.com\/[\w.-]+\/[\w.-]+\/pull\/\d+)\), \[@([\w-]+)\]\([^\s()]+\)\)(?: ?\[SIG ([^\]]+)\])?$/;
const GROUP = /\((?=\[?[#@]|\[?(?:GH-|PR|issue))(?:[^()]|\([^()]{0,300}\)){1,1000}\)(?: ?\[SIG [^\]]{1,300}\])?/gi;
/** A generated credit that an editor's hand has broken. */
const MANGLED =
  /\(\[#\d+\]\((https:[^\s()]{1,200})\), ?\[@([\w-]{1,39})[^\s(]{0,200}\]\(\S{1,300}(?<!,)(?: \)\))?(?= |$)/g;
const CUT_OFF_CREDIT = /\(\[#(\d+)\][^\n]{0,200}$/;
/** What may stand after a credit: a bracket, a link to a ticket, an emoji. */
const ASIDE = /^\(|^\[[A-Z]{2,10}-\d+\]\(|^:\w+:?$|^\p{Extended_Pictographic}/u;
const CITING = /^(?:in|from|by|of|to|with|since|after|on|for|as|at|reverts?|reverted|related:?|and|or)$/i;
/** A word, and the link that ends its sentence: "… is deprecated [[GH-12](…)]. It still works." */
const SENTENCE_LINK = /(?<!\S)(\S{1,80}) \[{1,2}(?:#|GH-)\d{1,9}\]\((https:[^\s()]{1,200})\)\]?\.(?: |$)/;
/** "Removed the flag in #12" names its own PR; "Removed the flag added in #12" cites another. */
const MADE_IN = /^(?:\[\w{1,20}\] )?(?:add|remov|deprecat|renam)ed (?:(?!ed |\. ).){1,200} in $/i;

export function noCredits(): Credits {
  return { refs: [], authors: [], sigs: [] };
}

export function addCredits(into: Credits, more: Credits): void {
  into.refs.push(...more.refs);
  into.authors.push(...more.authors);
  into.sigs.push(...more.sigs);
}

/** Whoever clipped this text cut it short. */
export function isCutOff(text: string): boolean {
  return text.endsWith('...') || text.endsWith('…');
}

export function endsWithCredit(text: string): boolean {
  const credits = noCredits();
  cutTrailing(text, null, credits);
  return credits.refs.length > 0;
}

/** Takes the PRs, authors and SIGs off a paragraph. A PR that its sentences cite stays where it is. */
export function cutCredits(paragraph: string, repo: string | null): Credited {
  const credits = noCredits();
  const tag = /^\[[A-Z]{3,12}\] /.exec(paragraph)?.[0] ?? '';
  let text = cutTrailing(tag + cutLeading(paragraph.slice(tag.length), repo, credits), repo, credits);
  if (text.includes('@')) {
    text = text.replace(GROUP, (group) => {
      const found = readCredits(group, repo);
      if (!found?.refs.length || !found.authors.length) return group;
      addCredits(credits, found);
      return '';
    });
    text = text.replace(MANGLED, (_, url: string, author: string) => {
      addCredits(credits, { refs: [url], authors: [author], sigs: [] });
      return '';
    });
  }
  return { text: text.trim(), refs: credits.refs, authors: credits.authors, sigs: credits.sigs };
}

/** The references in a bracket of their own that closes a sentence: "Dropped the flag (#12). Use the field." */
export function findSentenceRefs(text: string, repo: string | null): string[] {
  for (const match of text.matchAll(GROUP)) {
    const closesSentence = /^(?:[.:]|\s+[-(*\p{Lu}\p{Lo}\p{So}])/u.test(text.slice(match.index + match[0].length));
    const refs = closesSentence && text[match.index - 1] !== ']' ? readCredits(match[0], repo)?.refs : undefined;
    if (refs?.length) return refs;
  }
  const linked = SENTENCE_LINK.exec(text);
  if (linked?.[2] && (!isCiting(linked[1] ?? '') || MADE_IN.test(text.slice(0, linked.index + 3))))
    return [canonicalRef(linked[2])];
  // "([docs](…), [#12](…))"
  const [links = ''] = /\((?:\[[^[\]]{1,40}\]\([^\s()]{1,300}\)[\s,|]{0,3}){2,6}\)\.?$/.exec(text) ?? [];
  return [...links.matchAll(/\[#\d+\]\(([^)]+)\)/g)].map(([, url = '']) => canonicalRef(url));
}

function isCiting(word: string): boolean {
  return CITING.test(word) || /^(?:see|PR|issue|request|here)$|[:,]$/i.test(word);
}

interface Run extends Credits {
  length: number;
  commits: number;
}

/** Reads as much of the start of a text as is credit. */
function readRun(text: string, repo: string | null, stopAtWords: boolean): Run {
  const run: Run = { refs: [], authors: [], sigs: [], length: 0, commits: 0 };
  let isIssue = false;
  PART.lastIndex = 0;
  for (let part = PART.exec(text); part; part = PART.exec(text)) {
    const [written, numbered, linkedAuthor, spelled, url, bare, author, commit, profile, closing] = part;
    const link = numbered ?? spelled ?? url;
    const handle = linkedAuthor ?? author ?? profile;
    if (link?.includes('/commit/')) run.commits++;
    else if (link?.startsWith('http')) run.refs.push(canonicalRef(link));
    else if (link) run.refs.push(bareRef(`#${/\d+/.exec(written)?.[0]}`, repo, isIssue));
    else if (bare) run.refs.push(bareRef(bare, repo, isIssue));
    else if (handle) run.authors.push(handle.replaceAll('\\', ''));
    else if (commit) run.commits++;
    else if (stopAtWords) {
      if (/^[a-z]/i.test(written) && !/^(?:thanks|PR|issue|by)$/i.test(written)) break;
      continue;
    } else if (/^[a-z]{2}/i.test(written) && written !== 'and') isIssue = Boolean(closing);
    run.length = PART.lastIndex;
  }
  return run;
}

function splitSigs(names: string | undefined): string[] {
  return names?.split(/,? and |, /).map(sigName) ?? [];
}

/** The credits of a text that holds nothing else. */
function readCredits(text: string, repo: string | null): Run | null {
  const [, rest = text, sigs] = text.endsWith(']') ? (/^(.*)\[SIG ([^\]]+)\]$/.exec(text) ?? []) : [];
  const run = readRun(rest, repo, false);
  run.sigs = splitSigs(sigs);
  return run.length === rest.length ? run : null;
}

function cutLeading(text: string, repo: string | null, credits: Credits): string {
  if (!/^(?:[[(]{0,2}[`*]{0,2}(?:#|GH-|PR |issue |pull )|\[{0,2}`?[\da-f]{7}|\[\d|\[[\w./-]{1,80}#\d)/i.test(text))
    return text;
  const run = readRun(text.slice(0, 2000), repo, true);
  const rest = text.slice(run.length).replace(/^[\])]{0,2}[!:.,]?\s*(?:[-–:]\s+)?/, '');
  if (!(run.refs.length || run.commits) || !/\p{L}/u.test(rest) || rest.startsWith('[SIG ')) return text;
  // "PR #4 caused a leak (#9)" is about another PR.
  if (/^(?:PR|issue) #\d+ [a-z]/.test(text) && endsWithCredit(text)) return text;
  addCredits(credits, run);
  return rest;
}

/** Where the bracket, link or word that ends at `end` starts. */
function startOfUnit(text: string, end: number): number {
  if (!')]'.includes(text.charAt(end - 1))) return text.slice(0, end).lastIndexOf(' ') + 1;
  let depth = 0;
  for (let index = end - 1; index >= Math.max(0, end - 3000); index--) {
    const char = text[index];
    if (char === ')' || char === ']') depth++;
    else if ((char === '(' || char === '[') && --depth === 0) {
      if (char === '(' && text[index - 1] === ']' && /^\(\s*[^\s[(@]/.test(text.slice(index, index + 3))) continue;
      return text.startsWith('[bot]', index) ? text.lastIndexOf(' ', index) + 1 : index;
    }
  }
  // A bracket that the writer closed twice.
  return end - 1;
}

function endOfUnit(text: string, from: number): number {
  let end = from;
  while (end > 0 && ' .,;:|/!'.includes(text.charAt(end - 1))) end--;
  return end;
}

function cutTrailing(whole: string, repo: string | null, credits: Credits): string {
  const start = whole.lastIndexOf('([#');
  const generated = start < 0 ? null : GENERATED.exec(whole.slice(start));
  if (generated?.[1] && generated[2]) {
    addCredits(credits, { refs: [generated[1]], authors: [generated[2]], sigs: splitSigs(generated[3]) });
    return whole.slice(0, start);
  }
  const cutOff = start >= 0 && isCutOff(whole) ? CUT_OFF_CREDIT.exec(whole.slice(start)) : null;
  if (cutOff && !/\)\)/.test(cutOff[0])) {
    const link = /https:\S+?\/pull\/\d+(?=\))/.exec(cutOff[0])?.[0];
    credits.refs.push(link ?? bareRef(`#${cutOff[1]}`, repo, false));
    return whole.slice(0, start);
  }
  if (!/[#@(]|\/\d|GH-/.test(whole)) return whole;
  const text = respellCredits(whole);
  const { from, to } = findTrailing(text, credits.refs.length > 0);
  const found = from < to ? readCredits(text.slice(from, to).trim(), repo) : null;
  const isCited = found?.refs.length && !found.authors.length && found.refs.every((ref) => isForeign(ref, repo));
  const isMention = !found?.refs.length && /^[a-z] @$/.test(text.slice(from - 2, from + 1)) && !credits.refs.length;
  if (!found || isCited || isMention) return text;
  const before = text.slice(0, from).replace(/(?<![\s,;:|–-])[\s,;:|–-]{1,20}[([]?$/, '');
  const after = text.slice(to);
  addCredits(credits, found);
  return /^[\s.,;!|]*$/.test(after) ? before : `${before}${after}`;
}

/** Walks back from the end over brackets, links and words for as long as they are credit. */
function findTrailing(text: string, hasRef: boolean): { from: number; to: number } {
  let to = endOfUnit(text, text.length);
  let from = to;
  let end = to;
  let bracketedRef = hasRef;
  let asides = 0;
  // Where the credit would start if the bare references that were just passed turn out to be part of the sentence.
  let certain = to;
  for (let units = 0; end > 0 && units < 200; units++) {
    const start = startOfUnit(text, end);
    const unit = text.slice(start, end);
    const run = readCredits(unit, null);
    // What follows a full stop is no part of that sentence.
    if (text[end] === '.' && from < to) {
      certain = from;
      if (/^#\d+$/.test(unit) && CITING.test(text.slice(0, start).trimEnd().split(' ').at(-1) ?? '')) break;
    }
    const bracketed = /^(?:\(|\[\[|\[[^\]]*\]$)/.test(unit);
    if (!run) {
      // "(#12) (**breaking**)": the aside stays, and the credit before it still counts.
      if (from < to || !ASIDE.test(unit) || unit.length > 200 || ++asides > 2) {
        return { from: CITING.test(unit) ? certain : from, to };
      }
      to = from = certain = endOfUnit(text, start);
    } else if (run.refs.length || run.authors.length || run.sigs.length || (run.commits && /^[[(]/.test(unit))) {
      if (bracketedRef && run.refs.length && !bracketed) break;
      from = start;
      bracketedRef ||= bracketed && run.refs.length > 0;
      if (bracketed || (run.authors.length && (unit.startsWith('[') || start < certain - unit.length - 1)))
        certain = start;
    } else if (/[a-z]/i.test(unit)) {
      const byAuthor = /^(?:by|thanks|thx)$/i.test(unit) && /^\s*\[?@/.test(text.slice(end, end + 4));
      const authorBefore = /^in$/i.test(unit) && /@[^\s]+ $/.test(text.slice(Math.max(0, start - 120), start));
      if (byAuthor) from = certain = start;
      else if (from === certain) break;
      else if (/^(?:fixe[sd]|close[sd]?|resolve[sd]?|see|refs?|PRs?|issues?)$/i.test(unit) && start > 0) from = start;
      else if (!authorBefore && unit !== 'and') return { from: CITING.test(unit) ? certain : from, to };
    }
    end = endOfUnit(text, start);
  }
  return { from, to };
}
