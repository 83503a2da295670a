import { isCorrespondence, message, MODE_INFO } from '@tradecraft/contracts';
import { authorityOf } from '../authority';
import { inSeconds, isPubliclyTimed, liveQuestion, restartedDeadline, runningDeadline } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { seatOf, squadOf, type Playing } from '../game';
import type { GameState } from '../state';
import { ended } from '../turns/turn-rules';
import { barWhileStopped, type PlayingState } from './guards';
import { barFromPlace } from './seats';

export const resumed = (game: Playing, now: number): Fact => ({
  type: 'game-resumed',
  deadline: game.case ? null : restartedDeadline(game.turn, now),
});

/** A moderator's pause also takes over from an absence, which would have ended by itself. */
export function pause({ game }: PlayingState, { note }: CommandOf<'pause'>): GameDecision {
  if (game.pause?.reason === 'moderator') return refuse('paused');
  return accept({ type: 'game-paused', pause: { reason: 'moderator', deadline: null }, note });
}

export const resume = ({ game }: PlayingState, { now }: Context): GameDecision =>
  game.pause ? accept(resumed(game, now)) : refuse('not-paused');

export function pauseForAbsence(
  { game }: PlayingState,
  { team }: CommandOf<'pause-for-absence'>,
  { now }: Context,
) {
  const seconds = game.rules.absenceSeconds;
  if (seconds === null || isCorrespondence(game.rules) || game.absences.includes(team)) return accept();
  const absence = { reason: 'absence', team, deadline: inSeconds(now, seconds) } as const;
  return barWhileStopped(game) ?? accept({ type: 'game-paused', pause: absence });
}

export const endAbsence = (
  { game }: PlayingState,
  { team }: CommandOf<'end-absence'>,
  { now }: Context,
): GameDecision => (game.pause?.team === team ? accept(resumed(game, now)) : accept());

export function addTime({ game, secrets }: PlayingState, { seconds }: CommandOf<'add-time'>): GameDecision {
  const milliseconds = seconds * 1000;
  if (game.case || runningDeadline(game) !== null || game.turn.remaining !== null)
    return accept({ type: 'time-added', milliseconds, reason: 'moderator' });
  return secrets.question ? accept({ type: 'question-extended', milliseconds }) : refuse('no-clock');
}

/** A question that runs with no public clock is credited in private, or the credit would give it away. */
export function creditOutage(state: GameState, { milliseconds }: CommandOf<'credit-outage'>): GameDecision {
  if (milliseconds <= 0) return accept();
  if (isPubliclyTimed(state.game)) return accept({ type: 'time-added', milliseconds, reason: 'outage' });
  return liveQuestion(state) ? accept({ type: 'question-extended', milliseconds }) : accept();
}

export function substitute(state: PlayingState, change: CommandOf<'substitute'>): GameDecision {
  const { game } = state;
  const vacated = seatOf(game, change.out);
  if (!vacated) return refuse('not-seated', message('refusal.games.leaverNotSeated'));

  const { team, role } = vacated;
  const barred = barFromPlace(state, change.in, vacated);
  if (barred) return barred;
  if (seatOf(game, change.in)) return refuse('seat-taken', message('refusal.games.substituteSeated'));
  if (game.fixture && team && squadOf(game, change.in) !== team) return refuse('not-in-squad');
  const seat = { person: change.in, team, role };
  return accept({ type: 'player-substituted', out: change.out, seat, note: change.note });
}

export function adjudicate(
  { game }: GameState,
  { result, note, decidedBy }: Omit<CommandOf<'adjudicate'>, 'type'>,
): GameDecision {
  if (game.status === 'finished') return refuse('not-playing', message('refusal.games.onlyCorrectable'));
  return accept({ type: 'game-adjudicated', result, note, decidedBy }, ended(result));
}

/** A league redeals a void game by itself, so only a casual one is given its successor here. */
export function voidGame(
  state: GameState,
  { note, redeal }: CommandOf<'void-game'>,
  context: Context,
): GameDecision {
  const voided = adjudicate(state, { result: { winner: null, reason: 'void' }, note });
  if ('refusal' in voided || !redeal || state.game.fixture) return voided;
  return accept(...voided.events, { type: 'rematch-offered', game: context.newId() });
}

export function awardGame(
  state: GameState,
  { winner, note }: CommandOf<'award-game'>,
  { actor }: Context,
): GameDecision {
  if (!authorityOf(state.game, actor)) return refuse('not-moderator');
  if (!MODE_INFO[state.game.mode].competitive) return refuse('bad-winner');
  return adjudicate(state, { result: { winner, reason: 'awarded' }, note });
}
