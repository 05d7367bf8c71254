import type { Change } from '../notes/note.js';

/** Tags and scopes, the verb, and the rest of the first sentence. */
const OPENING =
  /^([^\p{L}`]{0,9}(?:(?:[^:\n]{1,50}:|\[[^\]\n]{1,40}\]|breaking(?: change)?)[^\p{L}`]{1,6}){0,3}?)(?:remov(?:e|ed|al of)|drop(?:ped)?|deleted?):? ((?:[^\n.;]|\.(?=\S)){1,300})/iu;
const PASSIVE =
  /^(?:[^:\n]{1,50}: )?((?:[^\n.;,]|\.(?=\S)){1,150}) (?:has been|have been|was|were|is|are) (?:now )?(?:removed|dropped)(?:$|[.,;]| in favou?r| entirely| completely)/i;
const TITLE = /^\*\*([^*\n]{1,100}) (?:removed|dropped)\*\*\n/i;
const ENDS_SUPPORT =
  /(?<!\b(?:kubernetes|k8s|upstream|go)) (?:has|have) (?:now |officially )?(?:dropped|removed) support for /i;
const VERB = /remov|drop|delet/i;
const CHORE_SCOPE = /\b(?:ci|docs?|documentation|tests?|testing|e2e|chore|build|deps|lint|refactor|style)\b/i;
const OBJECT_END = / (?:from|in|on|to|for|as|and|that|which|since|because|by|with|of)\b|[,:(]/;
const AT_RUN_TIME = /\b(?:when|if|once|unless|during|after|before|while|upon|on (?:start|delet|shut))/i;
const HOUSEKEEPING =
  /\b(?:un(?:used|necessary|needed)|useless|erroneous|calls?|ineffective|help|dead\w*|redundant|duplicated?|stale|extra\w*|hard-?coded|false|empty|code|tests?|e2e|ci|workflows?|docs?|documentation|readme|comments?|todos?|typos?|logs?|logging|warnings?|messages?|notices?|dependenc\w+|imports?|packages?|pkg|internal|references?|mentions?|usages?|use|need|workarounds?|checks?|restrictions?|limits?|limitations?|requirements?|logic|errors?|race|deadlocks?|links?|examples?|demo|files?|scripts?|defaults?)\b|\.(?:go|[jt]sx?|md|sh|ya?ml|json)\b/i;
const OFFERED =
  /\b(?:deprecated|support|experimental|flags?|options?|attributes?|arguments?|parameters?|configuration|settings?|functionality|features?|commands?|endpoints?|tool|APIs?)\b/i;
const MAX_BARE_WORDS = 3;

/**
 * Whether a note opens by removing something that users had, though it names no flag, field or the like:
 * "Remove the old encoding". Most such openings tell of housekeeping, so something else must speak for it.
 */
export function isTerseRemoval({ text, kind, urgent }: Change): boolean {
  if (!VERB.test(text)) return false;
  if (kind !== 'bug' && ENDS_SUPPORT.test(text) && !/\b(?:since|because|as) [^.,]{1,40} ha(?:s|ve) /i.test(text))
    return true;
  const [, titled] = TITLE.exec(text) ?? [];
  if (titled && !HOUSEKEEPING.test(titled) && !/\b(?:be|not)$/.test(titled)) return true;
  const [, gone] = PASSIVE.exec(text) ?? [];
  if (gone && !HOUSEKEEPING.test(gone) && !AT_RUN_TIME.test(gone) && (urgent || OFFERED.test(gone)))
    return kind !== 'bug';
  const [, scope = '', sentence] = OPENING.exec(text) ?? [];
  if (!sentence) return false;
  const rest = sentence.replace(/ ?\([^()]*\)/g, '').trim();
  const [object = ''] = rest.split(OBJECT_END, 1);
  if (HOUSEKEEPING.test(object) || AT_RUN_TIME.test(rest.split(/,| as | since | because /, 1)[0] ?? '')) return false;
  if (urgent || kind === 'breaking') return true;
  if (kind === 'documentation' || CHORE_SCOPE.test(scope) || HOUSEKEEPING.test(rest)) return false;
  if (OFFERED.test(object) || /^ from (?:the )?(?:public )?API\b/.test(rest.slice(object.length))) return true;
  const isWhole = object === rest || /^(?:, no longer| in favou?r of )/.test(rest.slice(object.length));
  // Among fixes and improvements, "Drop old samples" is what the program now does.
  const maxWords = kind === 'bug' || kind === 'feature' ? 1 : MAX_BARE_WORDS;
  return isWhole && kind !== 'cleanup' && object.split(' ').length <= maxWords;
}
