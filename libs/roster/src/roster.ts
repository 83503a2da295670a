import type { ColumnUse, FileAccount, FileQuery, LeftOut, Message, SquadRole } from '@tradecraft/contracts';

export interface RosterPlayer {
  row: number;
  name: string;
  email?: string;
  role: SquadRole;
}

export interface RosterTeam {
  name: string;
  row: number;
  players: RosterPlayer[];
}

export interface RowMessage {
  /** 0 for the file as a whole. */
  row: number;
  message: Message;
}

/** What is found while a roster is read. */
export interface Findings {
  /** A roster with any must not be imported. */
  problems: RowMessage[];
  /** Guesses that the organiser should look at. */
  notes: RowMessage[];
  leftOut: LeftOut[];
}

export interface RosterOptions extends FileQuery {
  /** What each column holds, from the left. Where one is not given, its heading decides. */
  columns?: readonly (ColumnUse | undefined)[];
  /** 0 if there are no headings. */
  headingRow?: number;
}

export interface Roster extends Findings, FileAccount {
  teams: RosterTeam[];
  headingRow: number;
  columns: { heading: string; use: ColumnUse; sample: string; of?: number }[];
}
