import { KNOWN_PROJECTS } from '../notes/projects.js';
import { findSentenceRefs } from './credits.js';
import type { Draft } from './entry.js';
import { findWordedRefs } from './links.js';
import { CHANGE_VERB } from './plain.js';
import { bareRef, canonicalRef, isForeign, repoOfRef } from './refs.js';

export interface RefContext {
  project: string;
  repo: string | null;
  /** The file makes a note's own words the link to its PR. */
  wordedLinks: boolean;
}

const MAX_MENTIONED = 10;
const TRACKER = 'https://github\\.com/[\\w.-]{1,60}/[\\w.-]{1,100}/(?:pull|issues)/\\d{1,9}';
const MENTION = new RegExp(
  `\`[^\`]{1,500}\`(?!\\])|\\[[^[\\]]{1,100}\\]\\((${TRACKER})[^\\s()]{0,100}\\)|<?(${TRACKER})|(?<![\\w&/#])#\\d{1,9}\\b`,
  'g',
);
const NOUN = '(?:(?:the )?(?:PRs?|issues?|pull requests?|bug) )?[([{]{0,2}$';
const CITED = new RegExp(
  `\\b(?:since|after|before|from|by|of|with|than|like|unlike|revert(?:s|ed|ing)?:?|(?:due|similar|related|follow.?up|addition|prior) to|(?:regression|introduced|broken|caused)\\b[^.(]{0,40}\\b(?:in|with)) ${NOUN}`,
  'i',
);
const RELATED = new RegExp(`\\brelated:? ${NOUN}`, 'i');
const EARLIER = new RegExp(`(?<!fix|resolv|address|contribut)(?:ed|made|done) (?:in|with) ${NOUN}`, 'i');
/** Elsewhere a bare number is as likely to be PKCS #1. */
const BEFORE_NUMBER =
  /(?:[([{]|[,.] |\bGH-|^\w+ |\b(?:see|github|pull|fix(?:e[sd])?|close[sd]?|resolve[sd]?|issues?|PRs?|request|bug|in|via):? )$/i;
const LISTED_WITH = /^(?:, ?| ?& ?|,? and | )$/;

/** A note's PRs or, failing that, its issues. */
export function ownRefs({ refs, text }: Draft, { project, repo, wordedLinks }: RefContext): string[] {
  let found = refs;
  if (repo && (wordedLinks || /^\[[^[\]]+\]\([^\s()]+\)\.?$/.test(text))) {
    const firstSentence = text.split(/\n|(?<=\))\.\s/, 1)[0] ?? '';
    const leading = findWordedRefs(firstSentence, repo);
    found = leading.length ? [...leading, ...refs] : refs.length ? refs : findWordedRefs(text, repo);
  }
  if (!found.length && /#|GH-/.test(text)) found = findSentenceRefs(text.split('\n', 1)[0] ?? '', repo);
  // The built-in projects credit by a convention, so what their sentences name is only cited.
  if (!found.length && !KNOWN_PROJECTS.has(project)) found = findMentionedRefs(text, repo);
  found = found.filter((ref) => !isForeign(ref, repo));
  const pulls = found.filter((ref) => !ref.includes('/issues/'));
  return [...new Set(pulls.length ? pulls : found)];
}

/** The project's PRs and issues that a note without a credit names in its sentences, other than as an earlier change. */
function findMentionedRefs(text: string, repo: string | null): string[] {
  const refs: string[] = [];
  let last = { end: 0, isOwn: false };
  for (const { 0: written, 1: linked, 2: spelled, index } of text.matchAll(MENTION)) {
    if (refs.length >= MAX_MENTIONED) break;
    if (written.startsWith('`')) continue;
    const end = index + written.length;
    const before = text.slice(Math.max(0, index - 80), index);
    const url = linked ?? spelled;
    // "Removed the flag added in #12" cites a PR, and "Flag added in #12" names its own.
    const isCited =
      CITED.test(before) ||
      (refs.length > 0 && RELATED.test(before)) ||
      (EARLIER.test(before) && CHANGE_VERB.test(text));
    const isRef = url
      ? isOfOwner(url, repo)
      : BEFORE_NUMBER.test(before) || (end === text.length && written.length > 3);
    const isListed = last.end > 0 && LISTED_WITH.test(text.slice(last.end, index));
    last = { end, isOwn: isListed ? last.isOwn && (isRef || !url) : isRef && !isCited };
    if (last.isOwn)
      refs.push(url ? canonicalRef(url) : bareRef(written, repo, /(?:fix\w*|issues?|bug):? $/i.test(before)));
  }
  return refs;
}

/** A project may be spread over several repositories of one owner. */
function isOfOwner(url: string, repo: string | null): boolean {
  const [owner, name] = repoOfRef(url)?.toLowerCase().split('/') ?? [];
  const [ownOwner, ownName] = repo?.toLowerCase().split('/') ?? [];
  return owner === ownOwner || name === ownName;
}
