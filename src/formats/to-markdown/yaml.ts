import { cutDate } from '../dates.js';
import { tooLong } from '../limits.js';
import { readReleaseHeading } from '../release-heading.js';
import { kindOfLabel } from '../sections.js';
import { rstInline } from './rst-inline.js';
import { readYamlTree, type YamlNode } from './yaml-tree.js';

/** YAML packs far more notes into its size than Markdown can. */
const MAX_LENGTH = 2_000_000;

const VERSION = /^(?:version|release|tag)$/i;
const DATE = /^(?:release[_ -]?)?date$/i;
const TITLE = /^(?:title|summary)$/i;
const BODY = /^(?:change|body|description|note|text|message|details)$/i;
const SCOPE = /^(?:area|component|scope)$/i;
const KIND = /^(?:type|kind|change_type|category)$/i;
const TRACKER = /^(?:prs?|pull(?:[_ -]?requests?)?|issues?(?:link)?|github|links?|docs)$/i;
/** Lists beside the notes that hold none. */
const BOOKKEEPING = /^(?:fragments|authors?|contributors|docs|files|images?|tags|modules|plugins|objects)$/i;
const NAMES_CHANGES = /changes$|changelog|notes$|^entries$/i;
/** Keys that only hold the releases or the notes. */
const FRAME = /^(?:items|releases|versions|changelog|changes|notes|entries|release[_ -]?notes)$/i;

interface Place {
  /** Of the next section's heading. */
  level: number;
  /** A key above names changes, so lists here are notes and not, say, a manifest's arguments. */
  holdsNotes: boolean;
}

type Write = (markdown: string, line: number) => void;

const field = (node: YamlNode, name: RegExp): YamlNode | undefined =>
  node.children.find(({ key }) => key !== null && name.test(key));
const textOf = (node: YamlNode, name: RegExp): string => field(node, name)?.text ?? '';

/** Rewrites a changelog that is kept as YAML, by what its keys are called. Each note stays on its line where it can. */
export function yamlToMarkdown(yaml: string): string {
  if (yaml.length > MAX_LENGTH) throw tooLong('It is YAML, and', MAX_LENGTH);
  const lines: string[] = [];
  // Folded text would keep the spaces at the ends of its lines.
  const trimmed = yaml.split('\n').map((line) => line.trimEnd());
  writeGroup(readYamlTree(trimmed.join('\n')), { level: 3, holdsNotes: false }, (markdown, line) => {
    while (lines.length < line - 1) lines.push('');
    for (const written of markdown.split('\n')) lines.push(written);
  });
  return lines.join('\n');
}

function writeGroup(group: YamlNode, { level, holdsNotes: isInside }: Place, write: Write): void {
  const version = textOf(group, VERSION) || (readReleaseHeading(group.key ?? '') ? group.key : '');
  const written = textOf(group, DATE);
  const date = cutDate(written).date ?? (/^(?:pending|tb[acd]|unreleased)$/i.test(written) ? 'unreleased' : '');
  if (version || date) write(`## ${version && date ? `${version} (${date})` : version || date}`, group.line);
  const name = version ? '' : (group.key ?? textOf(group, SCOPE)).replaceAll('_', ' ');
  const isSection = name !== '' && !FRAME.test(name);
  if (isSection) write(`${'#'.repeat(Math.min(level, 6))} ${name.charAt(0).toUpperCase()}${name.slice(1)}`, group.line);
  const holdsNotes = isInside || NAMES_CHANGES.test(name) || kindOfLabel(name) !== null;
  if (group.text) {
    // A block of text under a kind of change has a note on each line.
    const notes = group.text.split(/\n(?=[-*] |[A-Z`])/).map((note) => item(note.replace(/^[-*] /, '')));
    write(notes.join('\n'), group.line);
  }
  for (const child of group.children) {
    if (BOOKKEEPING.test(child.key ?? '')) continue;
    if (holdsNotes && child.key === null && (child.text || isRecord(child))) write(item(noteOf(child)), child.line);
    else if (child.children.length || (child.text && namesKind(child.key)))
      writeGroup(child, { level: version ? 3 : level + Number(isSection), holdsNotes }, write);
  }
}

function namesKind(key: string | null): boolean {
  const name = key?.replaceAll('_', ' ') ?? '';
  return /^(?:\w+ ){1,2}changes$/i.test(name) || kindOfLabel(name) !== null;
}

function isRecord(node: YamlNode): boolean {
  return Boolean(textOf(node, BODY) || textOf(node, TITLE)) && !field(node, VERSION) && !field(node, DATE);
}

function noteOf(node: YamlNode): string {
  if (node.text) return node.text;
  const kind = textOf(node, KIND).replaceAll('_', ' ');
  const scope = textOf(node, SCOPE);
  const refs = node.children.filter(({ key }) => TRACKER.test(key ?? '')).flatMap(refsOf);
  const words = [textOf(node, TITLE), textOf(node, BODY)].filter(Boolean).join('\n\n');
  const tag =
    /^(?:new )?(?:feature|enhancement|bug ?fix|fix|security|deprecat\w+|remov\w+|breaking(?: change)?)$/i.test(kind)
      ? `[${kind.replace(/^new /i, '').toUpperCase()}] `
      : '';
  return `${tag}${scope ? `${scope}: ` : ''}${words}${refs.length ? ` (${refs.join(', ')})` : ''}`;
}

function refsOf(node: YamlNode): string[] {
  if (TITLE.test(node.key ?? '')) return [];
  if (!node.text) return node.children.flatMap(refsOf);
  if (/^#?\d+$/.test(node.text)) return [node.text.replace(/^#?/, '#')];
  return /^https:\S+\/(?:pull|issues)\/\d+$/.test(node.text) ? [node.text] : [];
}

function item(note: string): string {
  return `- ${rstInline(note).replace(/\n(?!\n)/g, '\n  ')}`;
}
