/** Who enters, is seeded and is ranked: a team, or a person. */
export type EntrantId = string;

/** Who sits down on one side of a match. */
export type SideId = string;

/** The other side of a bye, or a place in a bracket that nobody will reach. */
export const NOBODY = '-';

/** A match's home or away: a side, `NOBODY`, or null while it isn't known yet. */
export type Seat = SideId | null;

export const isSide = (seat: Seat | undefined): seat is SideId => typeof seat === 'string' && seat !== NOBODY;

/** `home` starts the first game. A bye has `NOBODY` away. */
export interface Pairing {
  home: SideId;
  away: SideId;
  /** In a mixer. */
  lineUps?: LineUps;
  isFinal?: true;
}

/** The people on a side. */
export interface LineUp {
  spymaster: EntrantId;
  operatives: EntrantId[];
}
export type LineUps = Record<'home' | 'away', LineUp>;

export const peopleIn = ({ spymaster, operatives }: LineUp): EntrantId[] => [spymaster, ...operatives];

export const peopleAt = (table: LineUps | undefined): EntrantId[] =>
  table ? [...peopleIn(table.home), ...peopleIn(table.away)] : [];

export function withPeople({ home, away }: LineUps, instead: (person: EntrantId) => EntrantId): LineUps {
  const changed = ({ spymaster, operatives }: LineUp) => ({
    spymaster: instead(spymaster),
    operatives: operatives.map(instead),
  });
  return { home: changed(home), away: changed(away) };
}
