import type { Change, Note } from '../notes/note.js';
import { DEFAULT_PROJECT } from '../notes/projects.js';
import type { Statement } from '../notes/statement.js';
import { compareMinors } from '../notes/version.js';
import { interpretSentences } from './grammar/interpret.js';
import { mayHaveCue } from './grammar/screen.js';
import { readSentences } from './grammar/sentences.js';
import { isPlainDeprecation, isReportedDeprecation } from './plain-deprecation.js';
import { isTerseRemoval } from './terse-removal.js';

/** What a note says was added, graduated, deprecated or removed, in its own order. */
export function readStatements(change: Change): Statement[] {
  const { text, component, project, section } = change;
  // A revert quotes the note that it takes back.
  if (!mayHaveCue(text) || /^revert\w*:? ["“']/i.test(text)) return [];
  if (project !== DEFAULT_PROJECT && isReportedDeprecation(change)) return [];
  const { sentences, names } = readSentences(text);
  return interpretSentences(sentences, {
    names,
    releases: change.releases,
    // Typhoon's releases are numbered as Kubernetes' are.
    sharesKubernetesReleases: project === DEFAULT_PROJECT || project === 'typhoon',
    owners: [{ component, scope: null }],
    speaksOfMetrics: project === DEFAULT_PROJECT || /metric/i.test(`${text} ${section}`),
    isEnding: filedAs(change) !== null,
  });
}

/** What the note itself does. What it recalls of earlier releases does not count. */
export function lifecycleOf(change: Change, statements: readonly Statement[]): Note['lifecycle'] {
  const news = statements.filter((statement) => isNews(statement, change));
  if (news.some(({ event }) => event === 'removed')) return 'removed';
  if (change.project !== DEFAULT_PROJECT && isTerseRemoval(change)) return 'removed';
  if (news.some(({ event }) => event === 'deprecated')) return 'deprecated';
  if (change.project !== DEFAULT_PROJECT && isPlainDeprecation(change)) return 'deprecated';
  const filed = filedAs(change) ?? (!statements.length && bearsOutLabel(change) ? 'deprecated' : null);
  return filed && /\b(?:removed|dropped)\b(?<!\bbe \w+)|^\W*remove /i.test(change.text) ? 'removed' : filed;
}

export function isNews(statement: Statement, change: Change): boolean {
  const [release] = change.releases;
  if (statement.plannedRemoval && statement.event === 'deprecated') return true;
  return !statement.undated && !(statement.since && release && compareMinors(statement.since, release) < 0);
}

/** Most projects mean their "Deprecations" and "Removed" headings. Kubernetes files a PR there by a loose label. */
function filedAs({ project, kind }: Change): Note['lifecycle'] {
  if (project === DEFAULT_PROJECT) return null;
  return kind === 'removal' ? 'removed' : kind === 'deprecation' ? 'deprecated' : null;
}

/** The loose label counts where the note agrees with it, in words that no rule reads. */
function bearsOutLabel({ kind, text }: Change): boolean {
  return kind === 'deprecation' && /\bdeprecat(?:e|es|ing|ion)\b|^renamed? /i.test(text);
}
