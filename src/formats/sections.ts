import { remembering, wordSet } from '../collections.js';
import type { NoteKind } from '../notes/note.js';
import { countWords } from './plain.js';

// The first match wins, so mixed headings ("Other (Bug, Cleanup or Flake)") come before their parts.
const KINDS: [RegExp, NoteKind][] = [
  [
    /deprecat\w* ?(?:[/,&]|and) ?change|change[sd]? ?(?:[/,&]|and) ?deprecat|bug, cleanup|non-breaking|^deprecation policy/,
    'other',
  ],
  [/^remov\w+ (?:of )?(?:previously )?deprecated|^deprecated \w+ removed$/, 'removal'],
  [/deprecat/, 'deprecation'],
  [/known issue|errata/, 'known-issue'],
  [/^remov(?:ed|als?)\b|\bremoved$/, 'removal'],
  [/breaking|incompatib|urgent|action.required/, 'breaking'],
  [/^security\b|security (?:fix|update|information|content)|vulnerabilit|^cves?\b/, 'security'],
  [/\bapi[ -]changes?\b|^new api/, 'api-change'],
  [/\bbugs?\b|bugfix|\b(?:hot)?fix(?:e[sd])?\b|regression/, 'bug'],
  [/^doc(?:s|umentation)?\b/, 'documentation'],
  [/clean.?up|flake|failing.test|refactor|^chores?\b|maintenance|housekeeping/, 'cleanup'],
  [/\bfeat(?:ures?)?\b|enhancement|improve(?:d|ments?)$|^(?:added|new)\b|what['’]s new|^perf\b/, 'feature'],
];

const CATEGORY =
  /^(?:(?:all|other|major|minor|notable|noteworthy|new|important|general|upgrad\w+|api|bug|breaking|security|known|additional|patch|misc\w*|internal|significant|urgent|and|&|of|by|kind|updates?|changes?|changed|changelog|notes?|notices?|others?|highlights|themes|overview|summary|issues|fix(?:e[sd])?|bugfix(?:es)?|hotfix|features?|enhancements?|improve(?:d|ments?)|added|remov(?:ed|als?)|deprecat\w+|dependenc(?:y|ies)|docs|documentation|performance|actions?|required|before|what['’]s|warning|regression|or|information|content|release)[\s/,()]*)+$/;

const NOT_NOTES =
  /^(?:downloads?\b(?! ?[a-z]{4})|(?:client|server|node) binaries|source code$|(?:(?:container|docker) )?images$|docker manifests$|quick start$|container image$|(?:table of )?contents$|(?:new |community |our |first.time )?contributors?\b|(?:community |special )?thanks?\b|acknowledge?ments?|credits$|brought to you by|committers|authors$|(?:previous|earlier|older)(?: (?:releases?|versions?|changelogs?)\b.*)?$|(?:sha\d* ?)?checksums?|assets$|install(?:ation|ing)?(?: and upgrading| instructions)?$|how to (?:install|verify)|detailed go dependency|\w+ version support$|compatible \w+ versions|next release template|are you an? )/;

const URGENT =
  /(?<!non-|no )breaking|incompatib|urgent|actions? required|required actions?|before (?:you )?upgrad|must (?:read|do)/i;

const SIGS =
  wordSet(`api-machinery apps architecture auth autoscaling aws azure big-data cli cloud-provider cluster-lifecycle gcp
  instrumentation multicluster network node openstack release scalability scheduling service-catalog storage testing
  ui vmware windows`);

/** What a heading, a `[TAG]` or a commit type files its notes under. */
export const kindOfLabel = remembering((label): NoteKind | null => {
  const words = label.toLowerCase();
  if (countWords(words) > 6) return null;
  // "Detailed Bug Fixes And Changes" holds everything.
  if (/fixes and changes/.test(words)) return 'other';
  return KINDS.find(([pattern]) => pattern.test(words))?.[1] ?? null;
});

/** Names a kind of change ("Bug Fixes"), not one change or one part of the product. */
export const isCategory = remembering((heading) => {
  const words = heading.toLowerCase();
  return words.length < 80 && (CATEGORY.test(words) || /^change(?:s|log) since|must (?:read|do) this/.test(words));
});

export const holdsNoNotes = remembering((heading) => NOT_NOTES.test(heading.toLowerCase()));

/** "Installation" mostly tells how to install a release, but may as well list the changes to an installer. */
export const mayNameAPart = remembering((heading) =>
  /^(?:install\w*|(?:\w+ )?images|container image|assets)$/i.test(heading),
);

export const isUrgentHeading = remembering((heading) => URGENT.test(heading));

export const sigName = remembering((words) =>
  words
    .trim()
    .toLowerCase()
    .replace(/^sig[ -]/, '')
    .replace(/\s+/g, '-'),
);

/** Older Kubernetes changelogs group their notes under the names of SIGs. */
export function sigOfHeading(heading: string): string | null {
  const name = sigName(heading);
  return SIGS.has(name) ? name : null;
}
