import type { HistoryIndex } from '../lifecycle/history-index.js';
import type { Impact } from '../lifecycle/impact/impact.js';
import type { Note, Release } from '../notes/note.js';
import type { Reference } from '../notes/reference.js';
import type { SearchIndex } from '../search/search-index.js';
import type { FileProblem, SyncStatus } from '../sources/source.js';

export interface ProjectSummary {
  name: string;
  notes: number;
  /** How many of those are starter summaries. */
  summaries: number;
  /** Its notes give PR numbers, but nothing shows the repository that they would link to. */
  lacksRepo: boolean;
  /** The releases that are indexed in full, oldest first. */
  releases: Release[];
  /** The newest stable one of those. */
  latest: string | null;
}

/** What the main thread knows of the catalog. */
export interface CatalogSummary {
  projects: ProjectSummary[];
  problems: FileProblem[];
  /** The state of the downloads when its files were listed; a project that is only local has none. */
  synced: SyncStatus[];
}

/** Everything that answers are made from. It never changes; a newer one replaces it whole. */
export interface Catalog {
  notes: readonly Note[];
  histories: HistoryIndex;
  /** By position, for the notes that an upgrader may have to read. */
  impacts: ReadonlyMap<number, Impact>;
  search: SearchIndex;
  reference: Reference;
  summary: CatalogSummary;
}
