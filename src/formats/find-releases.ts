import { firstRelease, isWithin, minorOf } from '../notes/version.js';
import { type ReleaseHeading, readReleaseHeading, readSerialHeading } from './release-heading.js';
import { type Block, type Heading, LABEL_LEVEL } from './scan-blocks.js';

export type ReleaseHeadings = ReadonlyMap<Heading, ReleaseHeading>;

/** The headings that open a release. Others may look like them: "Go 1.22", or a title inside its own release. */
export function findReleaseHeadings(blocks: readonly Block[], project: string | null): ReleaseHeadings {
  const candidates = blocks.flatMap((heading) => {
    const release = heading.type === 'heading' && readReleaseHeading(heading.words);
    return release ? [{ heading, release }] : [];
  });
  const isSure = ({ product, titled }: ReleaseHeading): boolean =>
    !titled && (!product || product.replace(' ', '-') === project || product.split(' ')[0] === project);
  const sure = candidates.filter(({ release }) => release.versions.length && isSure(release));
  const hasMarkup = sure.some(({ heading }) => heading.level < LABEL_LEVEL);
  const topLevel = sure.reduce((level, { heading }) => Math.min(level, heading.level), LABEL_LEVEL + 1);
  const found = new Map<Heading, ReleaseHeading>();
  let current: (typeof candidates)[number] | undefined;
  for (const candidate of candidates) {
    const { heading, release } = candidate;
    const [version] = release.versions;
    if (hasMarkup && heading.level === LABEL_LEVEL) continue;
    const standsOut = (release.date || minorOf(version ?? '') !== version) && heading.level <= topLevel;
    if (!isSure(release) && (sure.length || release.titled) && !standsOut) continue;
    if (current?.release.versions.length) {
      const deeper = heading.level > current.heading.level;
      const isTitle = deeper || (release.product && !release.date);
      if (version && isTitle && current.release.versions.some((open) => isWithin(open, version))) continue;
      // conventional-changelog puts patches a level below minors.
      if (deeper && (!version || minorOf(version) === version || !isSure(release))) continue;
      // Far below a release, a version is another product's: "1.9.1" under "Docker Known Issues".
      const isOwnPatch = minorOf(version ?? '') === minorOf(current.release.versions[0] ?? '');
      if (heading.level > current.heading.level + 1 && !release.date && !isOwnPatch) continue;
    }
    found.set(
      heading,
      release.product && version ? { ...release, versions: release.versions.map(firstRelease) } : release,
    );
    current = candidate;
  }
  return found;
}

/** For a project without dotted versions: its headings that name a release by a date or a serial number. */
export function findSerialHeadings(blocks: readonly Block[]): ReleaseHeadings {
  return new Map(
    blocks.flatMap((heading) => {
      const release = heading.type === 'heading' && heading.level < LABEL_LEVEL && readSerialHeading(heading.words);
      return release ? [[heading, release] as const] : [];
    }),
  );
}
