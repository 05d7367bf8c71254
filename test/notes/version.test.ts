import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  compareVersions,
  isWithin,
  nextMinor,
  normalizeVersion,
  withoutDistribution,
} from '../../src/notes/version.js';

it.each([
  ['v1.33.2', '1.33.2'],
  ['V1.33', '1.33'],
  ['1.33.x', '1.33'],
  ['1.35.0-RC.1', '1.35.0-rc.1'],
  ['1', null],
  ['1.2.3.4', null],
  ['v1beta1', null],
])('reads %s as %s', (typed, version) => {
  expect(normalizeVersion(typed)).toBe(version);
});

it('sorts by number, with pre-releases before their final', () => {
  const ordered = ['1.9.0', '1.10.0-alpha.2', '1.10.0-alpha.10', '1.10.0-rc.0', '1.10.0', '1.10.11', '2.0.0'];
  expect(ordered.toReversed().sort(compareVersions)).toEqual(ordered);
});

it('keeps 1.3 apart from 1.30', () => {
  expect(isWithin('1.30.1', '1.3')).toBe(false);
  expect(isWithin('1.30.0-rc.1', '1.30.0')).toBe(true);
  expect(nextMinor('1.9.4')).toBe('1.10');
});

it('orders any names consistently, and normalises once for all', () => {
  const name = fc.oneof(fc.stringMatching(/^v?\d{1,2}\.\d{1,2}(\.\d(-(rc|alpha)\.\d{1,2})?)?$/), fc.string());
  const property = fc.property(name, name, name, (a, b, c) => {
    expect(Math.sign(compareVersions(a, b)) + Math.sign(compareVersions(b, a))).toBe(0);
    if (compareVersions(a, b) <= 0 && compareVersions(b, c) <= 0) expect(compareVersions(a, c)).toBeLessThanOrEqual(0);
    const normal = normalizeVersion(a);
    if (normal) expect(normalizeVersion(normal)).toBe(normal);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it.each([
  ['1.33.2-eks-4096722', '1.33.2'],
  ['1.33.2-1.1', '1.33.2'],
  ['1.33.2-150500.1.1', '1.33.2'],
  ['1.30.1-1.35', ''],
  ['1.30-1.35', ''],
])('takes %s, less its distribution, for %j', (text, version) => {
  expect(withoutDistribution(text)).toBe(version);
});
