import type { RatedSide } from '@tradecraft/competition';
import { type Colour, isInvalidClue } from '@tradecraft/contracts';
import type { Fixture, Game, GameEvent } from '@tradecraft/rules';

export const NO_PLAY = { clues: 0, guesses: 0, agents: 0, assassins: 0, invalidClues: 0 };
export const NO_GAMES = { games: 0, wins: 0, ...NO_PLAY };

export type Play = typeof NO_PLAY;
export type Tally = typeof NO_GAMES;

/** One team's part in a game. */
export interface Side extends RatedSide {
  play: Play;
}

export const withGame = (tally: Tally, play: Play, won: boolean): Tally => ({
  games: tally.games + 1,
  wins: tally.wins + Number(won),
  clues: tally.clues + play.clues,
  guesses: tally.guesses + play.guesses,
  agents: tally.agents + play.agents,
  assassins: tally.assassins + play.assassins,
  invalidClues: tally.invalidClues + play.invalidClues,
});

function playOf(game: Game, colour: Colour): Play {
  const clues = game.clues.filter(({ team }) => team === colour);
  const guesses = clues.flatMap((clue) => clue.guesses);
  return {
    clues: clues.length,
    guesses: guesses.length,
    agents: guesses.filter(({ identity }) => identity === colour).length,
    assassins: guesses.filter(({ identity }) => identity === 'assassin').length,
    invalidClues: clues.filter(isInvalidClue).length,
  };
}

/** Who gave each clue, as they are known at the end. */
function giversIn(events: readonly GameEvent[]): (string | null)[] {
  let givers: (string | null)[] = [];
  for (const event of events) {
    if (event.type === 'clue-given') givers.push(event.giver);
    if (event.type === 'people-merged')
      givers = givers.map((giver) => (giver === event.from ? event.into : giver));
  }
  return givers;
}

/** Two rivals who were merged afterwards. Nobody is rated against themselves, so only the teams are. */
function hasOneOnBothSides({ seats, formerSeats }: Game): boolean {
  const held = [...seats, ...formerSeats].filter(({ team }) => team !== null);
  return held.some((seat) => held.some(({ person, team }) => person === seat.person && team !== seat.team));
}

/** After a substitution: the spymaster who gave most clues, or else the earlier, and every operative. */
function lineUpOf(game: Game, colour: Colour, events: readonly GameEvent[]): Side['lineUp'] {
  const seats = [...game.formerSeats, ...game.seats].filter(({ team, bot }) => team === colour && !bot);
  const whoSatAs = (wanted: string) => [
    ...new Set(seats.filter(({ role }) => role === wanted).map(({ person }) => person)),
  ];
  const givers = giversIn(events);
  const cluesBy = (person: string) => givers.filter((giver) => giver === person).length;

  const [spymaster] = whoSatAs('spymaster').sort((one, other) => cluesBy(other) - cluesBy(one));
  const operatives = whoSatAs('operative').filter((person) => person !== spymaster);
  return spymaster ? { spymaster, operatives } : undefined;
}

export function sidesOf(game: Game, { squads }: Fixture, events: readonly GameEvent[]): [Side, Side] {
  const side = (colour: Colour): Side => ({
    team: squads[colour].id,
    mixed: squads[colour].mixed,
    lineUp: hasOneOnBothSides(game) ? undefined : lineUpOf(game, colour, events),
    play: playOf(game, colour),
  });
  return [side('red'), side('blue')];
}
