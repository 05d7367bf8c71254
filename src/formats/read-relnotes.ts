import { remembering } from '../collections.js';
import { UserError } from '../errors.js';
import { firstRelease } from '../notes/version.js';
import type { Entry, FileText, Reading } from './entry.js';
import { type Fields, parseJson } from './fields.js';
import { atHeading, identify, upstreamPage, versionInName } from './identify.js';
import { buildItem, newItem, renderItem } from './item-tree.js';
import { lineCounter } from './line-counter.js';
import { isNoise } from './noise.js';
import { canonicalRef } from './refs.js';
import { findVersion } from './release-heading.js';
import { kindOfLabel } from './sections.js';
import { readSource, toLines } from './source-lines.js';
import { toEntry } from './to-entry.js';

/** Kubernetes files a note of several kinds under the first of these. */
const KIND_ORDER = [
  'deprecation',
  'api-change',
  'feature',
  'design',
  'documentation',
  'failing-test',
  'bug',
  'regression',
  'cleanup',
  'flake',
];

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const strings = (value: unknown): string[] => (Array.isArray(value) ? value : [value]).map(textOf).filter(Boolean);

/** Reads the JSON behind relnotes.k8s.io: one record for each PR. */
export function readRelnotes(file: FileText): Reading {
  const records = parseRecords(file.text);
  const { project, repo } = identify(file, true);
  const named = versionInName(file.name);
  const lines = linesOfKeys(file.text);
  const versions = new Set(named ? [firstRelease(named)] : []);
  const pageOf = remembering((version) => atHeading(upstreamPage(project, version), `v${version}`) ?? file.url);
  const entries: Entry[] = [];
  for (const [key, record] of records) {
    if (record.do_not_publish === true) continue;
    const line = lines.get(key) ?? 1;
    const draft = {
      text: tidy(textOf(record.text), line),
      line,
      refs: strings(record.pr_url)
        .filter((url) => /^https?:\/\//.test(url))
        .map(canonicalRef),
      authors: strings(record.author),
      sigs: strings(record.sigs),
      section: [],
    };
    if (isNoise(draft)) continue;
    const version = named ? firstRelease(named) : findVersion(textOf(record.release_version));
    if (version) versions.add(version);
    const entry = toEntry(draft, {
      project,
      repo,
      releases: version ? [version] : [],
      unreleased: false,
      date: null,
      wordedLinks: false,
      origin: { file: file.name, url: pageOf(version ?? ''), nature: 'relnotes' },
    });
    const kinds = strings(record.kinds);
    entry.kind = kindOfLabel(KIND_ORDER.find((kind) => kinds.includes(kind)) ?? '') ?? 'other';
    entry.urgent ||= record.action_required === true;
    entries.push(entry);
  }
  return { entries, releases: [...versions].map((version) => ({ project, version, date: null })) };
}

function parseRecords(text: string): [string, Fields][] {
  const records = Object.entries(parseJson(text)).filter(
    (pair): pair is [string, Fields] => isFields(pair[1]) && typeof pair[1].text === 'string',
  );
  if (!records.length) {
    throw new UserError(
      'It is JSON, but not release notes: expected records with "text" and "pr_url", as relnotes.k8s.io has.',
    );
  }
  return records;
}

function linesOfKeys(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  const lineAt = lineCounter(text);
  for (const match of text.matchAll(/"(\d{1,9})": ?\{/g)) {
    lines.set(match[1] ?? '', lineAt(match.index));
  }
  return lines;
}

/** The text is as its author typed it into the PR, so it is laid out as a list item's would be. */
function tidy(typed: string, line: number): string {
  const text = typed.trim().replace(/^[-*] +/, '');
  if (!/[\r\n]/.test(text)) return text;
  const { lines } = readSource(toLines(text.replace(/\r\n?/g, '\n'), line));
  return renderItem(buildItem(lines, newItem('-', { number: line, indent: 0, text: '', code: false })));
}
