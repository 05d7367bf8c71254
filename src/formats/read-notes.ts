import { stripVTControlCharacters } from 'node:util';
import type { FileText, Reading } from './entry.js';
import { checkLines } from './limits.js';
import { readMarkdown } from './read-markdown.js';
import { readRelnotes } from './read-relnotes.js';
import { asciidocToMarkdown } from './to-markdown/asciidoc.js';
import { rstToMarkdown } from './to-markdown/rst.js';
import { yamlToMarkdown } from './to-markdown/yaml.js';

const TO_MARKDOWN: [RegExp, (text: string) => string][] = [
  [/\.rst$/i, rstToMarkdown],
  [/\.(?:adoc|asciidoc)$/i, asciidocToMarkdown],
  [/\.ya?ml$/i, yamlToMarkdown],
];

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to take out
const INVISIBLE = /[\0-\x08\x0b-\x1f\x7f\ufeff\u200b]/g;

/** Turns one file into its entries. Throws a `UserError` that names the cause where the file cannot be read. */
export function readNotes(file: FileText): Reading {
  const text = stripVTControlCharacters(file.text)
    .replace(/\r\n?/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .normalize();
  if (/\.json$/i.test(file.name)) return readRelnotes({ ...file, text });
  checkLines(text);
  const [, toMarkdown] = TO_MARKDOWN.find(([extension]) => extension.test(file.name)) ?? [];
  const markdown = toMarkdown?.(text);
  if (markdown) checkLines(markdown);
  return readMarkdown({ ...file, text: markdown ?? text });
}
