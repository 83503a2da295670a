import { message } from '@tradecraft/contracts';
import { isSide, type SideId } from '../side';
import { clockChanged } from './clocks';
import type { CommandOf } from './commands';
import { closesOn, deadlinesOf, startsOf } from './deadlines';
import { changeResult } from './decide-results';
import { closeWindow } from './decide-windows';
import { type Ledger, refuse, type Verdict } from './ledger';
import { hasBegun, resultOf } from './result';
import { cancelGames } from './settle';
import { type Match, type MatchGame, matchOf, openGameOf } from './state';

/** Dealing takes a moment. Any longer, and the teams have had less than their grace period. */
const DEALING_MS = 5000;

/** Calls off the open game, so that the games so far decide. */
function endedOnScore(ledger: Ledger, match: Match) {
  const trial = ledger.fork();
  trial.add({ type: 'time-called', match: match.number, gameId: null });
  cancelGames(trial, match, 'open');
  const winner = resultOf(trial.tournament, matchOf(trial.tournament, match.number))?.winner ?? null;
  return { events: trial.events, winner };
}

export const endOnScore = (ledger: Ledger, match: Match): Verdict =>
  changeResult(ledger, match, endedOnScore(ledger, match).events, 'later');

/** A running game is ended by the game itself, and its result comes back as any other does. */
const stopPlay = (ledger: Ledger, match: Match, open: MatchGame): Verdict =>
  open.started
    ? ledger.add({ type: 'time-called', match: match.number, gameId: open.id })
    : endOnScore(ledger, match);

function wouldRewardAbsence(ledger: Ledger, match: Match, open: MatchGame, ready: SideId[]): boolean {
  const winner = open.started ? null : endedOnScore(ledger, match).winner;
  return winner !== null && !ready.includes(winner);
}

export const callTime = (ledger: Ledger, { match: number, ready = [] }: CommandOf<'call-time'>): Verdict =>
  ledger.onMatch(number, (match) => {
    const open = openGameOf(match);
    if (!open || !hasBegun(match)) return refuse('out-of-order', message('refusal.tournaments.notUnderWay'));
    if (match.timeCalled) return undefined;
    // With neither team ready, the organiser is the one who knows that both are there.
    if (ready.length > 0 && wouldRewardAbsence(ledger, match, open, ready))
      return refuse('out-of-order', message('refusal.tournaments.leaderNotReady'));
    return stopPlay(ledger, match, open);
  });

function forfeitAbsent(ledger: Ledger, match: Match, ready: SideId[]): Verdict {
  const absent = [match.home, match.away].filter(isSide).filter((side) => !ready.includes(side));
  if (absent.length === 0) return undefined;
  // Teams that both leave once time is up may well take the match to be over.
  if (absent.length === 2 && match.clock.timeUp)
    return ledger.add(clockChanged(match, { waits: 'unclaimed' }));
  const award = { kind: 'forfeit', absent, cause: 'no-show' } as const;
  return changeResult(ledger, match, [{ type: 'match-awarded', match: match.number, award }], 'later');
}

export const expire = (
  ledger: Ledger,
  { match: number, ready, gameId, dealtAt = 0 }: CommandOf<'expire'>,
): Verdict =>
  ledger.onMatch(number, (match) => {
    const open = openGameOf(match);
    // Who was ready for one game says nothing about the next.
    if (!open || (gameId ?? open.id) !== open.id) return undefined;
    const { forfeitAt, timeCapAt } = deadlinesOf(ledger.tournament, match);
    const hasPassed = (deadline: number | null) => deadline !== null && deadline <= ledger.context.now;

    const closesAt = closesOn(ledger.tournament, match);
    if (closesAt !== null && hasPassed(closesAt)) return closeWindow(ledger, match, closesAt);
    if (hasPassed(forfeitAt)) {
      const { graceFrom, capFrom } = startsOf(ledger.tournament, match, open);
      const late = dealtAt - graceFrom;
      return late > DEALING_MS
        ? ledger.add(clockChanged(match, { graceFrom: dealtAt, capFrom: capFrom + late }))
        : forfeitAbsent(ledger, match, ready);
    }
    if (!hasPassed(timeCapAt)) return undefined;
    return wouldRewardAbsence(ledger, match, open, ready)
      ? ledger.add(clockChanged(match, { timeUp: true }))
      : stopPlay(ledger, match, open);
  });
