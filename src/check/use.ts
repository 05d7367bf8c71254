import { lineCounter } from '../formats/line-counter.js';

/** What a manifest or configuration file says that it is. */
export interface ObjectType {
  apiVersion: string;
  kind: string | null;
}

/** The program that a setting is handed to. */
export interface Owner {
  /** As its binary is named. */
  program: string;
  /** It is part of a cluster's control plane, so its version follows the cluster's. */
  inControlPlane?: boolean;
}

/** Something that config relies on. A null owner means that the text names no program at all. */
export type Use = { line: number } & (
  | { kind: 'api'; type: ObjectType }
  | { kind: 'field'; type: ObjectType; path: readonly string[] }
  | { kind: 'flag'; name: string; owner: Owner | null; subcommand: readonly string[] }
  | { kind: 'command'; owner: Owner; subcommand: readonly string[] }
  | { kind: 'gate'; name: string; owner: Owner | null; value: boolean | null }
  /**
   * A label, annotation or taint. `alternatives` are the keys that would do in its place, as among tolerations;
   * `hasSibling` says that one of them is in the same domain.
   */
  | { kind: 'label'; name: string; alternatives?: ReadonlySet<string>; hasSibling?: boolean }
  | { kind: 'metric'; name: string }
  /** Named as the notes would: "ipvs mode", "gitRepo volume". */
  | { kind: 'feature'; name: string; owner: Owner }
);

/** Where the readers put what they find. */
export interface Collector {
  add(use: Use): void;
  /** Reads text that is held inside other config, such as a ConfigMap's file or a here-document. */
  embedded(text: Passage): void;
}

/** Text, and where it stands in its file. */
export interface Passage {
  text: string;
  line: number;
  /** Its line breaks are not the file's, so all of it is reported at `line`. */
  escaped?: boolean;
}

/** Gives the file's line at an offset of the passage. Offsets must be asked for in rising order. */
export function lineFinder({ text, line, escaped }: Passage): (offset: number) => number {
  return lineCounter(escaped ? '' : text, line);
}
