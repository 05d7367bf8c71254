/** A release or a whole minor, as changelogs and people write it. */
export interface Version {
  major: number;
  minor: number;
  /** Null in `1.33`, which means the whole minor. */
  patch: number | null;
  prerelease: string | null;
}

const VERSION = /^v?(\d{1,6})\.(\d{1,6})(?:\.(?:(\d{1,8})(?:-([0-9a-z][0-9a-z.-]{0,40}))?|x))?$/i;

export function parseVersion(text: string): Version | null {
  const match = VERSION.exec(text);
  if (!match) return null;
  const [, major, minor, patch, prerelease] = match;
  return {
    major: Number(major),
    minor: Number(minor),
    patch: patch === undefined ? null : Number(patch),
    prerelease: prerelease?.toLowerCase() ?? null,
  };
}

/** `v1.33.2` as `1.33.2` and `1.33.x` as `1.33`; null where the text is no version. */
export function normalizeVersion(text: string): string | null {
  const version = parseVersion(text);
  if (!version) return null;
  const { major, minor, patch, prerelease } = version;
  return `${major}.${minor}${patch === null ? '' : `.${patch}`}${prerelease ? `-${prerelease}` : ''}`;
}

/**
 * A distribution's suffix, as in 1.33.2-eks-4096722 or 1.33.2-1.1, says nothing about upstream's release.
 * A range, such as 1.30.1-1.35, names no one release and gives an empty text.
 */
export function withoutDistribution(text: string): string {
  const [, from = '', patch, to] = /^v?(\d+\.\d+)(\.\d+)?-v?(\d+(?:\.\d+)?)/i.exec(text) ?? [];
  const isRange =
    to !== undefined && (!patch || (to.startsWith(from.replace(/\d+$/, '')) && compareMinors(from, to) <= 0));
  return isRange ? '' : text.replace(/(?:\+|-(?!alpha|beta|rc)).*/, '');
}

export function minorOf(version: string): string {
  const end = version.indexOf('.', version.indexOf('.') + 1);
  return end < 0 ? version : version.slice(0, end);
}

/** The minor `steps` after this version's. */
export function nextMinor(version: string, steps = 1): string {
  const [major, minor] = version.split('.');
  return `${major}.${Number(minor) + steps}`;
}

export function isPrerelease(version: string): boolean {
  return version.includes('-') && Boolean(parseVersion(version)?.prerelease);
}

/** `1.33.0` for `1.33.0-rc.1`. */
export function finalOf(version: string): string {
  return isPrerelease(version) ? version.slice(0, version.indexOf('-')) : version;
}

let collator: Intl.Collator | undefined;

// Made on first use, since loading a locale would slow every start.
function naturalOrder(left: string, right: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(left, right);
}

/** Oldest first. `1.33` sorts with `1.33.0`; names that are no version sort before those that are. */
export function compareVersions(left: string, right: string): number {
  const a = parseVersion(left);
  const b = parseVersion(right);
  if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b)) || naturalOrder(left, right);
  return (
    a.major - b.major ||
    a.minor - b.minor ||
    (a.patch ?? 0) - (b.patch ?? 0) ||
    (a.prerelease && b.prerelease
      ? naturalOrder(a.prerelease, b.prerelease)
      : Number(Boolean(b.prerelease)) - Number(Boolean(a.prerelease)))
  );
}

export function compareMinors(left: string, right: string): number {
  return compareVersions(minorOf(left), minorOf(right));
}

/** Whether a release is the wanted one, one of its pre-releases or, for `1.33`, any release of that minor. */
export function isWithin(release: string, wanted: string): boolean {
  return (
    release.startsWith(wanted) && (release === wanted || minorOf(release) === wanted || finalOf(release) === wanted)
  );
}

/** `1.4.0` for `1.4`, as a file name or a title means it. */
export function firstRelease(version: string): string {
  return /^\d+\.\d+$/.test(version) ? `${version}.0` : version;
}

/** `1.35` for `1.35.0`: people speak of minors. */
export function brief(version: string): string {
  return version.replace(/^(\d+\.\d+)\.0$/, '$1');
}
