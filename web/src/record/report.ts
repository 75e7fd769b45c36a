/** What `python/checking.py` says of a record. Places count UTF-16 units, as the editor does. */

export interface Report {
  verdict: "valid" | "incomplete" | "invalid" | "unreadable";
  summary: string;
  format: string | null;
  games: number;
  /** The first game that is worth the card table. */
  gameWithCards: number | null;
  facts: Record<string, string[]>;
  findings: Finding[];
  omitted: number;
  hasStandings: boolean;
}

export interface Place {
  line: number;
  from: number;
  to: number;
}

export interface Finding {
  code: string;
  severity: "error" | "warning";
  message: string;
  help: string;
  moment: string;
  cell: string;
  place: Place | null;
  /** Its game, and its index among that game's findings. */
  onTable: { game: number; finding: number } | null;
  excerpt: { before: string; marked: string; after: string } | null;
  figures: Record<string, string[]>;
  related: { message: string; place: Place | null }[];
}

export interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** `rules` are all that are then chosen. One with neither `edits` nor `rules` has to be made by hand. */
export interface Repair {
  message: string;
  edits: Edit[];
  rules: Record<string, string>;
}
