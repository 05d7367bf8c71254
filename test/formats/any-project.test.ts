import { describe, expect, it } from 'vitest';
import { brief, changesOf, merge, readFile } from '../support/reading.js';

const REPO = 'https://github.com/acme/ferry';

const read = (text: string, name = 'ferry/CHANGELOG.md') => merge([readFile(name, text, { repo: 'acme/ferry' })]);
const notes = (text: string, name?: string): string[] => read(text, name).map(brief).sort();

describe("a note's own PRs", () => {
  const numbers = (note: string) => read(`## 1.0.0\n\n- ${note}`)[0]?.prs.map((url) => Number(url.split('/').at(-1)));

  it.each([
    [`Oil the gate in [#5](${REPO}/pull/5), [#6](${REPO}/pull/6) & [#7](${REPO}/pull/7)`, [5, 6, 7]],
    ['Gate oil added in #5', [5]],
    ['Fix #5: the gate squeaks', [5]],
    [`Oil the gate. See [#5](${REPO}/issues/5). Thanks to Ada for the can.`, [5]],
    [`Oil the gate ([details](${REPO}/pull/5))`, [5]],
    ['Oil the gate (#5, rust introduced in #2)', [5]],
    ['Oil the gate (#5) <!-- 1.0 0.9 -->', [5]],
    ['Oil the gate [rope:5](https://github.com/other/rope/pull/5)', [5]],
    ['[DOCS] [#5](https://github.com/other/rope/issues/5) Tell of the gate', [5]],
    [`Oil the gate in [#5](${REPO}/pull/5). Related [#2](${REPO}/issues/2), #3`, [5]],
    ['Oil the gate (GitHub #5) at last', [5]],
    ['The gate is now always on #515', [515]],
  ])('are found in %j', (note, expected) => {
    expect(numbers(note)).toEqual(expected);
  });

  it.each([
    'Remove the flag added in #55',
    'Fix a regression in #55',
    'Stop the drift seen since #55 and #56',
    `A follow-up to [#55](${REPO}/pull/55) for the stern`,
    'Read PKCS #11, #12 keys',
    'Quote `(#55)` in names',
    'Avoid [a fault](https://github.com/other/rope/issues/55) of the rope',
  ])('are not those that %j only cites', (note) => {
    expect(numbers(note)).toEqual([]);
  });

  it('may be listed under a write-up', () => {
    const text = `## 1.0.0\n### A faster way to board\nCars now board in pairs.\n\nSee the following PR:\n- ${REPO}/pull/5`;
    expect(read(text)).toMatchObject([{ prs: [`${REPO}/pull/5`], text: expect.stringContaining('in pairs') }]);
  });

  it.each([
    ['acme-ferry', 'https://github.com/acme-inc/ferry', 'acme-inc/ferry'],
    ['car-ferry', 'https://raw.githubusercontent.com/acme/car_ferry/main/a.yaml', 'acme/car_ferry'],
    ['car-ferry', 'https://github.com/acme/ferry', null],
  ])('of %s, which links to %s, are in %s', (project, link, repo) => {
    const [note] = changesOf({ [`${project}/CHANGELOG.md`]: `See ${link}\n\n## 1.0.0\n- Sail (#1)` });
    expect(note?.prs).toEqual(repo ? [`https://github.com/${repo}/pull/1`] : []);
  });
});

