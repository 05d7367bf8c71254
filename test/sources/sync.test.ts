import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../../src/sources/list-files.js';
import type { SyncProgress } from '../../src/sources/sync.js';
import { faults } from '../support/fake-github.js';
import { NO_BUILT_INS, setUpSync } from '../support/sync-setup.js';

test('a first sync fetches every built-in source with one API request each and no token', async () => {
  const { fake, sync, texts, published, status } = await setUpSync();
  expect(await status('etcd')).toEqual({ project: 'etcd', lastSuccess: null, failure: null });
  const report = await sync();
  expect(await texts()).toEqual(published);
  expect(fake.urls('api')).toHaveLength(9);
  expect(report.failures).toEqual([]);
  expect(report.projects[0]).toEqual({ project: 'kubernetes', files: 8, downloaded: 8, complete: true });
  expect(await status('etcd')).toEqual({ project: 'etcd', lastSuccess: expect.any(String), failure: null });
});

test('downloads carry their project, role, page and repository', async () => {
  const { sync, config } = await setUpSync();
  await sync();
  const files = Object.fromEntries((await listFiles(config)).files.map((file) => [file.name, file]));
  expect(files['etcd/CHANGELOG-3.1.md']).toMatchObject({
    project: 'etcd',
    role: 'notes',
    repo: 'etcd-io/etcd',
    url: 'https://github.com/etcd-io/etcd/blob/HEAD/CHANGELOG/CHANGELOG-3.1.md',
  });
  expect(files['typhoon/CHANGES.md'].url).toBe('https://github.com/poseidon/typhoon/blob/HEAD/CHANGES.md');
  expect(files['karmada/v1.1-v1.2.md'].repo).toBe('karmada-io/karmada');
  expect(files['kubernetes/reference/release-dates.json']).toMatchObject({
    project: 'kubernetes',
    role: 'reference',
    url: 'https://github.com/endoflife-date/release-data/blob/HEAD/releases/kubernetes.json',
  });
});

test('changelogs come newest first, and all before the reference pages', async () => {
  const { fake, sync } = await setUpSync();
  await sync();
  const urls = fake.urls('raw');
  const minors = urls.flatMap((url) => /^\/kubernetes\/kubernetes.*-(1\.\d+)\.md/.exec(url)?.[1] ?? []);
  expect(minors).toEqual(['1.11', '1.10', '1.9']);
  const isReference = urls.map((url) => /^\/(kubernetes\/website|endoflife-date)/.test(url));
  expect(isReference).toEqual([...Array(8).fill(false), ...Array(5).fill(true)]);
});

test('an unchanged sync downloads nothing and touches no file', async () => {
  const { fake, sync, config } = await setUpSync();
  await sync();
  const before = (await listFiles(config)).files;
  fake.reset();
  let changes = 0;
  await sync({ onFilesChanged: () => changes++ });
  expect(fake.urls('raw')).toEqual([]);
  expect(changes).toBe(0);
  expect((await listFiles(config)).files).toEqual(before);
});

test('only what changed upstream or was damaged here is downloaded again', async () => {
  const { fake, sync, config, texts, published } = await setUpSync();
  await sync();
  fake.reset();
  fake.repo('poseidon/typhoon').files['CHANGES.md'] = 'new';
  fs.writeFileSync((await listFiles(config)).files[0].path, 'damaged');
  let changes = 0;
  await sync({ onFilesChanged: () => changes++ });
  expect(fake.urls('raw')).toHaveLength(2);
  expect(changes).toBe(2);
  expect(await texts()).toEqual({ ...published, 'typhoon/CHANGES.md': 'new' });
});

test('progress never goes back and ends at 1', async () => {
  const { sync } = await setUpSync();
  const seen: SyncProgress[] = [];
  await sync({ onProgress: (progress) => seen.push(progress) });
  const fractions = seen.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toMatchObject({ fraction: 1, downloaded: 13 });
});

test('a raw cache that lags the listing is bypassed, within 20 API requests even where all of it lags', async () => {
  const { fake, sync, texts, published } = await setUpSync();
  for (const repo of fake.repos.values()) for (const name of Object.keys(repo.files)) repo.cached[name] = 'stale';
  await sync();
  expect(await texts()).toEqual(published);
  expect(fake.urls('api').length).toBeLessThanOrEqual(20);
});

test('a renamed repository is followed', async () => {
  const { fake, sync, texts, published } = await setUpSync({ token: true });
  fake.rename('etcd-io/etcd', 'etcd-io/store');
  await sync();
  expect(await texts()).toEqual(published);
});

test('a file deleted upstream goes, but not half of a history at once', async () => {
  const { fake, sync, texts } = await setUpSync();
  await sync();
  delete fake.repo('kubernetes/kubernetes').files['CHANGELOG/CHANGELOG-1.9.md'];
  delete fake.repo('etcd-io/etcd').files['CHANGELOG/CHANGELOG-3.1.md'];
  await sync();
  const names = Object.keys(await texts());
  expect(names).not.toContain('kubernetes/CHANGELOG-1.9.md');
  expect(names).toContain('etcd/CHANGELOG-3.1.md');
});

