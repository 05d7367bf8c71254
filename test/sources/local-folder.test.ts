import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listLocalFolder } from '../../src/sources/local-folder.js';
import { readText } from '../../src/sources/read-text.js';
import { watchNotes } from '../../src/sources/watch.js';
import { folderWith } from '../support/folder.js';

function empty(...names: string[]) {
  return Object.fromEntries(names.map((name) => [name, '']));
}

function listed(dir: string) {
  return listLocalFolder(dir).files.map(({ name, project, role }) => `${name} ${project} ${role}`);
}

/** Lays a file out, or replaces it, as the kubelet does for a ConfigMap. */
function mountConfigMap(dir: string, stamp: string, text: string) {
  fs.mkdirSync(path.join(dir, stamp));
  fs.writeFileSync(path.join(dir, stamp, 'notes.md'), text);
  fs.symlinkSync(stamp, path.join(dir, '..data_tmp'));
  fs.renameSync(path.join(dir, '..data_tmp'), path.join(dir, '..data'));
  if (!fs.existsSync(path.join(dir, 'notes.md'))) fs.symlinkSync('..data/notes.md', path.join(dir, 'notes.md'));
}

describe('listing', () => {
  test('takes notes in any case of extension, with the project of their sub-folder', () => {
    const dir = folderWith({
      ...empty('A.MD', 'Cert Manager/deep/b.Txt', 'urn/CHANGELOG', 'urn/reference/c.json'),
      ...empty('Kubernetes/reference/eol.yaml', 'kubernetes/reference/feature-gates/X.md'),
      ...empty('.hidden.md', '.git/d.md', 'e.md~', '~$f.md', 'logo.png', 'urn/values.yaml', 'LICENSE'),
    });
    expect(listed(dir).sort()).toEqual([
      'A.MD null notes',
      'Cert Manager/deep/b.Txt cert-manager notes',
      'Kubernetes/reference/eol.yaml kubernetes reference',
      'kubernetes/reference/feature-gates/X.md kubernetes reference',
      'urn/CHANGELOG urn notes',
      'urn/reference/c.json urn notes',
    ]);
    expect(listLocalFolder(dir).problems).toEqual([]);
  });

  test('takes other markup, and YAML only where it is named as a changelog', () => {
    const taken = ['urn/1.2.0.yaml', 'urn/CHANGES.RST', 'urn/a.adoc', 'urn/changelog.yml', 'urn/v1.4.0/lid.yaml'];
    const dir = folderWith(empty(...taken, 'urn/helmrelease.yaml', 'urn/Cargo.toml', 'urn/v1.3.0.toml'));
    const { files, problems } = listLocalFolder(dir);
    expect(files.map(({ name }) => name)).toEqual(taken);
    expect(problems.map(({ file }) => file)).toEqual(['urn/v1.3.0.toml']);
  });

  test("lists a ConfigMap's file once", () => {
    const dir = folderWith();
    mountConfigMap(dir, '..2031_01', 'one');
    expect(listed(dir)).toEqual(['notes.md null notes']);
  });

  test('follows links to folders, each folder once and under its own name', () => {
    const dir = folderWith(empty('urn/a.md'));
    fs.symlinkSync('..', path.join(dir, 'urn/up'));
    fs.symlinkSync('urn', path.join(dir, 'alias'));
    fs.symlinkSync(folderWith(empty('b.md')), path.join(dir, 'kettle'));
    expect(listed(dir)).toEqual(['kettle/b.md kettle notes', 'urn/a.md urn notes']);
  });

  test('names what it cannot read and lists the rest', () => {
    const dir = folderWith(empty('good.md', 'notes.pdf'));
    execFileSync('mkfifo', [path.join(dir, 'pipe.md')]);
    fs.symlinkSync('nowhere', path.join(dir, 'broken.md'));
    fs.symlinkSync('loop.md', path.join(dir, 'loop.md'));
    expect(listed(dir)).toEqual(['good.md null notes']);
    expect(Object.fromEntries(listLocalFolder(dir).problems.map(({ file, message }) => [file, message]))).toEqual({
      'broken.md': 'Cannot be read: it does not exist.',
      'loop.md': 'Cannot be read: it is a link that leads back to itself.',
      'notes.pdf': 'This kind of document is not read. Save it as Markdown or text.',
      'pipe.md': 'Cannot be read: it is not a regular file.',
    });
  });

  test.each([
    ['missing', 'it does not exist'],
    ['a.md', 'it is not a folder'],
  ])('a notes folder %s is a problem that names the setting', (name, cause) => {
    const { files, problems } = listLocalFolder(path.join(folderWith(empty('a.md')), name));
    expect(files).toEqual([]);
    expect(problems[0].message).toBe(`The notes folder cannot be read: ${cause}. Check K8SNOTES_NOTES_DIR.`);
  });

  test('stays out of downloads that are kept inside it', () => {
    const dir = folderWith(empty('a.md', 'data/downloads/urn/b.md'));
    expect(listLocalFolder(dir, path.join(dir, 'data/downloads')).files).toHaveLength(1);
  });
});

describe('reading', () => {
  const read = (content: string | Buffer) => readText({ path: path.join(folderWith({ 'a.md': content }), 'a.md') });

  test('drops a byte order mark', () => expect(read('\ufeff# Çay')).toBe('# Çay'));

  test.each([
    [Buffer.from('\ufeff# Notes', 'utf16le'), 'Save it as UTF-8'],
    [Buffer.from('# Çay', 'latin1'), 'Save it as UTF-8'],
    [Buffer.alloc(10 * 1024 * 1024 + 1), 'larger than the limit of 10 MB'],
  ])('refuses with the cause (%#)', (content, message) => expect(() => read(content)).toThrow(message));
});

describe('watching', () => {
  function watchFor(dir: string, lookEveryMs = 600_000) {
    const onChange = vi.fn();
    onTestFinished(watchNotes(dir, onChange, lookEveryMs).stop);
    return async (change: () => void) => {
      onChange.mockClear();
      change();
      await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), { timeout: 20_000 });
    };
  }

  test('sees a file added in a new folder, edited and removed', async () => {
    const dir = folderWith();
    const seen = watchFor(dir);
    await seen(() => fs.writeFileSync(path.join(dir, 'top.md'), 'one'));
    await seen(() => fs.cpSync(folderWith({ 'a.md': 'one' }), path.join(dir, 'urn'), { recursive: true }));
    await seen(() => fs.appendFileSync(path.join(dir, 'urn/a.md'), 'two'));
    await seen(() => fs.rmSync(path.join(dir, 'urn/a.md')));
  });

  test('sees a ConfigMap being updated', async () => {
    const dir = folderWith();
    const seen = watchFor(dir);
    await seen(() => mountConfigMap(dir, '..2031_01', 'one'));
    await seen(() => mountConfigMap(dir, '..2031_02', 'three'));
  });

  test('sees a folder that appears only later', async () => {
    const dir = path.join(folderWith(), 'not/yet');
    await watchFor(dir, 50)(() => fs.cpSync(folderWith({ 'a.md': 'one' }), dir, { recursive: true }));
  });
});
