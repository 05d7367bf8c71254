import { expect, it } from 'vitest';
import type { Note } from '../../src/notes/note.js';
import { read, said } from './support.js';

const FERRY: Partial<Note> = { project: 'ferry', kind: 'other', releases: ['1.2.0'] };
const lifecycle = (text: string, fields: Partial<Note> = {}) => read(text, { ...FERRY, ...fields }).lifecycle;

it.each([
  'Add the `engine` field, which deprecates `oars`.',
  "Starting with 2.0, we're marking the rowing commands as **deprecated**.",
  'This release marks the deprecation of the old pier.',
  'The advice against oars has been raised to a deprecation warning.',
  '**Deprecation:** the rope ferry',
  'The east pier will be retired on 15 July 2031.',
  'Starting on 5 May, 2031, wooden hulls will no longer be supported.',
  'This is the last version of Ferry for which macOS 10.13 is supported.',
  'This is the last release to support Kubernetes 1.21.',
  '`ferry row` has been superseded and will go away soon',
])('takes %j for a deprecation', (text) => {
  expect(lifecycle(text)).toBe('deprecated');
});

it.each([
  "Don't deprecate oars yet",
  'Fix the suite, change deprecated base image',
  'Pods will be removed in the next reconcile loop',
  'Add a `--deprecate` flag',
  'Log deprecation warning only when old flags are set',
  'Built with Go 1.15, which deprecates common names.',
  'Revert "Deprecate oars"',
])('takes %j for none', (text) => {
  expect(lifecycle(text)).toBeNull();
});

it('takes the title of a bug report for no deprecation', () => {
  expect(lifecycle('MAINTAINER is deprecated, now using LABEL', { kind: 'bug' })).toBeNull();
  expect(lifecycle('`--oars` is deprecated; use `--engine` instead', { kind: 'bug' })).toBe('deprecated');
});

it("does not date a project's own history by what happened in Kubernetes", () => {
  const text = 'Read the new annotation, since the `acme.io/hints` annotation has been deprecated in Kubernetes 1.27.';
  expect(said(text, FERRY)).toEqual([]);
  expect(lifecycle(text)).toBeNull();
  expect(said('The `--oars` flag is deprecated, as PSP was removed in Kubernetes 1.25.', FERRY)).toEqual([
    'deprecated flag --oars',
  ]);
});

it.each<[string, Partial<Note>]>([
  ['The `tide` template function has been removed. It was deprecated with a warning since v0.9.', { urgent: true }],
  ['Python 2 is at its end. The Ferry client has dropped support for Python 2.', {}],
  ['**Rope ferry removed**\n\nIt was deprecated long ago.', {}],
  ['Ferry has officially dropped support for Python 3.7', { kind: 'deprecation' }],
])('takes %j for a removal', (text, fields) => {
  expect(lifecycle(text, fields)).toBe('removed');
});
