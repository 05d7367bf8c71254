import type { Reading } from '../formats/entry.js';
import { buildHistories } from '../lifecycle/build-histories.js';
import { requiresAction } from '../lifecycle/impact/action-required.js';
import { assessImpacts } from '../lifecycle/impact/impact.js';
import { lifecycleOf, readStatements } from '../lifecycle/read-statements.js';
import { mergeEntries } from '../notes/merge.js';
import { type Change, isSummary, type Note, type Release } from '../notes/note.js';
import { DEFAULT_PROJECT } from '../notes/projects.js';
import { joinReferences, type Reference } from '../notes/reference.js';
import { compareVersions, isPrerelease } from '../notes/version.js';
import type { ProjectSummary } from './catalog.js';
import type { CatalogData } from './open.js';
import type { FileContent } from './read-file.js';

type Merged = Pick<CatalogData, 'reference' | 'problems'> & { changes: Change[]; releases: Release[] };

/** All of a catalog but its search index, which needs only the changes. */
export function interpretChanges({ changes, reference, releases, problems }: Merged): Omit<CatalogData, 'searchIndex'> {
  const notes = changes.map(interpret);
  return {
    notes,
    histories: buildHistories(notes, reference),
    impacts: assessImpacts(notes),
    reference,
    projects: summarizeProjects(notes, releases),
    problems,
  };
}

// The entries take more memory than all that is made of them, and none outlives this function.
export function mergeFiles<File>(files: readonly File[], read: (file: File) => FileContent): Merged {
  const contents = files.map(read);
  const reference = joinReferences(contents.map((content) => content.reference));
  const releases = distinctReleases(contents, reference);
  const entries = contents.flatMap((content) => content.entries);
  const problems = contents.flatMap((content) => content.problems);
  return { changes: mergeEntries(entries, releases), reference, releases, problems };
}

function interpret(change: Change): Note {
  const statements = readStatements(change);
  const lifecycle = lifecycleOf(change, statements);
  return { ...change, lifecycle, actionRequired: requiresAction(change, statements), statements };
}

/** Kubernetes changelogs are undated, so their dates come from the reference data. */
function distinctReleases(readings: readonly Reading[], reference: Reference): Release[] {
  const dates = new Map(reference.releaseDates.map(({ version, date }) => [`${DEFAULT_PROJECT} ${version}`, date]));
  const releases = new Map<string, Release>();
  for (const release of readings.flatMap((reading) => reading.releases)) {
    const key = `${release.project} ${release.version}`;
    const [date = null] = [releases.get(key)?.date, release.date].filter(Boolean).sort();
    releases.set(key, { ...release, date: dates.get(key) ?? date });
  }
  return [...releases.values()].sort((a, b) => compareVersions(a.version, b.version));
}

function summarizeProjects(notes: readonly Note[], releases: readonly Release[]): ProjectSummary[] {
  const names = new Set([...notes, ...releases].map(({ project }) => project));
  return [...names].sort().map((name) => {
    const own = notes.filter(({ project }) => project === name);
    const indexed = releases.filter(({ project }) => project === name);
    return {
      name,
      notes: own.length,
      summaries: own.filter(isSummary).length,
      lacksRepo: own.every(({ prs }) => !prs.length) && own.some(({ text }) => /\(#\d+[,)]/.test(text)),
      releases: indexed,
      latest: indexed.findLast(({ version }) => !isPrerelease(version))?.version ?? null,
    };
  });
}
