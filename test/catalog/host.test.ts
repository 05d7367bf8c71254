import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
// The built code, since a worker thread cannot load TypeScript.
import { readConfig } from '../../dist/config.js';
import { createCore } from '../../dist/core.js';
import { folderWith, writeFiles } from '../support/folder.js';

const changelog = (text: string) => `## v1.0.0\n\n- ${text}\n`;
const FILES = {
  'notes/kettle/CHANGELOG.md': changelog('Added a whistle.'),
  'notes/toaster/CHANGELOG.md': changelog('Added a crumb tray.'),
};

async function start(folder: string) {
  const seen = { parsed: [], problems: [], cacheFailures: [] };
  const config = readConfig({
    K8SNOTES_SYNC: 'off',
    K8SNOTES_NOTES_DIR: path.join(folder, 'notes'),
    K8SNOTES_DATA_DIR: path.join(folder, 'data'),
  });
  const core = createCore(config, {
    onLoaded: (_, parsed) => seen.parsed.push(parsed),
    onProblem: (problem) => seen.problems.push(problem),
    onCacheFailure: (reason) => seen.cacheFailures.push(reason),
  });
  onTestFinished(core.catalog.close);
  await core.catalog.refresh();
  const find = async (text: string) => (await core.ask({ text })).notes.map((note) => note.text);
  return { ...core, ...seen, find };
}

describe('the cache', () => {
  it('spares a second start all parsing, and a changed file the parsing of the others', async () => {
    const folder = folderWith(FILES);
    expect((await start(folder)).parsed).toEqual([2]);
    const second = await start(folder);
    expect(second.parsed).toEqual([0]);
    expect(await second.find('whistle')).toEqual(['Added a whistle.']);

    writeFiles(folder, { 'notes/kettle/CHANGELOG.md': changelog('Added a thimble.') });
    const third = await start(folder);
    expect(third.parsed).toEqual([1]);
    expect(await third.find('whistle')).toEqual([]);
    expect(fs.readdirSync(path.join(folder, 'data/cache/readings'))).toHaveLength(2);
  });

  it.each([
    ['cut short', (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)],
    ['emptied', () => Buffer.alloc(0)],
    ['altered', (bytes: Buffer) => Buffer.from(bytes.toString('latin1').replaceAll('Added', 'Faded'), 'latin1')],
  ])('is rebuilt when it is %s', async (_, damage) => {
    const folder = folderWith(FILES);
    await start(folder);
    for (const entry of fs.readdirSync(path.join(folder, 'data/cache'), { recursive: true, withFileTypes: true })) {
      const file = path.join(entry.parentPath, entry.name);
      if (entry.isFile()) fs.writeFileSync(file, damage(fs.readFileSync(file)));
    }
    const second = await start(folder);
    expect(second.parsed).toEqual([2]);
    expect(await second.find('whistle')).toEqual(['Added a whistle.']);
  });

  it('is done without where it cannot be written', async () => {
    const { find, cacheFailures } = await start(folderWith({ ...FILES, data: 'a file in the folder’s place' }));
    expect(await find('whistle')).toEqual(['Added a whistle.']);
    expect(cacheFailures).toHaveLength(1);
  });
});

describe('a new catalog', () => {
  it('is swapped in whole while requests go on', async () => {
    const folder = folderWith(FILES);
    const { catalog, find } = await start(folder);
    writeFiles(folder, {
      'notes/kettle/CHANGELOG.md': changelog('Added a spout.'),
      'notes/toaster/CHANGELOG.md': changelog('Added a lever.'),
    });
    let isSwapped = false;
    const swap = catalog.refresh().then(() => {
      isSwapped = true;
    });
    const states = new Set<string>();
    const look = async () => states.add((await find('project:kettle,toaster')).sort().join(' '));
    while (!isSwapped) await look();
    await swap;
    await look();
    expect([...states]).toEqual(['Added a crumb tray. Added a whistle.', 'Added a lever. Added a spout.']);
  });

  it('leaves the old one to the work that began on it', async () => {
    const folder = folderWith(FILES);
    const { catalog } = await start(folder);
    const notes = await catalog.use(async ({ query }) => {
      fs.rmSync(path.join(folder, 'notes/toaster'), { recursive: true });
      await catalog.refresh();
      return query('notes', 0, 10);
    });
    expect(notes).toHaveLength(2);
    expect(await catalog.use(({ query }) => query('notes', 0, 10))).toHaveLength(1);
  });

  it('is not built when no content changed', async () => {
    const folder = folderWith(FILES);
    const { catalog, parsed } = await start(folder);
    writeFiles(folder, FILES);
    await catalog.refresh();
    expect(parsed).toEqual([2]);
  });
});

it('names a file that cannot be read once and in status, and loads the others', async () => {
  const core = await start(folderWith({ ...FILES, 'notes/broken.json': '{"1": ' }));
  await core.catalog.refresh();
  expect(core.problems.map(({ file }) => file)).toEqual(['broken.json']);
  expect(JSON.stringify(await core.ask({ text: 'status' }))).toContain('broken.json');
  expect(await core.find('whistle')).toEqual(['Added a whistle.']);
});

it('says in status which project has PR numbers but no repository', async () => {
  const core = await start(folderWith({ ...FILES, 'notes/raft/CHANGELOG.md': '## 1.0.0\n- Float #1' }));
  const status = JSON.stringify(await core.ask({ text: 'status' }));
  expect(status.match(/no PR links until the sources file names its repo/g)).toHaveLength(1);
});

it('builds the same catalog with a second thread as without', async () => {
  const notes = (file: number) =>
    Array.from(
      { length: 3000 },
      (_, n) => `- Added lamp ${n} of row ${file}, which glows in the dark for as long as its wick lasts.`,
    );
  const files = [4, 5].map((file) => [`notes/lamp/${file}.md`, `## v1.${file}.0\n\n${notes(file).join('\n')}\n`]);
  const folder = folderWith(Object.fromEntries(files));
  const { catalog, find } = await start(folder);
  const shared = await find('lamp 2999 row 5');
  expect(shared[0]).toContain('lamp 2999 of row 5');
  // A later build runs in the background, alone.
  writeFiles(folder, { 'notes/empty.md': '' });
  await catalog.refresh();
  expect(await find('lamp 2999 row 5')).toEqual(shared);
});