test('a project has synced only once all of its sources have, and a retry asks only for the rest', async () => {
  const { fake, sync, status } = await setUpSync();
  fake.inject('raw', 'Teapots.md', faults.status(500));
  await sync();
  const first = await status('kubernetes');
  expect(first).toMatchObject({ lastSuccess: null, failure: { message: expect.stringContaining('Teapots.md') } });
  await sync();
  expect((await status('kubernetes'))?.failure?.since).toBe(first?.failure?.since);
  fake.reset();
  await sync({ onlyFailed: true });
  expect(fake.requests).toHaveLength(2);
  expect(await status('kubernetes')).toMatchObject({ lastSuccess: expect.any(String), failure: null });
});

test('a stopped sync is no failure and no success, and the next one resumes', async () => {
  const { fake, sync, status, texts, published } = await setUpSync();
  const stop = new AbortController();
  fake.inject('raw', 'CHANGELOG-1.10.md', () => stop.abort());
  expect((await sync({ signal: stop.signal })).failures).toEqual([]);
  expect(await status('kubernetes')).toMatchObject({ lastSuccess: null, failure: null });
  fake.reset();
  await sync();
  expect(fake.urls('raw').join()).not.toContain('CHANGELOG-1.11.md');
  expect(await texts()).toEqual(published);
});

test('with sync off GitHub is not asked, and only projects with downloads have a status', async () => {
  const { fake, sync, config, published } = await setUpSync();
  const off = { ...config, sync: false };
  expect((await listFiles(off)).synced).toEqual([]);
  await sync();
  const { files, synced } = await listFiles(off);
  expect(files.map(({ name }) => name).sort()).toEqual(Object.keys(published).sort());
  expect(synced).toHaveLength(4);
  fake.reset();
  config.sync = false;
  await sync();
  expect(fake.requests).toEqual([]);
});

test('the downloads of a dropped or re-pointed project are no longer listed', async () => {
  const { sync, dir, texts, status } = await setUpSync({ sources: '# nothing yet\n' });
  await sync();
  fs.writeFileSync(path.join(dir, 'sources.yaml'), 'etcd: off\ntyphoon: acme/typhoon\n');
  expect(Object.keys(await texts()).filter((name) => /^(etcd|typhoon)/.test(name))).toEqual([]);
  expect(await status('etcd')).toBeUndefined();
  expect(await status('typhoon')).toMatchObject({ lastSuccess: null });
});

test('any project: a file without an extension on a branch, and a folder', async () => {
  const sources = `${NO_BUILT_INS}kettle:\n  repo: acme/kettle\n  changelog: CHANGES\n  branch: release/1.x
urn:\n  repo: acme/urn\n  changelog: docs/release notes/\n`;
  const { fake, sync, config } = await setUpSync({ sources, token: true });
  Object.assign(fake.repo('acme/kettle'), { branch: 'release/1.x', private: true, files: { CHANGES: 'boiled' } });
  for (const name of ['v1 #2.MD', 'README.md', 'logo.png', 'old/v0.md']) {
    fake.repo('acme/urn').files[`docs/release notes/${name}`] = name;
  }
  expect((await sync()).failures).toEqual([]);
  expect((await listFiles(config)).files.map(({ url }) => url)).toEqual([
    'https://github.com/acme/kettle/blob/release/1.x/CHANGES',
    'https://github.com/acme/urn/blob/HEAD/docs/release%20notes/v1%20%232.MD',
  ]);
});

test('changelogs in other markup keep their extensions', async () => {
  const sources = `${NO_BUILT_INS}kettle: { repo: acme/kettle, changelog: CHANGES.rst }\nurn: { repo: acme/urn, changelog: logs }`;
  const { fake, sync, texts } = await setUpSync({ sources });
  fake.repo('acme/kettle').files['CHANGES.rst'] = 'boiled';
  for (const name of ['1.2.0.yaml', '1.1.0.adoc', 'sections.yaml']) fake.repo('acme/urn').files[`logs/${name}`] = name;
  expect((await sync()).failures).toEqual([]);
  expect(Object.keys(await texts()).sort()).toEqual(['kettle/CHANGES.rst', 'urn/1.1.0.adoc', 'urn/1.2.0.yaml']);
});

test('a folder that GitHub cannot list in full is refused, not half read', async () => {
  const { fake, sync } = await setUpSync({ sources: `${NO_BUILT_INS}urn: { repo: acme/urn, changelog: notes }` });
  for (let patch = 0; patch <= 1000; patch++) fake.repo('acme/urn').files[`notes/v1.0.${patch}.md`] = 'x';
  expect((await sync()).failures).toEqual([expect.stringContaining('1000 files or more')]);
});

test('a file over the size limit is named and not downloaded', async () => {
  const { fake, sync, texts, published } = await setUpSync();
  fake.repo('etcd-io/etcd').files['CHANGELOG/CHANGELOG-3.3.md'] = 'x'.repeat(11 * 1024 * 1024);
  expect((await sync()).failures).toEqual([
    'etcd-io/etcd/CHANGELOG: CHANGELOG-3.3.md: It is larger than the limit of 10 MB.',
  ]);
  expect(await texts()).toEqual(published);
});

test("a project's local notes take its repository from the sources file", async () => {
  const { config } = await setUpSync({ sources: 'ferry: acme/ferry\n' });
  for (const project of ['ferry', 'raft']) {
    fs.mkdirSync(path.join(config.notesDir, project));
    fs.writeFileSync(path.join(config.notesDir, project, 'CHANGELOG.md'), '');
  }
  expect((await listFiles(config)).files.map(({ repo }) => repo)).toEqual(['acme/ferry', null]);
});
