import { message } from '@tradecraft/contracts';
import type { CommandOf } from './commands';
import { type Ledger, refuse, type Verdict } from './ledger';
import { hasBegun, isStalled, resultOf } from './result';
import { fixturesIn, roundMoved } from './round-times';
import { orderGame } from './settle';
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
  if (startsAt < ledger.context.now) return PAST;
  const matches = fixturesIn(ledger.tournament, stage, round);
  if (matches.length > 0 && matches.every(hasBegun))
    return refuse('match-under-way', message('refusal.tournaments.roundBegun', { round }));
  return ledger.add(roundMoved(ledger.tournament, { stage, round, startsAt, byHand: true }));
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

export const replayGame = (ledger: Ledger, { match: number }: CommandOf<'replay-game'>): Verdict =>
  ledger.onMatch(number, (match) =>
    isStalled(ledger.tournament, match)
      ? orderGame(ledger, match)
      : refuse('out-of-order', message('refusal.tournaments.notStalled')),
  );
