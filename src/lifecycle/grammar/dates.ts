import type { LifecycleEvent } from '../../notes/statement.js';
import { brief, compareMinors } from '../../notes/version.js';
import type { Clause } from './clauses.js';
import { readPhrase, withoutAsides } from './phrase.js';
import { RELEASE } from './vocabulary.js';

const AS_OF = '(?:in|since|as of|from|with|starting(?: with| in| from)?|at)';
const DATE = new RegExp(
  `^,? ?(?:from [\\w-]+ |to \\S+ |with a warning |entirely |completely )?(?:\\()?${AS_OF} ${RELEASE}`,
  'i',
);
const LEADING_DATE = new RegExp(`(?:^|: )${AS_OF} ${RELEASE}(?:(?!\\b(?:and|but|is|was|has)\\b)[^;])*$`, 'i');
const DEADLINE = new RegExp(
  `^(?:(?!\\b(?:and (?:is|the|will)|but|since|as it|because|use|favor|deprecated|please|available|which)\\b)[^;]){0,80}?\\b(?:in|by|from|with|at|as of|for|than|starting|on|to|until) ${RELEASE}|^[^;]{0,40}(?:likely|probably|possibly|tentatively|\\() ?(?:in )?${RELEASE}`,
  'i',
);
const LONG_AGO =
  /^ ?(?:(?:in|since) (?:\w+ )?(?:\d{4}|january|february|march|april|may|june|july|august|september|october|november|december)\b|for (?:\w+ ){0,3}(?:years?|releases|cycles|time|while)|(?:\w+ ){1,4}ago|(?:in|since) (?:an? |the )?(?:previous|earlier|last|prior)|since\b(?! it| the| they| this)|earlier|previously|before|(?:and|or) \w+ for (?:\w+ ){0,3}(?:years?|releases|time))/i;
const RECALLED = new RegExp(
  `\\b(deprecated|GA)(?: and [\\w-]+)? (?:since|in|as of|from) ${RELEASE}(?!\\.?\\d| or )`,
  'gi',
);
const IN_KUBERNETES = new RegExp(
  `^,? ?(?:and (?:will be |was |is )?\\w+ed )?(?:upstream )?(?:${AS_OF}|by) (?:kubernetes|k8s)\\b(?! [a-z]{2}(?!rsion|lease))`,
  'i',
);
/** From here on a sentence speaks of the successor. */
const ADVICE = /\b(?:use|migrate|favor|instead|replaced)\b.*/i;

/** The release that a clause gives for its own verb: "… since v1.13", "In 1.25, …". */
export function readDate({ cue, before, after }: Clause): string | null {
  const following = cue.subject === 'before' ? after : readPhrase(after).rest;
  if (/\d or (?:earlier|before|later)/.test(following.slice(0, 40))) return null;
  return DATE.exec(following)?.[1] ?? LEADING_DATE.exec(before)?.[1] ?? null;
}

export function happensInKubernetes({ cue, after }: Clause): boolean {
  return cue.subject === 'before' && IN_KUBERNETES.test(after);
}

/** A date that is the note's own release adds nothing. */
export function otherRelease(date: string | null, releases: readonly string[]): string | null {
  return date && releases.some((release) => compareMinors(release, date) === 0) ? null : date;
}

export function isAhead(date: string | null, releases: readonly string[]): boolean {
  return date !== null && releases.length > 0 && releases.every((release) => compareMinors(release, date) < 0);
}

export function readDeadline({ before, after }: Clause): string | null {
  const text = after.replace(/\bfrom v?[\d.]+ to /, 'to ');
  const [, plain, likely] = DEADLINE.exec(text) ?? DEADLINE.exec(withoutAsides(text)) ?? [];
  const deadline = plain ?? likely ?? LEADING_DATE.exec(before)?.[1];
  return deadline ? brief(deadline) : null;
}

/** The clause tells of something that had happened before this release. */
export function looksBack({ cue, verb, after, role }: Clause): boolean {
  if (role === 'reason' || /\b(?:already|previously|originally|had)\b/i.test(verb)) return true;
  if (role === 'relative' && (cue.event !== 'deprecated' || /^(?:was|were)/.test(verb))) return true;
  return cue.subject === 'before' && LONG_AGO.test(after);
}

/** "X, deprecated since 1.13, is removed" dates a second event. */
export function readRecalled(sentence: string): { event: LifecycleEvent; since: string }[] {
  return [...sentence.replace(ADVICE, '').matchAll(RECALLED)].map(([, word, since = '']) => ({
    event: word === 'GA' ? 'stable' : 'deprecated',
    since,
  }));
}
