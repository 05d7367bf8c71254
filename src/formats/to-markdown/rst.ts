import { rstInline } from './rst-inline.js';

const ADORNMENT = /^([=\-~^"'`#*+_.:])\1{2,}$/;
const TARGET = /^ *\.\. _`?([^`:]{1,200})`?: +(https?:\S+)$/;
const EXPLICIT = /^ *\.\.(?: +([\w:-]{1,40})::(.*)| .*)?$/;
const NUMBERED_LINK = /(?<=^|[\s(])(\d{1,9})_(?![\w`])/g;
const OPTION = /^ +:[\w-]{1,40}:(?: |$)/;
const CODE_DIRECTIVE = /^(?:code|code-block|sourcecode|parsed-literal)$/;
const ADMONITION =
  /^(?:note|warning|important|attention|caution|danger|tip|hint|admonition|deprecated|version(?:added|changed|removed))$/;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Rewrites reStructuredText as Markdown line for line, so that a line's number still holds. */
export function rstToMarkdown(text: string): string {
  const lines = text
    .replaceAll('\t', '    ')
    .split('\n')
    .map((line) => line.trimEnd());
  const titleStyles: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (!line) continue;
    if (isTitle(line, lines[index + 1] ?? '')) rewriteTitle(lines, index, titleStyles);
    else if (EXPLICIT.test(line) && !ADORNMENT.test(line)) index = rewriteExplicit(lines, index);
    else if (line.endsWith('::') && !lines[index + 1]) index = rewriteLiteral(lines, index);
    else lines[index] = line.replace(/^( *)#\. /, '$11. ');
  }
  return lines.join('\n').replace(/[^\n]+(?:\n[^\n]+){0,1000}/g, rewriteParagraph);
}

/** A link that was wrapped is put on one line, which blank lines make up for. */
function rewriteParagraph(paragraph: string): string {
  const markdown = rstInline(paragraph).replace(NUMBERED_LINK, '[$1]');
  return markdown + '\n'.repeat(paragraph.split('\n').length - markdown.split('\n').length);
}

function isTitle(line: string, next: string): boolean {
  return ADORNMENT.test(next) && !ADORNMENT.test(line) && !/^[-*] /.test(line);
}

/** A title's level is the order in which its kind of underline first appears. */
function rewriteTitle(lines: string[], index: number, styles: string[]): void {
  const underline = lines[index + 1] ?? '';
  const hasOverline = lines[index - 1] === underline;
  const style = `${underline[0]}${hasOverline}`;
  if (!styles.includes(style)) styles.push(style);
  if (hasOverline) lines[index - 1] = '';
  lines[index] = `${'#'.repeat(Math.min(styles.indexOf(style) + 1, 6))} ${lines[index]?.trim()}`;
  lines[index + 1] = '';
}

/** The last line of what is indented further than `indent`, from the line after `index` on. */
function endOfBlock(lines: readonly string[], index: number, indent: number): number {
  let last = index;
  for (let next = index + 1; next < lines.length; next++) {
    const line = lines[next];
    if (line && indentOf(line) <= indent) break;
    if (line) last = next;
  }
  return last;
}

/** Rewrites a link target, directive or comment, and returns the last line that is done with. */
function rewriteExplicit(lines: string[], index: number): number {
  const line = lines[index] ?? '';
  const margin = ' '.repeat(indentOf(line));
  const [, label, address] = TARGET.exec(line) ?? [];
  if (label) {
    lines[index] = `[${label}]: ${address}`;
    return index;
  }
  const [, directive = '', argument = ''] = EXPLICIT.exec(line) ?? [];
  for (let next = index + 1; OPTION.test(lines[next] ?? ''); next++) lines[next] = '';
  if (ADMONITION.test(directive)) {
    const title = directive.charAt(0).toUpperCase() + directive.slice(1).replace(/^ersion/, 'ersion ');
    lines[index] = `${margin}${title}:${argument}`;
    return index;
  }
  const last = endOfBlock(lines, index, margin.length);
  if (CODE_DIRECTIVE.test(directive)) return fence(lines, index, last, margin);
  lines.fill('', index, last + 1);
  return last;
}

/** A paragraph that ends in `::` leads in to code. */
function rewriteLiteral(lines: string[], index: number): number {
  const line = lines[index] ?? '';
  const margin = ' '.repeat(/^ *(?:[-*+] +)?/.exec(line)?.[0].length ?? 0);
  lines[index] = line.slice(0, /\S::$/.test(line) ? -1 : -2);
  const last = endOfBlock(lines, index, margin.length);
  return last > index ? fence(lines, index + 1, last, margin) : index;
}

/** The closing fence takes the place of the blank line that ends the block. */
function fence(lines: string[], opening: number, last: number, margin: string): number {
  lines[opening] = `${margin}~~~`;
  lines[last + 1] = lines[last + 1] ? `${margin}~~~\n${lines[last + 1]}` : `${margin}~~~`;
  return last + 1;
}
