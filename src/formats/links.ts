import { canonicalRef } from './refs.js';

const CODE_OR_REFERENCE = /`[^`]{1,500}`|\[([^[\]]{1,300})\](?:\[([^[\]]{0,200})\])?(?!\()/g;
const CODE_OR_RELATIVE = /`[^`]{1,500}`(?!\])|\[([^[\]]{1,300})\]\((?![a-z]{2,10}:)([^\s()]{1,300})\)/gi;
const REPO_LINK =
  /(?:github\.com|raw\.githubusercontent\.com)\/{1,2}([\w.-]{1,60}\/[\w.-]{0,99}\w)(\/(?:pull|issues)\/\d)?/g;
const TRACKER_LINK =
  /\[((?:[^[\]]|\[[^[\]]{0,100}\]){1,500})\]\((https:\/\/github\.com\/[\w.-]+\/([\w.-]+)\/(?:pull|issues)\/\d+)[^\s)]{0,100}\)/g;

/** Writes reference-style links out, so that a note stands without its file. */
export function inlineReferences(text: string, definitions: ReadonlyMap<string, string>): string {
  if (!definitions.size || !text.includes('[')) return text;
  return text.replace(CODE_OR_REFERENCE, (written, label?: string, name?: string) => {
    const target = label && definitions.get((name || label).toLowerCase());
    return target ? `[${label}](${target})` : written;
  });
}

/** Resolves relative links against the file's page; without one, their text is all that is left. */
export function absoluteLinks(text: string, page: string | null): string {
  if (!text.includes('](')) return text;
  return text.replace(CODE_OR_RELATIVE, (written, label?: string, target?: string) => {
    if (!label || !target) return written;
    // A path from the root is the repository's or a docs site's, and nothing says which.
    const resolvable = page && /^(?!\/)\S*[./#]/.test(target) && URL.canParse(target, page);
    return resolvable ? `[${label}](${new URL(target, page).href})` : label;
  });
}

function mostCommon(values: Iterable<string>): { value: string; count: number } | null {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [best] = [...counts].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1));
  return best ? { value: best[0], count: best[1] } : null;
}

/** `ferry`, `acme-ferry` and `acme_ferry` are all named for acme-inc/ferry. */
function isNamedFor(project: string, repo: string): boolean {
  const [owner = '', name = ''] = repo.toLowerCase().replaceAll('_', '-').split('/');
  const folder = project.replaceAll('_', '-');
  return folder === name || (folder.endsWith(`-${name}`) && owner.startsWith(folder.slice(0, -name.length - 1)));
}

/** The repository that a file's own links show it to be about. Changelogs link to their dependencies too. */
export function findRepo(text: string, project: string | null): string | null {
  const links = [...text.matchAll(REPO_LINK)].map(([, repo = '', tracker]) => ({ repo, tracker }));
  const tracked = links.filter((link) => link.tracker).map((link) => link.repo);
  const usual = mostCommon(tracked);
  const dominant = usual && usual.count > tracked.length / 2 ? usual : null;
  if (dominant && (project === null || dominant.count >= 20)) return dominant.value;
  const repos = links.map((link) => link.repo);
  const named = mostCommon(repos.filter((repo) => project && isNamedFor(project, repo)));
  if (named) return named.value;
  // A folder may be named for the repository's owner too, as `acme-ferry` is for acme-inc/ferry.
  const isNamesake = (repo: string): boolean =>
    repo.includes(project ?? '') || Boolean(project?.endsWith(repo.replace(/.*\//, '-')));
  if (dominant && (dominant.count >= 3 || isNamesake(dominant.value.toLowerCase()))) return dominant.value;
  const compared =
    /(?:full changelog\W{0,8}|^#+ \[[^\]\n]{1,40}\]\(|^\[v?\d[^\]\n]{1,40}\]: )https:\/\/github\.com\/([\w.-]+\/[\w.-]+)\//im;
  return compared.exec(text)?.[1] ?? null;
}

/** Links to the repository's PRs and issues whose text is words, not a number. An owner may have been renamed. */
export function findWordedRefs(text: string, repo: string): string[] {
  return [...text.matchAll(TRACKER_LINK)]
    .filter(
      ([, label = '', , name]) =>
        repo.endsWith(`/${name}`) && !/^[\w/. -]{0,60}?[#-]?\d+$/.test(label.replace(/\d\.\d/, '.,')),
    )
    .map(([, , url = '']) => canonicalRef(url));
}

/** Whether a file credits as etcd does, by making the note's own words the link to its PR. */
export function linksItsWords(text: string, repo: string): boolean {
  const all = text.split(`](https://github.com/${repo}/pull/`).length - 1;
  const numbered = text.match(/[#[-]\d{1,9}\]\(https:/g)?.length ?? 0;
  return all > 2 * numbered;
}
