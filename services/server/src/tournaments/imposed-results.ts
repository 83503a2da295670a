// The results that a tournament's decisions give to its games.
import { type GameOutcome, matchOfGame, resultOf, type Tournament } from '@tradecraft/competition';
import { COLOURS, type Result } from '@tradecraft/contracts';
import { agentsLeft, type Game, otherTeam } from '@tradecraft/rules';

export const VOID: Result = { winner: null, reason: 'void' };

const colourOf = ({ fixture }: Game, team: string | null) =>
  COLOURS.find((colour) => fixture?.squads[colour].id === team) ?? null;

/** Level on agents left, the team that started has found one more. */
export function atTimeCap(game: Game): Result {
  const first = game.fixture?.first ?? 'red';
  const second = otherTeam(first);
  return { winner: agentsLeft(game, second) < agentsLeft(game, first) ? second : first, reason: 'time-cap' };
}

export function calledOff(game: Game, tournament: Tournament): Result {
  const match = matchOfGame(tournament, game.id);
  const result = match && resultOf(tournament, match);
  return result?.kind.endsWith('forfeit')
    ? { winner: colourOf(game, result.winner), reason: 'forfeit' }
    : VOID;
}

export const amended = (game: Game, outcome: GameOutcome | null): Result =>
  outcome?.kind === 'won' ? { winner: colourOf(game, outcome.winner), reason: 'amended' } : VOID;
