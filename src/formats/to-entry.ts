import type { NoteKind, Origin } from '../notes/note.js';
import { componentOf } from './component.js';
import type { Draft, Entry } from './entry.js';
import { checkNote } from './limits.js';
import { absoluteLinks } from './links.js';
import { isBlankNote } from './noise.js';
import { ownRefs, type RefContext } from './own-refs.js';
import { isCategory, isUrgentHeading, kindOfLabel, sigOfHeading } from './sections.js';

/** What all the notes of one release in one file share. */
export interface Setting extends RefContext, Pick<Entry, 'releases' | 'unreleased' | 'date'> {
  origin: Omit<Origin, 'line'>;
}

const TAG =
  /^(?:\*\*)?[[(]((?:change|feature|enhancement|improvement|bug(?: ?fix)?|fix|security|perf|deprecat\w+|remov\w+|cleanup|breaking(?: changes?)?)(?:\/\w+)?)[\])](?:\*\*)?(?!\():? */i;
const LEADING_EMOJI = /^(?::[a-z_]{2,30}: *)+/;
const TYPE =
  /^(?:\*\*)?(feat|fix|docs|chore|refactor|perf)(?:\([^()]{0,40}\))?!?:|^\*\*(\w+ed)(?::?\*\*|\*\*:) |^(feature|enhancement|improvement|bug(?: ?fix)?)(?::| -) /i;
const FLAGGED =
  /(?<!\bno (?:\w+ )?)\baction[ -]required|[*[(_]breaking(?: changes?)?(?: :warning:| ⚠️)?[*\])_:!]|^\W{0,4}breaking(?: changes?)?\W{0,2}[:-]|^\w{2,10}(?:\([^()]{0,40}\))?!:|^⚠/i;

export function toEntry(draft: Draft, setting: Setting): Entry {
  checkNote(draft.text, draft.line);
  const { origin } = setting;
  const { section } = draft;
  const tag = TAG.exec(draft.text);
  const text = draft.text.slice(tag?.[0].length ?? 0).replace(LEADING_EMOJI, '');
  const refs = ownRefs(draft, setting);
  // The headings of a clipping may have come from somewhere else than the note.
  const headings = origin.nature === 'clipping' && !setting.releases.length ? [] : section;
  const headedSigs = setting.project === 'kubernetes' ? headings.flatMap((heading) => sigOfHeading(heading) ?? []) : [];
  return {
    project: setting.project,
    repo: setting.repo,
    releases: setting.releases,
    unreleased: setting.unreleased,
    date: setting.date,
    text: isBlankNote(draft) ? 'No release note.' : absoluteLinks(text, origin.url),
    prs: refs.filter((ref) => /^https?:\/\/[\w.:-]+\//.test(ref)),
    bareNumbers: refs.filter((ref) => ref.startsWith('#')).map((ref) => ref.slice(1)),
    authors: [...new Set(draft.authors)],
    sigs: [...new Set(draft.sigs.length ? draft.sigs : headedSigs)],
    kind: kindOf(text, tag?.[1], section),
    component: componentOf(text, headings, setting.project),
    section: headings === section ? section : section.filter(isCategory),
    urgent: section.some(isUrgentHeading) || FLAGGED.test(draft.text) || text.includes('BREAKING'),
    origin: { file: origin.file, line: draft.line, url: origin.url, nature: origin.nature },
  };
}

function kindOf(text: string, tag: string | undefined, section: readonly string[]): NoteKind {
  if (tag) return kindOfLabel(tag) ?? 'other';
  if (text.startsWith('**CVE-')) return 'security';
  const filed = section.flatMap((heading) => kindOfLabel(heading) ?? []);
  // "Removed" under "Dependencies" or "Added metrics" under "Deprecations" is judged by the nearest heading.
  const nearest = filed.at(-1);
  const [, type, verb, label] = TYPE.exec(text) ?? [];
  const typed = kindOfLabel(type ?? verb ?? label ?? '');
  return (nearest === 'other' || (nearest === 'bug' && typed) ? typed : (nearest ?? typed)) ?? 'other';
}
