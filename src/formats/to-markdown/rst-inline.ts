const LITERAL = '``(?<literal>[^`]{1,500})``';
const ROLE = '(?<![\\w`]):(?<role>[a-z][\\w:-]{0,40}):`(?<content>[^`]{1,500})`';
const LINK = '`(?<label>[^`]{1,500})`__?(?!\\w)';
const INLINE = new RegExp([LITERAL, ROLE, LINK].join('|'), 'g');

/** Sphinx has no role for a tracker, so each project names its own. */
const PULL_ROLE = /^(?:gh|github)?[:-]?(?:pr|pull)$/;
const ISSUE_ROLE = /^(?:(?:gh|github)?[:-]?issue|gh)$/;
const PROSE_ROLE = /^(?:ref|doc|term|abbr|guilabel|repo)$/;

/** Rewrites the literals, roles and links of reStructuredText as Markdown. */
export function rstInline(text: string): string {
  return text.replace(INLINE, (_written: string, ...rest: unknown[]) => {
    const { literal, role, content = '', label = '' } = rest.at(-1) as Partial<Record<string, string>>;
    if (literal) return `\`${literal}\``;
    return role ? fromRole(role, splitTarget(content)) : fromLink(splitTarget(label));
  });
}

interface Reference {
  words: string;
  target: string | null;
}

function splitTarget(content: string): Reference {
  const [, words = '', target] = /^([^<]*)<([^<>]+)>$/.exec(content) ?? ['', content];
  const address = target?.replace(/\s/g, '') ?? null;
  return { words: words.replace(/\s+/g, ' ').trim() || (address ?? ''), target: address };
}

function fromRole(role: string, { words, target }: Reference): string {
  const numbers = /^#?\d+(?:, ?#?\d+)*$/.test(words) ? words.replace(/#?(\d+)/g, '#$1') : null;
  if (numbers && PULL_ROLE.test(role)) return numbers;
  if (numbers && ISSUE_ROLE.test(role)) return `issue ${numbers}`;
  if (/^(?:gh)?user$/.test(role)) return `@${target ?? words}`;
  if (/^(?:cve|rfc|pep)$/.test(role)) return `${role.toUpperCase()}-${words.replace(/^cve-/i, '')}`;
  // Only a name has capitals, dots or underscores inside it.
  if (PROSE_ROLE.test(role) && (words.includes(' ') || !/\w[._A-Z]\w/.test(words))) return words;
  return `\`${words.replace(/^[~!]/, '')}\``;
}

function fromLink({ words, target }: Reference): string {
  return target ? `[${words}](${target})` : `[${words}]`;
}
