import type { Catalog } from '../../catalog/catalog.js';
import { projectSummary } from '../../catalog/coverage.js';
import { addTo } from '../../collections.js';
import { UserError } from '../../errors.js';
import type { Impact } from '../../lifecycle/impact/impact.js';
import type { Note } from '../../notes/note.js';
import { DEFAULT_PROJECT, projectTitle } from '../../notes/projects.js';
import { compareMinors, compareVersions, isPrerelease, minorOf, nextMinor, parseVersion } from '../../notes/version.js';
import { releaseName, versionName } from '../wording.js';

/** A version this far past the newest known is a typo, not a release that has yet to be synced. */
const MAX_MINORS_AHEAD = 6;
const MAX_MINORS = 200;
// A changelog for each minor means a release branch for each.
const MINORS_OWN_FILE = /(?<![\d.])\d+\.\d+\.[a-z]+$/;

export interface Assessed {
  note: Note;
  /** In the catalog's notes. */
  position: number;
  impact: Impact;
}

/** The order of one project's releases, from all that its notes name, indexed in full or not. */
export interface Timeline {
  project: string;
  /** The notes that an upgrader may have to read, under each release that has them. */
  notes: Map<string, Assessed[]>;
  /** Oldest first. */
  minors: string[];
  /** The newest minor with a stable release. */
  latest: string;
  /** Its patches lead on to the next minor, as Typhoon's do, and are not backports from it. */
  isLinear: boolean;
}

const timelines = new WeakMap<Catalog['notes'], Map<string, Timeline>>();

export function timelineOf(catalog: Catalog, project: string): Timeline {
  const known = timelines.get(catalog.notes) ?? new Map<string, Timeline>();
  const timeline = known.get(project) ?? readTimeline(catalog, project);
  timelines.set(catalog.notes, known.set(project, timeline));
  return timeline;
}

function readTimeline(catalog: Catalog, project: string): Timeline {
  const notes = new Map<string, Assessed[]>();
  catalog.impacts.forEach((impact, position) => {
    const note = catalog.notes[position];
    if (note?.project !== project) return;
    const assessed = { note, position, impact };
    for (const release of note.releases) addTo(notes, release, assessed);
  });
  const indexed = projectSummary(catalog.summary, project)?.releases.map(({ version }) => version) ?? [];
  const releases = [...new Set([...notes.keys(), ...indexed])].filter(parseVersion);
  const minorsOf = (versions: string[]): string[] => [...new Set(versions.map(minorOf))].sort(compareVersions);
  const minors = minorsOf(releases);
  const latest = minorsOf(releases.filter((release) => !isPrerelease(release))).at(-1) ?? minors.at(-1);
  if (!latest)
    throw new UserError(
      `No numbered release of ${projectTitle(project)} is indexed. To list its deprecations, ask: project:${project} kind:deprecation`,
    );
  const isInOwnFile = ([first]: Assessed[]): boolean => MINORS_OWN_FILE.test(first?.note.origins[0]?.file ?? '');
  const hasBranches = project === DEFAULT_PROJECT || [...notes.values()].some(isInOwnFile);
  return { project, notes, minors, latest, isLinear: !hasBranches };
}

/** The notes of the releases that pass a test, once each, in the catalog's order. */
export function notesIn({ notes }: Timeline, test: (release: string) => unknown): Assessed[] {
  const wanted = new Set([...notes].flatMap(([release, own]) => (test(release) ? own : [])));
  return [...wanted].sort((a, b) => a.position - b.position);
}

const majorOf = (version: string): string => version.slice(0, version.indexOf('.'));

/** Refuses a version that the project cannot have, and names a project that has it. */
export function checkVersion(catalog: Catalog, { project, minors, latest }: Timeline, version: string): void {
  const newest = minors.findLast((minor) => majorOf(minor) === majorOf(version));
  const ahead = newest === minors.at(-1) ? MAX_MINORS_AHEAD : 0;
  if (parseVersion(version) && newest && compareMinors(version, nextMinor(newest, ahead)) <= 0) return;
  const other = catalog.summary.projects.find(({ releases }) =>
    releases.some((release) => minorOf(release.version) === minorOf(version)),
  );
  const hint = other ? ` If you mean ${projectTitle(other.name)}, put “${other.name}” before the version.` : '';
  throw new UserError(
    `${releaseName(project, version)} is not a release that I know; the latest here is ${versionName(latest)}.${hint}`,
  );
}

export function minorAfter({ minors }: Timeline, version: string): string {
  const later = minors.find((minor) => compareMinors(minor, version) > 0);
  return later && majorOf(later) !== majorOf(version) ? `${majorOf(later)}.0` : nextMinor(version);
}

export function minorBefore({ project, minors }: Timeline, version: string): string {
  if (parseVersion(version)?.minor) return nextMinor(version, -1);
  const earlier = minors.findLast((minor) => compareMinors(minor, version) < 0);
  if (!earlier) throw new UserError(`No release before ${releaseName(project, version)} is known to upgrade from.`);
  return earlier;
}

/** Every minor from one version's to another's, both included. */
export function minorsBetween(timeline: Timeline, from: string, to: string): string[] {
  const minors: string[] = [];
  for (let minor = minorOf(from); compareMinors(minor, to) <= 0; minor = minorAfter(timeline, minor)) {
    if (minors.push(minor) > MAX_MINORS) {
      throw new UserError(`${versionName(from)} to ${versionName(to)} spans over ${MAX_MINORS} minor releases.`);
    }
  }
  return minors;
}
