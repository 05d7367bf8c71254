import type { Origin } from '../notes/note.js';
import { KNOWN_PROJECTS } from '../notes/projects.js';
import { firstRelease, isPrerelease, minorOf } from '../notes/version.js';
import type { FileText } from './entry.js';
import { findReleaseHeadings, findSerialHeadings, type ReleaseHeadings } from './find-releases.js';
import type { Matter } from './front-matter.js';
import { baseName, upgradeTarget, versionInName } from './identify.js';
import { plainWords } from './plain.js';
import { findVersion, type ReleaseHeading } from './release-heading.js';
import type { Block } from './scan-blocks.js';
import type { SourceLine } from './source-lines.js';

export interface Layout {
  nature: Origin['nature'];
  /** The release of the file as a whole, if it has one. */
  version: string | null;
  headings: ReleaseHeadings;
}

export const CHANGELOG_NAME = /change|release|news|history|^v?\d+\.\d+/i;
const NO_HEADINGS: ReleaseHeadings = new Map();

/** What kind of file it is, and what gives its notes their releases. */
export function findLayout(
  file: FileText,
  matter: Matter,
  lines: readonly SourceLine[],
  blocks: readonly Block[],
): Layout {
  const nature = matter.summary === 'true' ? 'summary' : 'changelog';
  const tag = matter.version ?? matter.release;
  if (tag) return { nature, version: findVersion(tag) ?? tag, headings: NO_HEADINGS };
  const guide = upgradeTarget(matter.title ?? '') ?? upgradeTarget(baseName(file.name));
  if (guide) return { nature: 'upgrade-guide', version: firstRelease(guide), headings: NO_HEADINGS };

  const headings = findReleaseHeadings(blocks, file.project);
  const headed = [...headings.values()].flatMap(({ versions }) => versions);
  const named = versionInName(file.name) ?? findVersion(matter.title ?? '');
  // A page that opens with "Unreleased" is a draft of the release that it is named for.
  if (!headed.length && blocks[0]?.type === 'heading' && headings.has(blocks[0]))
    return { nature, version: null, headings };
  const isWholeVersion = named !== null && minorOf(named) !== named;
  if (named && (isWholeVersion ? !headed.includes(named) : areOfOtherProducts(headings, named))) {
    return { nature, version: firstRelease(named), headings: NO_HEADINGS };
  }
  const titles = lines.slice(0, 40).filter((line) => line.text && line.text.length < 80);
  const pasted = titles.flatMap((line) => upgradeTarget(plainWords(line.text).replace(/^#+ /, '')) ?? []);
  if (!headed.length && new Set(pasted).size === 1) {
    return { nature: 'clipping', version: firstRelease(pasted[0] ?? ''), headings: NO_HEADINGS };
  }
  const serials = headed.length || !isChangelogOfProject(file) ? NO_HEADINGS : findSerialHeadings(blocks);
  if (serials.size) return { nature, version: null, headings: new Map([...headings, ...serials]) };
  // A page for one minor tells of it first, and then of each of its patches.
  const isLog = /change/i.test(baseName(file.name)) && !isChangelogOfProject(file);
  const isPage = named && !isLog && headed.every((version) => minorOf(version) === named);
  if (isPage && headed.some((version) => !isPrerelease(version)))
    return { nature, version: firstRelease(named), headings };
  return { nature: headings.size || nature === 'summary' ? nature : 'clipping', version: null, headings };
}

/** "Minimum Kubernetes version 1.22" on the page of 2.3 is no release. More than a few such headings are. */
function areOfOtherProducts(headings: ReleaseHeadings, minor: string): boolean {
  const isOther = ({ product, versions }: ReleaseHeading): boolean =>
    product !== null && !versions.some((version) => minorOf(version) === minor);
  return headings.size <= 3 && [...headings.values()].every(isOther);
}

/** Dates also head diaries and minutes, and no built-in project's release goes by one. */
function isChangelogOfProject({ name, project }: FileText): boolean {
  return project !== null && !KNOWN_PROJECTS.has(project) && CHANGELOG_NAME.test(baseName(name));
}
