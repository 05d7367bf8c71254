import { projectTitle } from '../notes/projects.js';
import type { Span } from '../notes/span.js';
import { brief } from '../notes/version.js';

export function plural(count: number, one: string, many = `${one}s`): string {
  // The first use of a locale takes longer than a whole answer.
  return `${count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function andList(items: readonly string[], word = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

/** "Kubernetes v1.35.0". */
export function releaseName(project: string, version: string): string {
  return `${projectTitle(project)} ${versionName(version)}`;
}

export function versionName(version: string): string {
  return /^\d+(?:\.|$)/.test(version) ? `v${version}` : version;
}

/** A PR or issue URL as the link `#134890`. */
export function prLink(url: string): Span {
  return { text: `#${/\d+$/.exec(url)?.[0] ?? 'link'}`, url };
}

/** Cuts at a word where one is near, and marks the cut. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const cut = text.slice(0, Math.max(0, limit - 1)).replace(/[\ud800-\udbff]$/, '');
  return `${cut.replace(/\s+\S{0,24}$/, '')}…`;
}

/** `shorten`, across styled text. */
export function shortenSpans(spans: readonly Span[], limit: number): Span[] {
  const kept: Span[] = [];
  let room = limit;
  for (const span of spans) {
    kept.push({ ...span, text: shorten(span.text, room) });
    room -= span.text.length;
    if (room < 0) break;
  }
  return kept;
}

/** Typed text as a reply repeats it: short, on one line and in quotes. */
export function quote(text: string): string {
  return `“${shorten(text.replace(/\s+/g, ' '), 80)}”`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function briefName(version: string): string {
  return versionName(brief(version));
}
