import { componentOf } from './components.js';
import { type Cue, cuesFor } from './cues.js';
import { hasName } from './names.js';
import { type PassiveSubject, readPassiveSubject } from './passive-subject.js';
import { readPhrase, withoutAsides } from './phrase.js';
import type { Sentence } from './sentences.js';
import { isModifier } from './vocabulary.js';

/** A cue that a sentence really asserts, with the text that its subject begins. */
export interface Clause extends PassiveSubject {
  cue: Cue;
  /** The cue's own words. */
  verb: string;
  before: string;
  after: string;
}

const MAX_CLAUSES = 12;
/** After these words a sentence tells of what could happen or of a bug, not of what the release changed. */
const NOT_ASSERTED =
  /\b(?:if|when|whenever|unless|until|once|whether|where|while|after|before|ensures?|ensured|prevents?|prevented|caus(?:e|es|ed|ing)|(?:bug|issue|regression|race|problem|warning) (?:that|in which|which))\b/i;
/** A new clause is asserted again, as is the one after "After two releases,". */
const ASSERTED_AGAIN =
  /;|, (?:and|but) (?=the |[^a-z]|$)|^after [^,]*,|^while [^,]*\b(?:is|are|been|still)\b[^,]*,(?= (?:the|it|this) )/i;
const FIX = /(?:^|: )(?:fix|resolve)(?:e?[sd])?\b/i;
/** What goes only on some condition or at run time is not gone. */
const CONDITION =
  /^(?:(?!\b(?:because|since|as|which|that|so|and the|please)\b)[^,;:])*\b(?:when|whenever|if|unless|during|while|upon|your)\b/i;
/** What may stand before an active verb: nothing, a prefix, the authors, or an earlier verb's "and". */
const DOER =
  /(?:^|[:;,] ?| - |\b(?:and|we|we've|we're|this|it|PR|release|(?:this|the|breaking) change|commit|patch) )(?:(?:have|has|(?<=we )are|also|now|finally|officially|completely|fully|formally|started) )*$/i;
const REQUEST = /\b(?:please|should|must|need to|can|you|users)\b/i;
/** Bullets under these words tell what a program or its user is to do. */
const STEPS = /\b(?:if|when|will|should|must|need to|please)\b[^:]*:$/i;

export function readClauses(sentence: Sentence): Clause[] {
  const { text } = sentence;
  const found: (Clause & { start: number; end: number })[] = [];
  for (const cue of cuesFor(text)) {
    for (const { index: start, 0: verb } of matchesOf(cue.pattern, text)) {
      const end = start + verb.length;
      if (found.some((other) => start < other.end && other.start < end)) continue;
      const clause = readClause(cue, verb, text.slice(0, start), text.slice(end), sentence);
      if (clause) found.push({ ...clause, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** `matchAll` would copy the pattern for every sentence. */
function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && matches.length < MAX_CLAUSES; match = pattern.exec(text)) {
    matches.push(match);
    if (!match[0]) pattern.lastIndex++;
  }
  return matches;
}

function readClause(cue: Cue, verb: string, before: string, after: string, sentence: Sentence): Clause | null {
  const lead = withoutAsides(before).split(ASSERTED_AGAIN).at(-1) ?? '';
  if (NOT_ASSERTED.test(lead)) return null;
  const isGoing = ['removed', 'planned', 'ceasing'].includes(cue.event);
  if (isGoing && CONDITION.test(withoutAsides(after))) return null;
  if (cue.subject === 'before') {
    return FIX.test(lead) ? null : { cue, verb, before, after, ...readPassiveSubject(before, verb) };
  }
  // "The kubelet now removes the taint" is what it does at run time.
  if (/ now $/.test(before) && /^(?:removes|drops|deletes|adds) /.test(verb)) return null;
  const isOrder = /^(?:remove|delete|add|drop|rename|replace) $/i.test(verb);
  if (isOrder && (before ? REQUEST.test(lead) : STEPS.test(sentence.leadIn))) return null;
  return isActiveVerb(verb, before, after) ? { cue, verb, before, after, subject: after, role: 'main' } : null;
}

function isActiveVerb(verb: string, before: string, after: string): boolean {
  const words = before
    .replace(/ (?:has|have|now|also)(?= )/gi, '')
    .trim()
    .split(' ');
  const last = words.at(-1) ?? '';
  const hasArticle = /^(?:the|an?) /i.test(after);
  const needsNoDoer =
    /^(?:no longer|will |now |$)/i.test(verb) || (last === 'by' && /^(?:introducing|adding) /.test(verb));
  const isDoer =
    words.length <= 2 &&
    (componentOf(last) ||
      (hasName(last) && / ha(?:s|ve) $/.test(before)) ||
      (words.length === 1 && hasArticle && /^[A-Z]/.test(last) && /ed $/.test(verb)));
  if (!needsNoDoer && !isDoer && !DOER.test(before)) return false;
  if (!/^(?:deprecated|removed|dropped|deleted|locked|added) $/i.test(verb) || hasArticle) return true;
  // The same words are adjectives in "the old and deprecated flag" and "Deprecated flags are hidden".
  if (last === 'and' ? isModifier(words.at(-2) ?? '') : last.endsWith(',') && isModifier(last.slice(0, -1)))
    return false;
  return !/^(?:(?:of|in|for|from|on|scheduled|like) (?:(?!which|that|and|as|since|because)[^\s,;:]+ ){1,6})?(?:is|are|was|were|has|have|will|can|now|no longer)\b/i.test(
    readPhrase(after).rest,
  );
}
