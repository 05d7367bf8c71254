import { describe, expect, it } from 'vitest';
import { itemLine } from '../../../src/answers/report/item-line.js';
import type { Note } from '../../../src/notes/note.js';
import { plainText } from '../../../src/notes/span.js';
import type { Statement } from '../../../src/notes/statement.js';
import { makeNote } from '../../support/notes.js';

const lineOf = (fields: Partial<Note>, limit = 200): string => plainText(itemLine(makeNote(fields), { limit }));

const removal = (name: string, replacement: string | null): Statement => ({
  subject: { name, kind: 'flag', component: null, scope: null },
  event: 'removed',
  since: null,
  plannedRemoval: null,
  replacement,
});

describe('a note’s line', () => {
  it('keeps the sentence that says what ends, and marks the cuts', () => {
    const text = `${'Whistling is faster. '.repeat(5)}The \`--hum\` flag is removed. ${'Pitch is truer. '.repeat(5)}`;
    expect(lineOf({ text, lifecycle: 'removed' }, 30)).toBe('… The --hum flag is removed. …');
  });

  it('does not show only the successor of what was replaced', () => {
    const text = `The \`Whistle\` gate was added. ${'It is loud. '.repeat(9)}\`Hum\` was replaced with it.`;
    expect(lineOf({ text, lifecycle: 'removed' }, 70)).toContain('Hum was replaced with it.');
  });

  it('leaves the action tag to the label', () => {
    expect(lineOf({ text: 'ACTION REQUIRED: retune every whistle.' })).toBe('Retune every whistle.');
    expect(lineOf({ text: 'ACTION_REQUIRED Retune every whistle.' })).toBe('Retune every whistle.');
  });

  it('gives a replacement only where it holds for all that is removed', () => {
    const fields = { text: 'Removed some flags.', lifecycle: 'removed' } as const;
    expect(lineOf({ ...fields, statements: [removal('--hum', '--whistle')] })).toContain('use --whistle');
    expect(lineOf({ ...fields, statements: [removal('--hum', '--whistle'), removal('--drone', null)] })).toBe(
      fields.text,
    );
  });

  it('does not repeat a prefix of two words', () => {
    expect(lineOf({ text: 'Car deck: Removed the ramp.', component: 'car-deck' })).toMatch(/^Car deck: Removed/);
  });

  it('links its own PR once', () => {
    const pr = 'https://github.com/etcd-io/etcd/pull/7';
    const line = itemLine(makeNote({ text: `Removed [the gong](${pr}).`, prs: [pr] }));
    expect(line.filter(({ url }) => url)).toEqual([{ text: '#7', url: pr }]);
  });
});
