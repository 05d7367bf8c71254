import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UserError } from '../../src/errors.js';
import { CHANGELOG_MARKUPS } from '../support/changelog-markups.js';
import { CHANGELOG_STYLES } from '../support/changelog-styles.js';
import { credit } from '../support/kubernetes-changelog.js';
import { merge, readFile } from '../support/reading.js';

const read = (body: string) => readFile('ferry/CHANGELOG.md', `## 1.0.0\n\n${body}`);
const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

describe('limits', () => {
  it('allow a list of 16,000 items', () => {
    expect(merge([read(lines(16_000, (index) => `- Mend plank ${index} ${credit(index)}`))])).toHaveLength(16_000);
  });

  it.each([
    ['a long line', `- ${'plank '.repeat(10_000)}`, /line 3 is longer than the limit of 50,000 characters/],
    ['a long item', `- Mend\n${lines(9_000, () => '  a plank')}`, /limit of 50,000 characters/],
    ['many lines in one note', `- Mend these.\n${lines(1_200, () => '  - plank')}`, /limit of 1,000 lines/],
    ['unclosed emphasis', `- Mend ${'*a '.repeat(10_000)}`, /limit of 300 emphasis marks/],
    ['unclosed brackets', `- Mend ${'[a '.repeat(10_000)}`, /limit of 300 emphasis marks and loose brackets/],
    ['deep lists', lines(40, (depth) => `${'  '.repeat(depth)}- Mend it.`), /deeper than the limit of 16 levels/],
    ['deep quotes', `- ${'> '.repeat(500)}Mend it.`, /deeper than the limit of 16 levels/],
  ])('refuse %s', (_, body, message) => {
    expect(() => read(body)).toThrow(message);
  });

  it.each([
    ['CHANGES.rst', 'a\n'.repeat(400_001), /limit of 400,000 lines/],
    ['1.0.0.yaml', `fixes:\n${'- Mend a plank\n'.repeat(140_000)}`, /YAML, and longer than the limit of 2,000,000/],
    ['CHANGES.adoc', `:a: ${'x'.repeat(300)}\n${'{a}{a}{a}\n'.repeat(30_000)}`, /attributes filled in/],
  ])('refuse an outsized %s', (name, text, message) => {
    expect(() => readFile(`ferry/${name}`, text)).toThrow(message);
  });
});

describe('any text', () => {
  const realLines = [...CHANGELOG_STYLES, ...CHANGELOG_MARKUPS].flatMap(({ text }) => text.split('\n'));
  const marks = [
    '\n',
    '\n\n',
    '- ',
    '  ',
    '\t',
    '# ',
    '```',
    '*',
    '[',
    '](',
    ')',
    '(',
    '#1',
    '@a',
    '---\n',
    '<!--',
    '|',
    'v1.2.3',
    credit(1),
  ];
  const piece = fc.oneof(
    fc.constantFrom(...realLines).map((line) => `${line}\n`),
    fc.constantFrom(...marks),
    fc.string({ unit: 'binary', maxLength: 8 }),
  );
  const names = fc.constantFrom(
    'ferry/CHANGELOG.md',
    'kubernetes/CHANGELOG-1.2.md',
    'karmada/v1.1-v1.2.md',
    'etcd/a.json',
    'pasted.txt',
    'ferry/CHANGES.rst',
    'ferry/CHANGES.adoc',
    'ferry/1.0.0.yaml',
  );

  it('gives notes with text, or a refusal that names the cause', () => {
    const property = fc.property(names, fc.array(piece, { maxLength: 60, size: 'max' }), (name, pieces) => {
      try {
        for (const { text, prs } of merge([readFile(name, pieces.join(''))])) {
          expect(text.trim()).not.toBe('');
          expect(prs.filter((url) => !/^https?:\/\//.test(url))).toEqual([]);
        }
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    });
    fc.assert(property, { seed: 7, numRuns: 800 });
  });
});
