import { message, MODE_INFO, type Result } from '@tradecraft/contracts';
import { appealDeadline } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { isPlayer, openAppeal, seatOf, squadOf } from '../game';
import type { GameState } from '../state';
import { barClaimed, barFromAppeal } from './cases';

export function fileAppeal(
  { game }: GameState,
  { clue, note, lost = 0 }: CommandOf<'file-appeal'>,
  { actor, now }: Context,
) {
  const seat = seatOf(game, actor.id);
  const team = seat && isPlayer(seat) ? seat.team : squadOf(game, actor.id);
  if (team === undefined) return refuse('not-seated', message('refusal.games.appealByPlayers'));
  if (game.endedAt === undefined) return refuse('not-finished');

  const hours = game.rules.appealHours;
  if (hours === null) return refuse('appeal-closed', message('refusal.games.noAppeals'));
  if (openAppeal(game)) return refuse('appeal-closed', message('refusal.games.appealOpen'));
  if (now >= (appealDeadline(game, lost) ?? 0)) {
    return refuse('appeal-closed', message('refusal.games.appealTooLate', { hours }));
  }
  if (game.appeals.some((appeal) => appeal.team === team)) {
    return refuse('appeal-closed', message('refusal.games.alreadyAppealed'));
  }
  if (clue !== undefined && !game.clues.some(({ turn }) => turn === clue)) return refuse('no-clue');
  return accept({ type: 'appeal-filed', team, clue, note });
}

export const standsAs = (present: Result | undefined, { winner, reason }: Result) =>
  winner === null ? present?.reason === reason : present?.winner === winner;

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
  const correctTo = (result: Result) =>
    // The server itself only plays back what a record says was decided.
    actor.authority !== 'system' && standsAs(state.game.result, result)
      ? refuse('same-result')
      : accept({ type: 'result-corrected', result }, decided);
  if (outcome === 'uphold') return accept(decided);
  if (outcome === 'void') return correctTo({ winner: null, reason: 'void' });
  if (!winner || !MODE_INFO[state.game.mode].competitive) return refuse('bad-winner');
  return correctTo({ winner, reason: 'amended' });
}

export function correctResult(
  { game }: GameState,
  { result, note, decidedBy }: CommandOf<'correct-result'>,
): GameDecision {
  return game.result ? accept({ type: 'result-corrected', result, note, decidedBy }) : refuse('not-finished');
}
