import type { Change } from '../notes/note.js';
import { anyOf } from '../patterns.js';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const LATER = `(?:future\\b|soon\\b|(?:upcoming|next|later|subsequent) (?:\\w+ )?(?:release|version|major|minor)|v?\\d+\\.[\\dx]|v\\d|${MONTH},? \\d|\\d{4}\\b)`;
const ENDING =
  '(?:go away|be (?:removed|dropped|retired|discontinued|decommissioned|unsupported)|(?:no longer|not) be (?:supported|maintained|published|included in)|no longer support|stop supporting|(?:drop|end) support)';

const ANNOUNCING = anyOf(
  // The verb, and not the adjective of "Replace the deprecated call".
  /(?<![\w/-]|(?:\b(?:not|never|to|may|might|could)|n['’]t) )deprecat(?:e|es|ing)\b(?![\w/(=-]| warning)/i,
  /^\W{0,4}deprecation(?: notice| warning)?\W{0,3}:/i,
  /\b(?:adds?|added|introduc\w+|prints?|emits?|logs?|issues?) (?:an? )?deprecation (?:notice|warning|message)\b(?! only| once)/i,
  /\b(?:last|final) (?:\w+ )?(?:release|version)(?: series| of \w+)? (?:(?:to|that will|with|which|that) support|(?:for|in|on) which [^;]{1,100} supported)/i,
  /\bmark(?:s|ed|ing)?\b[^.;]{1,120}\bas deprecated\b/i,
  /\b(?:marks?|announc\w+|begins?|starts?|warning about|notice of) the deprecation of\b/i,
  /\b(?:now|to|with) (?:\w+ )?a deprecation warning\b/i,
  new RegExp(`\\b(?:will|shall) (?:soon |also |eventually )?${ENDING}\\b[^.;]{0,60}?\\b${LATER}`, 'i'),
  new RegExp(
    `\\b(?:starting|beginning|from|as of|on|after) (?:(?!\\. )[^;]){0,40}?\\b${LATER}(?:(?!\\. )[^;]){0,200}\\bwill ${ENDING}`,
    'i',
  ),
);
const SIGN = /deprecat|\b(?:will|shall|last|final) /i;
const OF_OTHERS =
  /\b(?:kubernetes|k8s|go|python|upstream)[ v\d.,]{0,10} (?:which |has |will |is )?deprecat|\b(?:removed|dropped) (?:in|from) (?:kubernetes|k8s)\b/i;
const WHAT_TO_DO = /\b(?:now deprecated|been deprecated|will be|instead|in favou?r|please)\b/i;

/** Whether a note announces an end in so many words, though the grammar finds no subject for it. */
export function isPlainDeprecation({ text }: Change): boolean {
  if (!SIGN.test(text) || /^\W*revert/i.test(text)) return false;
  const prose = text.replace(/```[^`]*```|`[^`]*`|\]\([^()]*\)/g, '_').replaceAll('*', '');
  return ANNOUNCING.test(prose) && !OF_OTHERS.test(prose);
}

/** Among fixes, "X is deprecated" is the title of a report that the project used someone else's X. */
export function isReportedDeprecation({ text, kind }: Change): boolean {
  return kind === 'bug' && text.length < 160 && /\b(?:is|are) deprecated\b/i.test(text) && !WHAT_TO_DO.test(text);
}
