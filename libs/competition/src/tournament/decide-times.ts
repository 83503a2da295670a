import { LEAGUE_LIMITS, message } from '@tradecraft/contracts';
import { breakOf, laterOnWall, wallDistance } from '../schedule';
import type { CommandOf } from './commands';
import { plan } from './decide-plan';
import { type Ledger, refuse, type Verdict } from './ledger';
import { hasBegun, isStalled, resultOf } from './result';
import { fixturesIn, plannedTime, roundMoved } from './round-times';
import { orderGame } from './settle';
import { type Match, openGameOf, stageOf } from './state';
import { windowNotice } from './window-clocks';
import { windowOfRound } from './windows';

export const PAST = refuse('time-in-past', message('refusal.tournaments.timePassed'));

export function onWaitingMatch(ledger: Ledger, number: number, decide: (match: Match) => Verdict): Verdict {
  return ledger.onMatch(number, (match) =>
    resultOf(ledger.tournament, match) || openGameOf(match)?.started
      ? refuse('match-under-way', message('refusal.tournaments.timeFixed'))
      : decide(match),
  );
}

/** A postponement is a break in the plan, so it reaches rounds and stages that aren't drawn, and can be taken out again. */
function postponeFrom(ledger: Ledger, { stage, round, startsAt }: CommandOf<'move-round'>): Verdict {
  const before = ledger.tournament;
  const { timeZone, stages } = before;
  const planned = plannedTime(before, stage, round);
  const present = stageOf(before, stage).rounds[round - 1]?.startsAt ?? Infinity;
  if (planned === null || startsAt <= present) return undefined;

  const length = wallDistance(present, startsAt, timeZone);
  const added = breakOf(planned, length, timeZone);
  if (added.until <= added.from) return undefined;
  const breaks = [...(before.plan.breaks ?? []), added];
  if (breaks.length > LEAGUE_LIMITS.breaks)
    return refuse(
      'impossible-format',
      message('refusal.arranging.tooManyBreaks', { most: LEAGUE_LIMITS.breaks }),
    );

  for (const [index, { rounds, setByHand }] of stages.entries()) {
    for (const [at, { startsAt: time }] of rounds.entries()) {
      const place = { stage: index + 1, round: at + 1 };
      const follows = place.stage > stage || (place.stage === stage && place.round > round);
      if (follows && time !== null && setByHand[place.round] === time)
        ledger.add(
          roundMoved(before, { ...place, startsAt: laterOnWall(time, length, timeZone), byHand: true }),
        );
    }
  }
  return plan(ledger, { type: 'plan', plan: { ...before.plan, breaks }, timeZone });
}

export function moveRound(ledger: Ledger, command: CommandOf<'move-round'>): Verdict {
  const { stage, round, startsAt } = command;
  const before = ledger.tournament;
  if (!ledger.tournament.stages[stage - 1]?.rounds[round - 1]) {
    return refuse('out-of-order', message('refusal.tournaments.notDrawn', { round, stage }));
  }
  if (startsAt < ledger.context.now) return PAST;
  const matches = fixturesIn(ledger.tournament, stage, round);
  if (matches.length > 0 && matches.every(hasBegun))
    return refuse('match-under-way', message('refusal.tournaments.roundBegun', { round }));

  const andLater = command.andLater ?? windowOfRound(before, command) !== undefined;
  const refusal = andLater ? postponeFrom(ledger, command) : undefined;
  if (refusal) return refusal;
  const followsPlan =
    ledger.tournament !== before &&
    stageOf(ledger.tournament, stage).rounds[round - 1]?.startsAt === startsAt;
  if (!followsPlan) ledger.add(roundMoved(ledger.tournament, { stage, round, startsAt, byHand: true }));
  return ledger.add(...windowNotice(before, ledger.tournament, ledger.context.now));
}

export const moveMatch = (ledger: Ledger, { match, startsAt }: CommandOf<'move-match'>): Verdict =>
  onWaitingMatch(ledger, match, () =>
    startsAt < ledger.context.now ? PAST : ledger.add({ type: 'match-moved', match, startsAt }),
  );

export const replayGame = (ledger: Ledger, { match: number }: CommandOf<'replay-game'>): Verdict =>
  ledger.onMatch(number, (match) =>
    isStalled(ledger.tournament, match)
      ? orderGame(ledger, match)
      : refuse('out-of-order', message('refusal.tournaments.notStalled')),
  );
