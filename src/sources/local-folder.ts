import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { codeOf } from '../errors.js';
import { diskCause } from './disk-errors.js';
import { hasDataExtension, isNotesFile, isOtherDocument, isVersionName } from './file-types.js';
import type { Listing } from './source.js';

/** Well above any notes folder; a home folder named by mistake is refused instead of crawled. */
const MAX_ENTRIES = 100_000;

/** Dot names cover `.git`, editors' swap files and the `..data` folders behind a mounted ConfigMap's links. */
export function isHidden(name: string): boolean {
  return /^(\.|~\$)/.test(name) || name === 'node_modules' || name === 'lost+found';
}

/** The notes and reference files under `root`, by name. `skipped` is a folder to stay out of. */
export function listLocalFolder(root: string, skipped?: string): Listing {
  const listing: Listing = { files: [], problems: [] };
  const visited = new Set<string>();
  // Links wait until last, so that a folder which is also linked to keeps its own name as its project.
  const folders: string[][] = [[]];
  const linkedFolders: string[][] = [];
  let entries = 0;

  for (let parts = folders.pop(); parts; parts = folders.pop() ?? linkedFolders.shift()) {
    const folder = path.join(root, ...parts);
    try {
      const real = realpathSync.native(folder);
      if (visited.has(real) || (folder === skipped && parts.length > 0)) continue;
      visited.add(real);
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (++entries > MAX_ENTRIES) return tooManyFiles(root);
        if (isHidden(entry.name)) continue;
        const entryParts = [...parts, entry.name];
        if (entry.isDirectory()) folders.push(entryParts);
        else if (entry.isSymbolicLink() && leadsToFolder(path.join(folder, entry.name))) linkedFolders.push(entryParts);
        else addFile(listing, root, entryParts);
      }
    } catch (error) {
      listing.problems.push(folderProblem(root, parts, error));
    }
  }
  listing.files.sort((a, b) => (a.name < b.name ? -1 : 1));
  return listing;
}

function leadsToFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory();
  } catch {
    // A broken link is reported as a file, if its name is that of one.
    return false;
  }
}

function addFile({ files, problems }: Listing, root: string, parts: string[]): void {
  const name = parts.join('/');
  const baseName = path.posix.basename(name);
  const role = /^kubernetes\/reference\//i.test(name) ? 'reference' : 'notes';
  if (isOtherDocument(baseName)) {
    problems.push({ file: name, message: 'This kind of document is not read. Save it as Markdown or text.' });
    return;
  }
  const isPartOfRelease = parts.length > 2 && isVersionName(parts.at(-2) ?? '') && hasDataExtension(baseName);
  if (!(role === 'reference' ? hasDataExtension(baseName) : isNotesFile(baseName) || isPartOfRelease)) return;
  const file = path.join(root, name);
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    const project = parts.length > 1 && parts[0] ? projectName(parts[0]) : null;
    const { size, mtimeMs: modifiedMs } = stats;
    files.push({ path: file, name, project, role, url: null, repo: null, size, modifiedMs });
  } catch (error) {
    problems.push({ file: name, message: `Cannot be read: ${diskCause(error)}.` });
  }
}

/** One lower-case word, so that it can be typed after `project:`. */
export function projectName(text: string): string {
  return text.normalize().trim().toLowerCase().replace(/\s+/g, '-');
}

function folderProblem(root: string, parts: string[], error: unknown): Listing['problems'][number] {
  if (parts.length > 0) return { file: parts.join('/'), message: `Cannot be read: ${diskCause(error)}.` };
  const cause = codeOf(error) === 'ENOTDIR' ? 'it is not a folder' : diskCause(error);
  return { file: root, message: `The notes folder cannot be read: ${cause}. Check K8SNOTES_NOTES_DIR.` };
}

function tooManyFiles(root: string): Listing {
  const message = `The notes folder holds over ${MAX_ENTRIES.toLocaleString('en')} files. Check K8SNOTES_NOTES_DIR.`;
  return { files: [], problems: [{ file: root, message }] };
}
