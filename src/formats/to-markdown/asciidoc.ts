import { tooLong } from '../limits.js';

/** A short name may stand for a long value, any number of times. */
const MAX_EXPANDED = 20_000_000;

const HEADING = /^(={1,6}) +(?=\S)/;
const BULLET = /^ *(\*{1,5}|\.{1,5}|-) +(?=\S)/;
const ATTRIBUTE = /^:([\w-]{1,60}):(?: +(.{0,300}))?/;
const CODE_FENCE = /^(?:-{4,}|\.{4,})$/;
const COMMENT_FENCE = /^\/{4,}$/;
const LAYOUT = /^(?:\[[^\n]*\]|\/\/.*|[a-z]+::[^\s[]*\[.*\]|={4,}|\*{4,}|_{4,}|--|<<<|'''|\|===)$/;
const TRACKER_MACRO = /\{[\w-]{0,30}?(pull|issue)\}(\d{1,9})(?:\[[^[\]]{0,100}\])?/g;
const LINK = /(?:link:)?(https?:\/\/[^\s[\]]{1,300})\[([^[\]]{0,300}?)\^?\]/g;
const CROSS_REFERENCE =
  /<<(?:[^<>,]{1,200}, ?)?([^<>]{1,300})>>|(?:xref:|link:|\{[\w-]{1,60}\})[^\s[\]]{0,200}\[([^[\]]{1,300})\]/g;

/** Rewrites AsciiDoc as Markdown line for line, so that a line's number still holds. */
export function asciidocToMarkdown(text: string): string {
  const attributes = new Map<string, string>();
  let closing: string | null = null;
  /** Of what a `+` attaches to the list item above it. */
  let margin = '';
  let itemMargin = '';
  let previous = '';
  let length = 0;

  function rewrite(line: string): string {
    if (closing !== null) {
      const isCode = CODE_FENCE.test(closing);
      if (line === closing) closing = null;
      return isCode ? margin + (closing === null ? '~~~' : line) : '';
    }
    if (CODE_FENCE.test(line) || COMMENT_FENCE.test(line)) {
      closing = line;
      return CODE_FENCE.test(line) ? `${margin}~~~` : '';
    }
    if (line === '+') margin = itemMargin;
    else if (!line && previous !== '+') margin = '';
    const [, name, value = ''] = ATTRIBUTE.exec(line) ?? [];
    if (name) attributes.set(name, value);
    if (name || line === '+' || LAYOUT.test(line)) return '';
    const words = rewriteInline(line, attributes);
    const [written, marker] = BULLET.exec(words) ?? [];
    if (written && marker) {
      itemMargin = '  '.repeat(marker.length);
      return `${itemMargin.slice(2)}- ${words.slice(written.length)}`;
    }
    if (HEADING.test(words)) return words.replace(HEADING, (_, signs: string) => `${'#'.repeat(signs.length)} `);
    // A block's title, a term and a bold line all serve as labels.
    return margin + words.replace(/^\.(\w.*)$|^([^:]+)::$|^\*([^*]+)\*$/, '**$1$2$3**');
  }

  return text
    .split('\n')
    .map((line) => {
      const rewritten = rewrite(line.trimEnd());
      previous = line.trimEnd();
      length += rewritten.length;
      if (length > MAX_EXPANDED) throw tooLong('With its attributes filled in, it is', MAX_EXPANDED);
      return rewritten;
    })
    .join('\n');
}

function rewriteInline(line: string, attributes: ReadonlyMap<string, string>): string {
  return (
    line
      .replace(/\{([\w-]{1,60})\}/g, (written, name: string) => attributes.get(name) ?? written)
      // These attributes are often set in the file that includes this one.
      .replace(TRACKER_MACRO, (_, kind: string, number: string) => `${kind === 'issue' ? 'issue ' : ''}#${number}`)
      .replace(LINK, (_, url: string, label: string) => (label ? `[${label}](${url})` : url))
      .replace(CROSS_REFERENCE, '$1$2')
      .replace(/ \+$/, '')
  );
}
