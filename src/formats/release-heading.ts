import { normalizeVersion } from '../notes/version.js';
import { cutDate } from './dates.js';
import { CHANGE_VERB } from './plain.js';

export interface ReleaseHeading {
  /** Some projects ship two versions at once. Empty under a plain "Unreleased". */
  versions: string[];
  date: string | null;
  unreleased: boolean;
  /** The product that it names before its version, as in "Helm v3.2.0"; it may be another project's. */
  product: string | null;
  /** Words follow its version, as in "v2.0.0 Autumn edition"; they may as well make it a sentence. */
  titled: boolean;
}

const VERSION =
  /v?(\d{1,6}\.\d{1,6}(?:\.\d{1,8}){0,2})(?:(?:[-._]?(?=alpha|beta|rc|pre|dev|[ab]\d)|-(?=[a-z]|\d{1,3}(?![\d-])))([a-z\d]{1,20}(?:[.-][a-z\d]{1,20}){0,4}))?(?:\+[\w.]{1,30})?(?!\w|\.[\dx])/i;
const TAG = new RegExp(`^(?:(?!v\\d)@?[a-z][\\w./-]{0,60}?[-@/_])?${VERSION.source}`, 'i');
const LEAD =
  /^(?:(?:major )?changes (?:between|from) .{1,40}? (?:and|to) |(?:\w+ ){1,2}(?:changes|notes|highlights) (?:for|in|of) (?=(?:version )?v?\d+\.\d+\.\d)(?:version )?|(?:release notes|change ?log|changes|highlights|what['’]s new|new|announcing)(?: for| in| of| with|:| [-–—])? |(?:release|version|ver\.?):? )/i;
const PRODUCT = /^([a-z][\w-]*(?:\.[a-z]+)?(?: [a-z][\w-]*){0,3}?)(?: version| release)?(?::| [-–—])? (?=v?\d)/i;
const NO_PRODUCT = /\b(?:since|from|to|for|in|of|on|with|before|after|and|or|than|step)\b/i;
/** In `1.22-NOTES` this is no pre-release. */
const KIND_OF_PAGE = /(?<=\d)(?:[-_](?:release|rel|notes|relnotes|change(?:log|s)|news|announcement|highlights))+$/i;
const UNRELEASED =
  /^(?:un-?released|latest|current|upcoming|pending|main|master|head|tip|(?:in )?development|dev|not yet released|v?next|na|tb[acd])$/;
const SERIAL =
  /^(?:(?:[\w-]+ ){0,3}(?:release|version):? )?(?:v?(20\d\d-?[01]\d-?[0-3]\d)|(?:v|(?<= ))(\d{1,6}))(?:$| [-–—(])/i;
/** These mark a final release, not one before it. */
const FINAL = /^(?:ga|final|release|stable|lts)$/i;
const DATE_FIRST =
  /^(\d{4}[-/]\d\d[-/]\d\d|[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d? [a-z]{3,9},? \d{4})[\s,:(–—-]+(?:version |release )?([^)]+)/i;
const NOT_OUT = /\b(?:unreleased|tb[acd]|in progress|in development|not yet released|upcoming|pending|yyyy|xx)\b/i;
const AFTER_VERSION =
  /^(?:$|[-–—:(/|,"“<~]|(?:alpha|beta|stable|lts|ga|enterprise|yanked|released?|notes|draft|changelog|change notes|on|\s)+(?:$|[-–—:(]))/i;

function versionOf([, numbers = '', suffix = '']: RegExpExecArray): string {
  const prerelease = FINAL.test(suffix) ? '' : suffix;
  const full = prerelease ? `${numbers}${/^\d+\.\d+$/.test(numbers) ? '.0' : ''}-${prerelease}` : numbers;
  // Calendar versions keep their zeros: 24.04 is not 24.4.
  return /\.0\d/.test(numbers) ? full : (normalizeVersion(full) ?? full);
}

/** The version in a tag or a file name, without any prefix: `controller-v1.2.0`. */
export function findVersion(text: string): string | null {
  const match = VERSION.exec(text.replace(KIND_OF_PAGE, ''));
  return match && versionOf(match);
}

/** "Release 2025-05-19", "v20240213" or "Version 42". */
export function readSerialHeading(words: string): ReleaseHeading | null {
  const [, day, serial = day] = SERIAL.exec(words.replace(/[[\]]/g, '')) ?? [];
  if (!serial) return null;
  return { versions: [serial], date: cutDate(day ?? words).date, unreleased: false, product: null, titled: false };
}

/** What a heading, given as plain words, says of its release; null if it opens none. */
export function readReleaseHeading(words: string): ReleaseHeading | null {
  if (words.length > 160) return null;
  let rest = words.replace(/[[\]]/g, '').trim().replace(LEAD, '');
  const names = rest.toLowerCase().replace(/ (?:changes|release|version)$|^[\w-]+ version |n\/a/g, '');
  const isUnreleased = names.split(/ ?[/()] ?/).every((name) => !name || UNRELEASED.test(name)) && /[a-z]/.test(names);
  if (isUnreleased || /^unreleased \(\D+\)$/.test(names)) {
    return { versions: [], date: null, unreleased: true, product: null, titled: false };
  }
  const dateFirst = DATE_FIRST.exec(rest);
  if (dateFirst) rest = `${dateFirst[2]} (${dateFirst[1]})`;
  const product = PRODUCT.exec(rest);
  if (product) {
    if (NO_PRODUCT.test(product[0]) || (CHANGE_VERB.test(product[0]) && product[1]?.includes(' '))) return null;
    rest = rest.slice(product[0].length);
  }
  const versions: string[] = [];
  for (let tag = TAG.exec(rest); tag; ) {
    versions.push(versionOf(tag));
    rest = rest.slice(tag[0].length);
    const next = rest.replace(/^ ?(?:[/,&]|and) ?/, '');
    tag = next === rest || cutDate(next.slice(0, 10)).date ? null : TAG.exec(next);
    if (tag) rest = next;
  }
  if (!versions.length || /^ ?(?:->|→|[-–] ?v\d)/.test(rest)) return null;
  const dated = cutDate(rest);
  const unreleased = NOT_OUT.test(dated.rest);
  const titled = !unreleased && !AFTER_VERSION.test(dated.rest.trim());
  if (titled && /^ (?:to|and|or)\b/.test(rest)) return null;
  return {
    versions,
    date: unreleased ? null : dated.date,
    unreleased,
    product: product?.[1]?.toLowerCase() ?? null,
    titled,
  };
}
