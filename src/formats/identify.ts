import { findProject, KNOWN_PROJECTS } from '../notes/projects.js';
import { minorOf } from '../notes/version.js';
import type { FileText } from './entry.js';
import { findRepo } from './links.js';
import { projectOfRepo } from './refs.js';
import { findVersion } from './release-heading.js';

const LOCAL_PROJECT = 'local';

const UPGRADE =
  /^(?:upgrad\w+ (?:\w+ )?(?:from )?)?v?\d+\.\d+(?:\.[\dx]+)? ?(?:-|to|-to-|→|->) ?v?(\d+\.\d+(?:\.\d+)?)(?:\.x)?$/i;

// Karmada's and Typhoon's notes speak of Kubernetes all the time, and Kubernetes' of etcd; never the other way round.
const TELLTALES: [string, RegExp][] = [
  ['karmada', /karmada/gi],
  ['typhoon', /typhoon/gi],
  ['kubernetes', /kubernetes|\bkube(?:let|adm|ctl|-)|\bk8s\b/gi],
  ['etcd', /\betcd/gi],
];

export function baseName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1).replace(/\.[a-z]+$/i, '');
}

/** The version in a file's name, or in the nearest folder's where the file is an index or one part of a release. */
export function versionInName(name: string): string | null {
  const base = baseName(name);
  const [project = '', ...folders] = name.split('/').slice(0, -1);
  // One pasted file must not make a release of a built-in project count as indexed.
  const isPart = !KNOWN_PROJECTS.has(project.toLowerCase()) && /^v?\d+\.\d/i.test(folders.at(-1) ?? '');
  const isIndex = /^(?:_?index|readme|change\w*|.*notes)$/i.test(base);
  return findVersion(base) ?? (isIndex || isPart ? findVersion(folders.toReversed().join(' ')) : null);
}

/** The version that a title such as "v1.13 to v1.14" leads to. */
export function upgradeTarget(title: string): string | null {
  return UPGRADE.exec(title.trim())?.[1] ?? null;
}

function namedIn(words: string): string | null {
  const known = [...KNOWN_PROJECTS.keys()];
  const named = words.split(/[^a-z\d]+/i).flatMap((word) => findProject(word, known) ?? []);
  return TELLTALES.find(([project]) => named.includes(project))?.[0] ?? null;
}

/**
 * Whose a file is: by its folder, else its links, name or text. Any project's changelog may mention Kubernetes, so
 * of a file with releases of its own only the title counts.
 */
export function identify(file: FileText, hasReleases: boolean): { project: string; repo: string | null } {
  const knownRepo = (project: string | null): string | undefined => KNOWN_PROJECTS.get(project ?? '')?.repo;
  const linked = file.repo ?? knownRepo(file.project) ?? findRepo(file.text, file.project);
  const title = /^# (\w+)(?: v?\d\S*)?(?: release notes| changelog)?\s*$/im.exec(file.text.slice(0, 500))?.[1] ?? '';
  const project =
    file.project ??
    projectOfRepo(linked) ??
    (hasReleases ? linked?.split('/')[1]?.toLowerCase() : null) ??
    namedIn(baseName(file.name)) ??
    (hasReleases ? namedIn(title) : TELLTALES.find(([, sign]) => (file.text.match(sign)?.length ?? 0) >= 2)?.[0]) ??
    linked?.split('/')[1]?.toLowerCase() ??
    LOCAL_PROJECT;
  return { project, repo: file.repo ?? knownRepo(project) ?? linked };
}

const CHANGELOG_PATHS = new Map<string, (minor: string) => string>([
  ['kubernetes', (minor) => `master/CHANGELOG/CHANGELOG-${minor}.md`],
  ['karmada', (minor) => `master/docs/CHANGELOG/CHANGELOG-${minor}.md`],
  ['typhoon', () => 'main/CHANGES.md'],
  ['etcd', (minor) => `main/CHANGELOG/CHANGELOG-${minor}.md`],
]);

/** Where upstream publishes a built-in project's release. */
export function upstreamPage(project: string, version: string | undefined): string | null {
  const path = version && CHANGELOG_PATHS.get(project)?.(minorOf(version));
  return path ? `https://github.com/${KNOWN_PROJECTS.get(project)?.repo}/blob/${path}` : null;
}

export function upstreamGuide(project: string, name: string): string | null {
  if (project !== 'karmada' || !/^v[\d.]+-v[\d.]+$/.test(baseName(name))) return null;
  return `https://github.com/karmada-io/website/blob/main/docs/administrator/upgrading/${baseName(name)}.md`;
}

/** A page's address at a heading, by GitHub's rule for anchors. */
export function atHeading(page: string | null, heading: string | null): string | null {
  if (!page || !heading) return page;
  const anchor = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
  return `${page.replace(/#.*/, '')}#${anchor}`;
}
