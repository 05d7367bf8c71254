import { MEGABYTE } from '../units.js';

/** Twenty times the size of a whole Kubernetes minor's changelog. */
export const MAX_FILE_BYTES = 10 * MEGABYTE;
export const TOO_LARGE = `larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`;

const NOTES_EXTENSION = /\.(md|markdown|mdx|rst|adoc|asciidoc|txt|text|json)$/i;
const BARE_CHANGELOG = /^(change-?log|changes|news|history|releases?|release[-_]?notes)([-_]v?\d[\d.]*)?$/i;
const YAML_EXTENSION = /\.ya?ml$/i;
const OTHER_DOCUMENT = /\.(html?|pdf|docx?|odt|rtf)$/i;

export function isNotesFile(name: string): boolean {
  return NOTES_EXTENSION.test(name) || BARE_CHANGELOG.test(name) || isNamedAsChangelog(name, YAML_EXTENSION);
}

/** Most files of these types are configuration, so only its name can show that one is a changelog. */
function isNamedAsChangelog(name: string, extension: RegExp): boolean {
  const stem = name.replace(extension, '');
  return stem !== name && (BARE_CHANGELOG.test(stem) || isVersionName(stem));
}

export function isVersionName(name: string): boolean {
  return /^v?\d+\.\d+[\w.-]*$/i.test(name);
}

/** Whether a name ends as those of notes and reference data do. */
export function hasDataExtension(name: string): boolean {
  return NOTES_EXTENSION.test(name) || YAML_EXTENSION.test(name);
}

/** Whether someone who saved this among their notes would expect it to be read, though it cannot be. */
export function isOtherDocument(name: string): boolean {
  return OTHER_DOCUMENT.test(name) || isNamedAsChangelog(name, /\.(toml|cue|xml|csv)$/i);
}
