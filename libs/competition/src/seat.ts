export type TeamId = string;

/** The other side of a bye, or a place in a bracket that no team will reach. */
export const NOBODY = '-';

/** A team, `NOBODY`, or null while it isn't known yet. */
export type Seat = TeamId | null;

export const isTeam = (seat: Seat | undefined): seat is TeamId => typeof seat === 'string' && seat !== NOBODY;

/** `home` starts the first game. A bye has `NOBODY` away. */
export interface Pairing {
  home: TeamId;
  away: TeamId;
}