describe('releases', () => {
  it.each([
    ['Release Notes - Acme Car Ferry v1.3.0', '1.3.0'],
    ['Major changes between Ferry 1.2.9 and Ferry 1.3.0 [9 Mar 2024]', '1.3.0'],
    ['March 9, 2024 (v1.3.0)', '1.3.0'],
    ['1.3.0 ![App: v7.1](https://example.com/badge)', '1.3.0'],
    ['[v1.3.0] - 2024-03-09', '1.3.0'],
    ['Important Changes in 1.3.0', '1.3.0'],
    ['v1.3.0b1', '1.3.0-b1'],
    ['Release 2024-03-09', '2024-03-09'],
    ['v20240309', '20240309'],
    ['Version 42', '42'],
  ])('%j is %s', (heading, version) => {
    expect(notes(`## ${heading}\n\n- Oil the gate`)).toEqual([`${version}: Oil the gate`]);
  });

  it.each(['[master](https://example.com) (N/A)', 'Current Version', 'Unreleased (Neon)', 'DEV'])(
    '%j is not out yet',
    (heading) => {
      expect(notes(`## ${heading}\n- Oil the gate\n## 1.0.0\n- Sail`)).toEqual([
        '1.0.0: Sail',
        'unreleased: Oil the gate',
      ]);
    },
  );

  it('may follow their own patches', () => {
    const text = '**2015-09-03 - Ferry 1.6.1**\n\n- Row\n\n**2015-08-01 - Ferry 1.6**\n\n- Sail';
    expect(notes(text)).toEqual(['1.6.0: Sail', '1.6.1: Row']);
  });

  it('are read through needless escapes, which code keeps', () => {
    const link = `${REPO}/pull/5`.replace(/[:.]/g, '\\$&');
    const text = `- <a href="#v5-0-0">v5\\.0\\.0</a>\n## v5\\.0\\.0\n- Match \`a\\.b\` \\- twice \\(${link}\\)\\.`;
    expect(notes(text)).toEqual(['5.0.0 #5: Match `a\\.b` - twice']);
  });

  it('do not take over the notes under a range', () => {
    expect(notes('## 1.0.5\n- Sail\n## 1.0.2 to 1.0.4\n- Row')).toEqual(['1.0.5: Sail', 'unknown: Row']);
  });

  it("are not another product's, on the page of a minor", () => {
    expect(notes('## Minimum Kubernetes version 1.22\n\n- Sail', 'ferry/notes-2.3.md')).toEqual(['2.3.0: Sail']);
  });

  it('may be a folder with a file for each change', () => {
    const text = `changelog:\n- type: FIX\n  issueLink: ${REPO}/issues/5\n  description: Oil the gate`;
    expect(notes(text, 'ferry/1.4/v1.4.2/gate.yaml')).toEqual(['1.4.2 issue 5: Oil the gate']);
    expect(readFile('kubernetes/v1.90.0/pasted.txt', '- Oil the gate').releases).toEqual([]);
  });

  it("take in the upgrade notes at the top of a minor's changelog", () => {
    const text =
      '# Changelog\nAll notable changes go here.\n## Upgrade notes\n- Tie up first\n# v1.4.1\n- Row\n# v1.4.0\n- Sail';
    expect(notes(text, 'ferry/CHANGELOG-1.4.md')).toEqual(['1.4.0: Sail', '1.4.0: Tie up first', '1.4.1: Row']);
  });

  it('are never the dates of a diary', () => {
    expect(readFile('ferry/minutes.md', '## 2024-03-09\n- Sail').releases).toEqual([]);
  });
});

