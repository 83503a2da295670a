import { message } from '@tradecraft/contracts';
import { isSide } from '../side';
import type { CommandOf } from './commands';
import { changeResult } from './decide-results';
import { type Ledger, refuse, type Verdict } from './ledger';
import { deadlinesOf } from './progress';
import { hasBegun, isStalled, resultOf } from './result';
import { cancelGames, orderGame } from './settle';
import { type Match, openGameOf, hasSide } from './state';

const NOT_IN_MATCH = refuse('not-in-match', message('refusal.tournaments.notInMatch'));
const PAST = refuse('time-in-past', message('refusal.tournaments.timePassed'));

function onWaitingMatch(ledger: Ledger, number: number, decide: (match: Match) => Verdict): Verdict {
  return ledger.onMatch(number, (match) =>
    resultOf(ledger.tournament, match) || openGameOf(match)?.started
      ? refuse('match-under-way', message('refusal.tournaments.timeFixed'))
      : decide(match),
  );
}

export function moveRound(ledger: Ledger, { stage, round, startsAt }: CommandOf<'move-round'>): Verdict {
  if (!ledger.tournament.stages[stage - 1]?.rounds[round - 1]) {
    return refuse('out-of-order', message('refusal.tournaments.notDrawn', { round, stage }));
  }
  return startsAt < ledger.context.now ? PAST : ledger.add({ type: 'round-moved', stage, round, startsAt });
}

export const moveMatch = (ledger: Ledger, { match, startsAt }: CommandOf<'move-match'>): Verdict =>
  onWaitingMatch(ledger, match, () =>
    startsAt < ledger.context.now ? PAST : ledger.add({ type: 'match-moved', match, startsAt }),
  );

export const proposeTime = (
  ledger: Ledger,
  { match: number, by, startsAt }: CommandOf<'propose-time'>,
): Verdict =>
  onWaitingMatch(ledger, number, (match) => {
    if (!hasSide(match, by)) return NOT_IN_MATCH;
    return startsAt < ledger.context.now
      ? PAST
      : ledger.add({ type: 'time-proposed', match: number, by, startsAt });
  });

/** The answer names the time that it is about, so it never accepts a newer proposal unseen. */
export const answerProposal = (
  ledger: Ledger,
  { match: number, by, startsAt, accept }: CommandOf<'answer-proposal'>,
): Verdict =>
  onWaitingMatch(ledger, number, (match) => {
    if (!hasSide(match, by)) return NOT_IN_MATCH;
    if (match.proposal?.startsAt !== startsAt)
      return refuse('no-such-proposal', message('refusal.tournaments.notProposed'));
    if (!accept) return ledger.add({ type: 'proposal-dropped', match: number });
    if (match.proposal.by === by)
      return refuse('no-such-proposal', message('refusal.tournaments.ownProposal'));
    return startsAt < ledger.context.now
      ? PAST
      : ledger.add({ type: 'match-moved', match: number, startsAt });
  });

/** A running game is ended by the game itself, and its result comes back as any other does. */
export const callTime = (ledger: Ledger, { match: number }: { match: number }): Verdict =>
  ledger.onMatch(number, (match) => {
    const game = openGameOf(match);
    if (!game || !hasBegun(match)) return refuse('out-of-order', message('refusal.tournaments.notUnderWay'));
    if (match.timeCalled) return undefined;
    const called = ledger.fork();
    called.add({ type: 'time-called', match: number, gameId: game.started ? game.id : null });
    if (!game.started) cancelGames(called, match, 'open');
    return changeResult(ledger, match, called.events, 'later');
  });

export const expire = (ledger: Ledger, { match: number, ready }: CommandOf<'expire'>): Verdict =>
  ledger.onMatch(number, (match) => {
    const { forfeitAt, timeCapAt } = deadlinesOf(ledger.tournament, match);
    const hasPassed = (deadline: number | null) => deadline !== null && deadline <= ledger.context.now;
    if (!hasPassed(forfeitAt))
      return hasPassed(timeCapAt) && hasBegun(match) ? callTime(ledger, { match: number }) : undefined;

    const absent = [match.home, match.away].filter(isSide).filter((side) => !ready.includes(side));
    if (absent.length === 0) return undefined;
    const award = { kind: 'forfeit', absent, cause: 'no-show' } as const;
    return changeResult(ledger, match, [{ type: 'match-awarded', match: number, award }], 'later');
  });

export const replayGame = (ledger: Ledger, { match: number }: CommandOf<'replay-game'>): Verdict =>
  ledger.onMatch(number, (match) =>
    isStalled(ledger.tournament, match)
      ? orderGame(ledger, match)
      : refuse('out-of-order', message('refusal.tournaments.notStalled')),
  );
