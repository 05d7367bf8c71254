import { wordSet } from '../../collections.js';

const LINK_TARGET = /\]\([^\s()]{1,500}\)/g;
// Letters by range, which is several times quicker than by Unicode property.
const WORD = /[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+(?:\.\d+)*/g;
const FILLERS =
  wordSet(`a an and are as at be been by can could for from had has have in is it its now of on or that the this to was were when
  where which will with would`);

/** A note's text, reduced for comparing it with others. */
export class Wording {
  /** Equal for texts that differ only in markup, case and punctuation. */
  readonly key: string;
  readonly length: number;
  #terms: Set<string> | undefined;

  constructor(markdown: string) {
    const words = markdown.replace(LINK_TARGET, ' ').toLowerCase().match(WORD) ?? [];
    this.key = words.join(' ');
    this.length = words.length;
  }

  /** The words that carry its meaning, without the endings that editors change. */
  get terms(): ReadonlySet<string> {
    if (!this.#terms) {
      this.#terms = new Set();
      for (const word of this.key.split(' ')) if (!FILLERS.has(word)) this.#terms.add(stem(word));
    }
    return this.#terms;
  }
}

function stem(word: string): string {
  if (word.length <= 3) return word;
  if (word.endsWith('ing')) return word.slice(0, -3);
  if (word.endsWith('ed') || word.endsWith('es')) return word.slice(0, -2);
  return word.endsWith('e') || word.endsWith('s') ? word.slice(0, -1) : word;
}

interface Likeness {
  /** The share of the terms of both that they have in common. */
  mutual: number;
  /** The share of the shorter one's terms that the longer has too. */
  contained: number;
}

export function likeness(a: Wording, b: Wording): Likeness {
  if (a.key === b.key) return { mutual: 1, contained: 1 };
  const [fewer, more] = a.terms.size < b.terms.size ? [a.terms, b.terms] : [b.terms, a.terms];
  let shared = 0;
  for (const term of fewer) if (more.has(term)) shared++;
  return { mutual: (2 * shared) / (fewer.size + more.size || 1), contained: shared / (fewer.size || 1) };
}

const NAME =
  /--[a-z][\w-]*|\b[a-z]+(?:_[a-z\d]+)+\b|\b[A-Za-z][a-z\d]+[A-Z]\w*|\bv?\d[\w.]*\b|\b(?:alpha|beta|GA|revert)/g;

/** Whether each text has a number, flag or identifier that the other lacks, as two notes from one template do. */
export function nameDifferentThings(a: string, b: string): boolean {
  const hasOwn = (text: string, other: string): boolean => {
    const known = new Set(
      other
        .toLowerCase()
        .match(/[a-z\d](?:[\w.-]*[a-z\d])?/g)
        ?.flatMap((word) => [word, ...word.split(/-|\.(?!\d)/)])
        .map(bare),
    );
    return (text.replace(LINK_TARGET, ' ').match(NAME) ?? []).some((name) => !known.has(bare(name.toLowerCase())));
  };
  return hasOwn(a, b) && hasOwn(b, a);
}

const STEPS = ['deprecat(?:e|es|ed|ing)', '(?:remov|dropp?|delet)(?:e|es|ed|s)?', 'revert(?:s|ed)?'].map(
  (verb) => new RegExp(`(?:^|[:\\]] )\\W{0,3}${verb}\\b|\\b(?:is|are|was|been|now) ${verb}\\b`, 'i'),
);

/** Whether the texts open with different steps in one thing's life, which may well share a PR or a tracking number. */
export function tellDifferentSteps(a: string, b: string): boolean {
  const [first = '', second = ''] = [a, b].map((text) => text.split(/\.\s|\n/, 1)[0]);
  return STEPS.some((step) => step.test(first) !== step.test(second));
}

function bare(name: string): string {
  return name.replace(/^--|^(?:v|go)(?=\d)/, '');
}
