const LINK = /!?\[((?:[^[\]]|\[[^[\]]{0,100}\]){0,500})\]\([^()]{0,500}(?:\([^()]{0,100}\)[^()]{0,100})?\)/g;
const DECORATION =
  /<\/?[a-z][^<>]{0,200}>|\{ ?#[\w-]{1,100} ?\}|(?<![\w:]):[a-z_+]{2,40}:(?![\w:])|[\p{Extended_Pictographic}\p{Regional_Indicator}*`]|\ufe0f|\u200d|(?<!\w)_|_(?!\w)/gu;

export function withoutLinks(markdown: string, replacement = '$1'): string {
  return markdown.includes('](') ? markdown.replace(LINK, replacement) : markdown;
}

/** A heading or a short line as it reads: no links, emphasis, tags or emoji. */
export function plainWords(markdown: string): string {
  return withoutLinks(markdown).replaceAll('\\_', '_').replace(DECORATION, '').replace(/\s+/g, ' ').trim();
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** The words with which a change is usually told, as against the name of a topic. */
export const CHANGE_VERB =
  /^(?:add|allow|bump|change|deprecate|disable|drop|enable|fix|improve|introduce|make|move|promote|reduce|remove|rename|replace|revert|set|support|switch|update|upgrade|use)(?:e?[sd])?\b/i;

/** Ends in a word that no sentence ends in, so the next line carries it on. */
export function endsOpen(text: string): boolean {
  return /(?:,|\b(?:a|an|and|as|at|by|for|from|in|is|of|on|or|the|to|with))$/i.test(text.slice(-8));
}
