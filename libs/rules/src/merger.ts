import type { Game, Squad } from './game';

/** One person turns out to be another: all that `from` is and knows in a game passes to `into`. */
export interface Merger {
  from: string;
  into: string;
}

/** An id is opaque and means the same wherever it stands, so these two need no list of the fields that hold one. */
export const mentions = (value: object, person: string): boolean =>
  JSON.stringify(value).includes(JSON.stringify(person));

export const renamed = <Value extends object>(value: Value, { from, into }: Merger): Value =>
  JSON.parse(JSON.stringify(value), (_key, part: unknown) => (part === from ? into : part)) as Value;

/** Cards and clues are people's text, in which nothing is an id. */
export const withoutText = (game: Game): Game => ({ ...game, cards: [], clues: [] });

const withoutRepeats = (squad: Squad): Squad => ({
  ...squad,
  members: [...new Set(squad.members)],
  captains: [...new Set(squad.captains)],
});

export function mergedGame(game: Game, merger: Merger): Game {
  const merged = { ...renamed(withoutText(game), merger), cards: game.cards, clues: game.clues };
  if (!merged.fixture) return merged;
  const { red, blue } = merged.fixture.squads;
  const squads = { red: withoutRepeats(red), blue: withoutRepeats(blue) };
  return { ...merged, fixture: { ...merged.fixture, squads } };
}
