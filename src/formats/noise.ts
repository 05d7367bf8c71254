import type { Draft } from './entry.js';
import { countWords, plainWords, withoutLinks } from './plain.js';

const NOTHING =
  /^["'(]?(?:none|n\/?a|no|nil|null|todo|tb[acd]|nothing(?: (?:has )?changed| yet)?|(?:there (?:are|is|were) )?no (?:\w+ ){0,3}(?:changes?|updates?|notes?|deprecations?|removals?)(?: (?:in|for|since|from) .{1,40})?|replace me)["').!]*$/i;
/** What is left of Kubernetes' pull request template where it was not filled in. */
const BLANK =
  /^\W{0,8}(?:(?:(?:none){1,2}|n\/?a|no|todo|tbd|note|release-note)\W{0,8}$|additional documentation e\.g\.[^\n]{0,80}$)/i;
const ONLY_TAGS = /^(?:\[[\w /]{1,40}\]|:\w{1,40}:|[*:\s])+$/;
const ROLL_CALL =
  /^@?[\w[\]-]+ made their first contribution|^\d+ (?:new )?(?:commits? merged|breaking changes?|feature additions?|bugs? fixed)|^updated dependencies ?(?:\[|:|$)|^full changelog|^@[\w-]+(?:,? (?:and )?@[\w-]+)* (?:\([^()]*\) )?for /i;
/** `module: v1 → v2`, as Go dependency lists have it, or an image by its digest. */
const DEPENDENCY =
  /^[\w-]+(?:\.[\w-]+)+(?:\/[^\s:]+$|(?:\/[^\s:]+)?(?::? (?:v\d\S*|[\da-f]{7,})(?: (?:→|->) \S+| new)?$|(?::\S+)?@sha256:))/;
const PLACEHOLDER = /^(?:\*\*\w+\*\*: )?TODO\b|REPLACE ME|^[^:\n]{1,40}: None\.?$/;
const RELEASE_POINTER = /^v?\d+\.\d+\S*(?: \([^)]*\))?(?:,? see code changes\.?)?$/i;

const POINTER =
  /^(?:(?:again, |also,? |please |for (?:more|further|additional|a (?:more|full|complete|comprehensive)|the (?:full|complete)) [^.]{0,80}?|note: |upgrade notes: )*(?:see|refer to|read|visit|check out|follow|consult|take a look|download|learn more|find out)\b|you can (?:find|read|learn)|more (?:information|details)|to (?:learn|find out) more|before running upgrades|previous change ?logs|(?:a (?:big|huge) |many |special )?thank|we(?: would|['’]d)? (?:like to thank|are (?:delighted|pleased|excited|happy) to)|there (?:are|is|were|was)(?: no|n['’]t any)\b|nothing special|all notable changes|this release contains changes that address|the vulnerabilities below|additionally, there ha(?:ve|s) been \d+ contrib|welcome to|please try out|previous releases? can|the following sections|this section (?:provides|lists|contains|describes)|these (?:notices|notes) (?:describe|list|detail)|this release note describes|this is a (?:beta release|release candidate)|a complete changelog|\(?feature contributors?)/i;

/** An item that tells of no change: a placeholder, a link in a table of contents, a dependency list, a roll call. */
export function isNoise(draft: Draft): boolean {
  const { text, refs } = draft;
  if (isBlankNote(draft)) return false;
  if (!/\p{L}/u.test(text) || (text.length < 400 && ONLY_TAGS.test(text))) return true;
  if (text.length > 400 && !/^(?:\[[^\]]*\]\(#|updated dependencies \[)/i.test(text)) return false;
  const firstLine = text.split('\n', 1)[0] ?? '';
  if (/^\[.*\]\(#[^\s)]*\)$|^<a href="#[^<>]*>[^<>]*<\/a>$/.test(firstLine) || PLACEHOLDER.test(firstLine)) return true;
  // Most notes are sentences, which the patterns below would only be slow to turn down.
  if (refs.length && text.length > 60 && !/first contribution/.test(text)) return false;
  const words = plainWords(firstLine);
  if (ROLL_CALL.test(words)) return !refs.length || /first contribution/.test(words);
  if (firstLine !== text) return false;
  if (NOTHING.test(words) || RELEASE_POINTER.test(words)) return true;
  // A name alone in code, such as `acme.io/zone` under "Removed", is a label or a package of the project's own.
  if (DEPENDENCY.test(words) && !/^`[^`\s:@]+`\.?$/.test(text)) return true;
  if (refs.length) return false;
  const isLabel = countWords(words) <= (text.startsWith('[') ? 1 : 2) && /^\[|^\*\*[^*`]+\*\*:?$/.test(text);
  return (
    isLabel ||
    /^(?:@[\w-]+[\s,]*)+$|^https?:\S+$|^(?:more details|a detailed list|(?:please )?(?:see|refer to) .* list of changes)\b/i.test(
      words,
    )
  );
}

/** A PR whose author wrote "NONE" or "TBD" where its note should be. Upstream lists it all the same. */
export function isBlankNote({ text, refs, authors }: Draft): boolean {
  return refs.length > 0 && authors.length > 0 && BLANK.test(text);
}

/** A short paragraph that leads into a list of people. */
export function introducesPeople(paragraph: string): boolean {
  return paragraph.length < 200 && /\bthank(?:s| you)?\b.*\b(?:contribut|reviewers|triage|report)/i.test(paragraph);
}

/** A paragraph that only points elsewhere, thanks someone or is a table. */
export function isFiller(paragraph: string): boolean {
  if (/^\||^[^\n]{0,200} \| /.test(paragraph)) return true;
  const words = plainWords(paragraph.slice(0, 2000)).replace(/^> ?/, '');
  const prose = withoutLinks(paragraph, '').replace(/https?:\S+/g, '');
  if (countWords(words) < 3 || (countWords(prose) < 3 && !/\/(?:pull|issues)\/\d/.test(paragraph))) return true;
  return words.length < 400 && POINTER.test(words);
}
