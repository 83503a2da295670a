import { message, MODE_INFO, type Result } from '@tradecraft/contracts';
import { inSeconds } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { isPlayer, openAppeal, seatOf, squadOf } from '../game';
import type { GameState } from '../state';
import { barClaimed, barFromAppeal } from './cases';

export function fileAppeal(
  { game }: GameState,
  { clue, note }: CommandOf<'file-appeal'>,
  { actor, now }: Context,
) {
  const seat = seatOf(game, actor.id);
  const team = seat && isPlayer(seat) ? seat.team : squadOf(game, actor.id);
  if (team === undefined) return refuse('not-seated', message('refusal.games.appealByPlayers'));
  if (game.endedAt === undefined) return refuse('not-finished');

  const hours = game.rules.appealHours;
  if (hours === null) return refuse('appeal-closed', message('refusal.games.noAppeals'));
  if (now > inSeconds(game.endedAt, hours * 3600)) {
    return refuse('appeal-closed', message('refusal.games.appealTooLate', { hours }));
  }
  if (openAppeal(game)) return refuse('appeal-closed', message('refusal.games.appealOpen'));
  if (game.appeals.some((appeal) => appeal.team === team)) {
    return refuse('appeal-closed', message('refusal.games.alreadyAppealed'));
  }
  if (clue !== undefined && !game.clues.some(({ turn }) => turn === clue)) return refuse('no-clue');
  return accept({ type: 'appeal-filed', team, clue, note });
}

export function decideAppeal(
  state: GameState,
  decision: CommandOf<'decide-appeal'>,
  { actor }: Context,
): GameDecision {
  const { outcome, winner, note } = decision;
  const barred =
    barFromAppeal(state, actor) ?? (openAppeal(state.game) ? barClaimed(state, actor) : refuse('no-appeal'));
  if (barred) return barred;

  const decided: Fact = { type: 'appeal-decided', outcome, note };
  const correctTo = (result: Result) => accept({ type: 'result-corrected', result }, decided);
  if (outcome === 'uphold') return accept(decided);
  if (outcome === 'void') return correctTo({ winner: null, reason: 'void' });
  if (!winner || !MODE_INFO[state.game.mode].competitive) return refuse('bad-winner');
  return correctTo({ winner, reason: 'amended' });
}

export function correctResult(
  { game }: GameState,
  { result, note }: CommandOf<'correct-result'>,
): GameDecision {
  return game.result ? accept({ type: 'result-corrected', result, note }) : refuse('not-finished');
}
