import { describe, expect, it } from 'vitest';
import { CHANGELOG_MARKUPS } from '../support/changelog-markups.js';
import { CHANGELOG_STYLES } from '../support/changelog-styles.js';
import { brief, merge, readFile } from '../support/reading.js';

const RESAVED: Record<string, (text: string) => string> = {
  'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'blank lines around it': (text) => `\n\n${text}\n\n\n`,
};

describe.each([...CHANGELOG_STYLES, ...CHANGELOG_MARKUPS])(
  '$style',
  ({ name = 'ferry/CHANGELOG.md', text, notes, date }) => {
    const read = (saved: string) =>
      merge([readFile(name, saved, { repo: 'acme/ferry' })]).sort(
        (a, b) => (a.origins[0]?.line ?? 0) - (b.origins[0]?.line ?? 0),
      );

    it('gives each note its release and PRs', () => {
      expect(read(text).map(brief)).toEqual(notes);
      if (date) expect(read(text)[0]?.date).toBe(date);
    });

    it('reads the same however it was saved', () => {
      for (const [how, resave] of Object.entries(RESAVED))
        expect(read(resave(text)).map(brief), how).toEqual(read(text).map(brief));
    });
  },
);

describe('kinds and urgency', () => {
  const first = (body: string) => merge([readFile('ferry/CHANGELOG.md', `## 1.2.0\n\n${body}`)])[0];

  it('files nothing as a deprecation under a heading that also holds other changes', () => {
    expect(first('### Changes, deprecations and removals\n\n- The deck was painted.')?.kind).toBe('other');
  });

  it('takes a kind from a bold word with a colon', () => {
    expect(first('- **fixed:** The horn sounds once')?.kind).toBe('bug');
  });

  it('takes a leading warning sign for urgent', () => {
    expect(first('- ⚠️ The horn is off by default')?.urgent).toBe(true);
  });
});
