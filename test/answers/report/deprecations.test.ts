import { describe, expect, it } from 'vitest';
import { answerTo, pinned } from '../../support/asking.js';
import { catalogOf } from '../../support/catalog.js';
import { ask, itemsWith, linesOf, prsOf } from './fixture.js';

describe('deprecations', () => {
  it('lists one release’s, removals first', () => {
    const answer = ask('deprecations 1.51');
    expect(answer.text).toBe('Kubernetes v1.51: 1 removal, 3 deprecations');
    expect(prsOf(answer)).toEqual([510, 511, 512, 513]);
    expect(linesOf(answer)[0]).toMatch(/^Removed · .*--echo-chamber/);
  });

  it('gives the latest word on each', () => {
    const lines = linesOf(ask('deprecations 1.51')).join('\n');
    expect(lines).toMatch(/--hum.*removed in 1\.52/);
    expect(lines).toMatch(/--chirp.*deprecation withdrawn in 1\.52/);
  });

  it('is of the latest minor by default', () => {
    expect(ask('deprecations').text).toBe('Kubernetes v1.53: no deprecations or removals');
    expect(ask('deprecations etcd').text).toBe('etcd v3.9: 1 removal');
  });

  it.each([
    'deprecations since 1.51',
    'deprecations since:1.51',
    'deprecations 1.51+',
    'deprecations after 1.50',
    'deprecations 1.51-1.53',
    'what was deprecated between 1.51 and 1.53?',
  ])('reads a range from “%s”', (text) => expect(ask(text).text).toMatch(/^Kubernetes v1\.51 to v1\.53: /));

  it('pages a long list, and offers all of it as a checklist', () => {
    const answer = ask('deprecations since 1.50');
    expect(answer.nextPage).toBe(1);
    expect(itemsWith(answer, '--drone')).toMatchObject([{ step: 'v1.50', group: 'Nodes' }]);
    expect(ask('deprecations 1.50').document).toBeUndefined();
  });

  it('offers a search that works, for a project whose releases go by date', () => {
    const catalog = catalogOf({ 'ferry/CHANGELOG.md': '## Release 2024-03-09\n- Deprecate the `--oars` flag' });
    const search = answerTo(catalog, 'deprecations ferry').text.replace(/.*ask: /, '');
    expect(answerTo(catalog, search).shown).toContain('ferry 2024-03-09 · deprecation');
  });

  it('applies filters', () => {
    expect(prsOf(ask('what was removed in 1.51?'))).toEqual([511]);
    expect(prsOf(ask('kubelet deprecations in 1.51'))).toEqual([510, 512, 513]);
  });

  it('narrows to a kind of subject', () => {
    expect(prsOf(ask('which flags were removed in 1.52?'))).toEqual([521]);
    expect(prsOf(ask('removed feature gates in 1.52'))).toEqual([523, 524]);
    expect(ask('what API versions were removed in 1.52?').text).toBe('Kubernetes v1.52 · APIs · removal: 2 removals');
  });

  it('gives the announcements for a release that is not indexed', () => {
    const answer = ask('deprecations 1.54');
    expect(answer.text).toMatch(/^Kubernetes v1\.54 is not indexed.*1 announced removal$/);
    expect(prsOf(answer)).toEqual([512]);
  });

  it('says where the channel’s pin stands, and folds a managed control plane', () => {
    expect(linesOf(ask('deprecations 1.52', pinned('1.50'))).at(-1)).toMatch(/runs v1\.50; “upgrade 1\.52”/);
    expect(linesOf(ask('deprecations 1.50', pinned('1.51'))).at(-1)).toMatch(/runs v1\.51, so all this applies/);
    expect(prsOf(ask('deprecations 1.51', { ...pinned('1.50'), managed: true }))).toEqual([510, 512, 513]);
  });
});
