import type { Subject } from '../../notes/statement.js';
import type { Name } from './names.js';
import type { Owner } from './places.js';
import type { Noun } from './vocabulary.js';

/** What a phrase is about. */
export interface Topic {
  subjects: Subject[];
  /** Users would miss it, whether or not it has a name: "two deprecated flags", but not "a log line". */
  notable: boolean;
}

/** A clause's topic, with the text that may name its successor. */
export interface Mention {
  topic: Topic;
  text: string;
}

export const NOTHING: Topic = { subjects: [], notable: false };

/** What the rest of the note tells about a phrase. */
export interface Setting {
  names: readonly Name[];
  /** The programs that the note or its sentence is about; one without a name if it names none. */
  owners: Owner[];
  /** The note's releases, oldest first. */
  releases: readonly string[];
  /** Otherwise, what happened "in Kubernetes 1.27" is not this project's doing. */
  sharesKubernetesReleases: boolean;
  /** A bare `snake_case` name is a metric here, and not a variable. */
  speaksOfMetrics: boolean;
  /** Plain words may name a feature, since the verb or the heading shows that something is ending. */
  isEnding: boolean;
  /** The noun of a lead-in, for the bare names listed under it. */
  noun?: Noun | null;
  /** Its fields are those of a new API version or of a metric, so none of them is anyone's loss. */
  listsParts?: boolean;
}