describe('what counts as a note', () => {
  it('takes the changes to an installer, and not the steps to install', () => {
    const text =
      '## 1.0.0\n### Installation\n- Add the chart repository\n- **Removed** the `tiny` profile.\n- Retry (#4)';
    expect(notes(text)).toEqual(['1.0.0 #4: Retry', '1.0.0: **Removed** the `tiny` profile.']);
  });

  it('keeps a list under a lead-in of two words', () => {
    expect(notes('## 1.0.0\n\nThis includes:\n\n- a fix for the gate')).toEqual([
      '1.0.0: This includes:\n- a fix for the gate',
    ]);
  });

  it('keeps a bare name that was removed', () => {
    expect(notes('## 1.0.0\n### Removed\n- `acme.io/zone`\n- acme.io/rope: v1.2.0')).toEqual(['1.0.0: `acme.io/zone`']);
  });

  it('keeps the items of a section of release notes apart', () => {
    const text =
      '## 1.0.0\n### Release notes (rc1)\nThis tag brings two things:\n- The gate now swings both ways.\n- The horn is off by default.';
    expect(notes(text)).toEqual(['1.0.0: The gate now swings both ways.', '1.0.0: The horn is off by default.']);
  });

  it('takes no deprecation from a policy above the releases', () => {
    expect(notes('## Deprecation policy\nFlags stay for two releases.\n## 1.0.0\n- Sail')).toEqual(['1.0.0: Sail']);
  });

  it('takes each line of an indented log, but not of indented prose', () => {
    expect(notes('## 1.0.0\n    Oil the gate\n    deck: dry the planks\n    Mend the horn')).toHaveLength(3);
    expect(notes('## 1.0.0\n    The gate was oiled and\n    Ada dried the\n    Planks of the deck.')).toHaveLength(1);
  });

  it('joins the problem, cause and solution of one fix', () => {
    const text = '## Fix a wet horn\n### Problem\nIt made no sound.\n### Solution\nIt has a lid.';
    expect(notes(text, 'ferry/v1.0.1.md')).toEqual([
      '1.0.1: **Fix a wet horn**\n\n**Problem**\n\nIt made no sound.\n\n**Solution**\n\nIt has a lid.',
    ]);
  });

  it('takes nothing from a section that says it is empty, or from an HTML table', () => {
    const table = `<table>\n${'<tr><td><a href="#a">1.0</a></td></tr>\n'.repeat(200)}</table>`;
    const text = `## 1.0.0\n${table}\n- Sail\n### Deprecations\nThese notices describe what will go.\n\n- There are no new deprecations in Ferry 1.0.`;
    expect(notes(text)).toEqual(['1.0.0: Sail']);
  });

  it('keeps each step of a change that has one tracking number', () => {
    const step = (version: string, verb: string) => `## ${version}\n- ${verb} the \`oars\` option of the deck (#7)\n`;
    expect(notes(step('1.5.0', 'Remove') + step('1.2.0', 'Deprecate'))).toEqual([
      '1.2.0 #7: Deprecate the `oars` option of the deck',
      '1.5.0 #7: Remove the `oars` option of the deck',
    ]);
  });
});

describe('other markup', () => {
  it.each([
    ['ferry/CHANGES.rst', '1.0.0\n=====\n\n- `Wrapped\n  link <https://example.com>`_ here\n\n- Sail'],
    ['ferry/CHANGES.adoc', '== 1.0.0\n\n[float]\n// none\n\n\n* Sail'],
    ['ferry/1.0.0.yaml', '# none\n\ndate: 2024-03-09\n\nbug_fixes:\n\n- change: Sail'],
  ])('keeps the line numbers of %s', (name, text) => {
    expect(readFile(name, text).entries.at(-1)).toMatchObject({ text: 'Sail', origin: { line: 7 } });
  });

  it('follows a numbered link of reStructuredText', () => {
    const text = `1.0.0\n=====\n\n* Sail (5_).\n\n.. _5: ${REPO}/pull/5`;
    expect(notes(text, 'ferry/changes.rst')).toEqual(['1.0.0 #5: Sail']);
  });

  it('lists no release whose date is pending', () => {
    const { entries, releases } = readFile('ferry/1.1.0.yaml', 'date: Pending\nbug_fixes:\n- change: Sail');
    expect({ releases, unreleased: entries[0]?.unreleased }).toEqual({ releases: [], unreleased: true });
  });

  it('names the cause where YAML is broken or is no changelog', () => {
    expect(() => readFile('ferry/1.0.0.yaml', 'fixes: [a')).toThrow(/not valid YAML: .*\d+:\d+/);
    expect(() => readFile('ferry/1.0.0.yaml', `a: ${'['.repeat(5000)}`)).toThrow(/not valid YAML: .*(?:nest|depth)/i);
    const manifest = 'kind: Pod\nspec:\n  containers:\n  - name: a\n    args:\n    - --sail far away';
    expect(() => readFile('ferry/release.yaml', manifest)).toThrow('No release notes were found');
    expect(() => readFile('ferry/v1.0.0.yaml', manifest)).toThrow('No release notes were found');
  });

  it('does not expand aliases', () => {
    const levels = Array.from({ length: 40 }, (_, n) => `  - &a${n + 1} [*a${n}, *a${n}]`).join('\n');
    expect(notes(`fixes:\n  - &a0 Sail\n${levels}`, 'ferry/1.0.0.yaml')).toEqual(['1.0.0: Sail']);
  });
});
