import { addTo } from '../../collections.js';
import { type Group, MAX_CANDIDATES, type Member, sameAuthor } from './group.js';
import { likeness, nameDifferentThings, tellDifferentSteps } from './wording.js';

/** Groups the entries that share a PR. One PR may carry several changes, which their wording keeps apart. */
export function groupByPr(members: readonly Member[]): Group[] {
  const groups: Group[] = [];
  const byPr = new Map<string, Group[]>();
  for (const member of members) {
    let best: Group | undefined;
    let bestFit = 0;
    for (const pr of member.entry.prs) {
      for (const group of byPr.get(pr)?.slice(-MAX_CANDIDATES) ?? []) {
        const found = fit(member, group, pr);
        if (found > bestFit) [best, bestFit] = [group, found];
      }
    }
    if (best) best.push(member);
    else {
      best = [member];
      groups.push(best);
    }
    for (const pr of member.entry.prs) addTo(byPr, pr, best);
  }
  return groups;
}

/** Zero where the entry is another change; otherwise higher for closer wording. */
function fit(member: Member, group: Group, pr: string): number {
  const others = group.slice(0, MAX_CANDIDATES);
  if (others.some(({ wording }) => wording.key === member.wording.key)) return 2;
  const sibling = others.find(({ listing }) => listing === member.listing);
  const other = sibling ?? group[0];
  const { mutual, contained } = likeness(member.wording, other.wording);
  if (member.entry.origin.nature === 'summary') return other.entry.origin.nature === 'summary' ? 0 : 0.01 + mutual;
  // An issue may be worked on for years, and a note with several PRs sums up notes that say more.
  const isLoose = pr.includes('/issues/') || member.entry.prs.length !== other.entry.prs.length;
  // A pre-release's note may be rewritten from scratch for its final, but a cherry-pick's stays close.
  const isOtherBranch = member.entry.origin.nature === 'changelog' && member.finals[0] !== other.finals[0];
  if (isOtherBranch && tellDifferentSteps(member.entry.text, other.entry.text)) return 0;
  if (!sibling && !isLoose && isOtherBranch) return contained >= 0.4 ? mutual : 0;
  if (!sibling && !isLoose) return contained >= 0.2 || sameAuthor(member, other) ? 0.01 + mutual : 0;
  const isRepeat = sibling
    ? contained >= 0.9 && member.entry.section.join() !== other.entry.section.join()
    : contained >= 0.7;
  return isRepeat && !nameDifferentThings(member.entry.text, other.entry.text) ? mutual : 0;
}
