import { refuse, type Context, type GameDecision } from '../decision';
import { holdsKey, seatOf, type Phase, type Playing, type Seat } from '../game';
import type { GameState } from '../state';
import type { Table } from '../turns/turn-rules';
import { guesses, mayMove, teamToAct } from '../turns/whose-move';

export type PlayingState = GameState<Playing>;

export const tableOf = ({ game, secrets }: PlayingState, now: number): Table => ({
  game,
  key: secrets.key,
  now,
});

export function barWhileStopped(game: Playing): GameDecision | undefined {
  if (game.case) return refuse('under-review');
  return game.pause ? refuse('paused') : undefined;
}

/** Lets a move through only from a seat that is on turn, in the turn that the sender saw. */
export function onMove(
  game: Playing,
  move: { turn: number; phases: Phase[] },
  { actor }: Context,
  decide: (seat: Seat) => GameDecision,
): GameDecision {
  const seat = seatOf(game, actor.id);
  if (!seat) return refuse('not-seated');
  const isGuess = move.phases.includes('guess');
  if (!(isGuess ? guesses(seat) : holdsKey(seat))) return refuse('not-your-role');
  if (move.turn !== game.turn.number) return refuse('stale-turn');

  const stopped = barWhileStopped(game);
  if (stopped) return stopped;
  if (!move.phases.includes(game.turn.phase)) {
    return refuse((seat.team ?? teamToAct(game)) === teamToAct(game) ? 'wrong-phase' : 'not-your-turn');
  }
  return mayMove(game, seat) ? decide(seat) : refuse('not-your-turn');
}

export function barFromCard(game: Playing, card: number): GameDecision | undefined {
  if (card >= game.cards.length) return refuse('no-such-card');
  return game.revealed[card] ? refuse('already-covered') : undefined;
}
