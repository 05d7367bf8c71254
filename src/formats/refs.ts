import { KNOWN_PROJECTS } from '../notes/projects.js';

/** One address for each PR, whatever tab or comment the link opens. */
export function canonicalRef(url: string): string {
  const [, address] = /^https?:\/\/(?:www\.|redirect\.)?(.+?\/(?:pull|issues|merge_requests)\/\d+)/.exec(url) ?? [];
  return address ? `https://${address.replace('//', '/')}` : url;
}

/** The link that `#12`, `GH-12` or `owner/repo#12` stands for, or `#12` where the repository is unknown. */
export function bareRef(written: string, repo: string | null, isIssue: boolean): string {
  const [, named, number] = /^(.*?)(?:#|GH-)(\d+)$/i.exec(written) ?? [];
  const home = named || repo;
  return home ? `https://github.com/${home}/${isIssue ? 'issues' : 'pull'}/${number}` : `#${number}`;
}

export function repoOfRef(ref: string): string | undefined {
  return /^https:\/\/github\.com\/([^/]+\/[^/]+)\//.exec(ref)?.[1];
}

export function projectOfRepo(repo: string | null | undefined): string | null {
  return [...KNOWN_PROJECTS].find(([, known]) => known.repo === repo?.toLowerCase())?.[0] ?? null;
}

/**
 * Whether a built-in project only cites this PR, as Typhoon does Calico's. Other projects may well be spread over
 * several owners.
 */
export function isForeign(ref: string, repo: string | null): boolean {
  if (!repo || ref.includes(`/${repo}/`)) return false;
  const project = projectOfRepo(repo);
  const [owner, name] = repoOfRef(ref)?.split('/') ?? [];
  if (!project || !owner || repo.endsWith(`/${name}`)) return false;
  return project === 'kubernetes' || !repo.startsWith(`${owner}/`);
}
