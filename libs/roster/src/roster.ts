import type { RosterProblem, SquadRole } from '@tradecraft/contracts';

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

export interface Roster {
  teams: RosterTeam[];
  /** In order of row. A roster with any must not be imported. */
  problems: RosterProblem[];
}
