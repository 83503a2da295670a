import { type Message, message } from '@tradecraft/contracts';
import { pairingField } from '../formats';
import { draftTables } from '../mixer/decide-people';
import { seedEntrants } from '../pairing/seeding';
import { same } from '../same';
import type { Seat, EntrantId } from '../side';
import { qualifiersOf } from '../standings/qualifiers';
import type { CommandOf } from './commands';
import { drawStage, reseedStage } from './draw';
import { type Ledger, type Refusal, refuse, type Verdict } from './ledger';
import { planProblem } from './plan-check';
import { hasDraft, nextStep, publishedRounds, unfinishedMatches } from './progress';
import { hasBegun } from './result';
import { orderProblem, timeToDraw } from './round-times';
import { matchesOf, mixesPeople, pairsEachRound, planOf, stageOf, type Tournament } from './state';

/** Tells the organiser what has to happen first. */
function notYet(tournament: Tournament): Refusal {
  const next = nextStep(tournament);
  switch (next.step) {
    case 'none':
      return refuse('tournament-over', message('refusal.tournaments.finished'));
    case 'start-stage':
      return refuse('out-of-order', message('refusal.tournaments.startStageFirst', { stage: next.stage }));
    case 'pair-round':
      return refuse('out-of-order', message('refusal.tournaments.pairRoundFirst', { round: next.round }));
    case 'publish-round':
      return refuse('out-of-order', message('refusal.tournaments.publishRoundFirst', { round: next.round }));
    case 'too-few-teams':
      return refuse('too-few-teams', message('refusal.tournaments.nothingToPair'));
    case 'await-results': {
      const count = unfinishedMatches(tournament, next.stage).length;
      return refuse('results-missing', message('refusal.tournaments.resultsMissing', { count }));
    }
  }
}

/** Why so many entrants can't start the stage, if so. Only now is it certain how many rounds the first one takes. */
export const startProblem = (tournament: Tournament, stage: number, entrants: number): Message | undefined =>
  planProblem(tournament.plan, entrants, stage) ??
  (stage === 1 ? orderProblem(tournament, entrants) : undefined);

export function startStage(ledger: Ledger, { stage, ratings }: CommandOf<'start-stage'>): Verdict {
  const { tournament } = ledger;
  if (stage <= tournament.stages.length) return undefined;
  const next = nextStep(tournament);
  if (next.step !== 'start-stage' || next.stage !== stage) return notYet(tournament);

  const { plan, entrants } = tournament;
  const absent = stage === 1 && plan.checkIn ? entrants.filter(({ checkedIn }) => !checkedIn) : [];
  const present = entrants.filter((entrant) => !absent.includes(entrant)).map(({ id }) => id);
  const seeds =
    stage === 1
      ? seedEntrants(plan.seeding, present, ratings, ledger.context.random)
      : qualifiersOf(tournament, stage - 1);

  const problem = startProblem(tournament, stage, seeds.length);
  if (problem) {
    return refuse(
      'impossible-format',
      absent.length > 0
        ? message('refusal.tournaments.notCheckedIn', { problem, count: absent.length })
        : problem,
    );
  }
  for (const { id } of absent) ledger.add({ type: 'team-removed', team: id });
  return drawStage(ledger, stage, seeds);
}

/** Why this round can't be paired now, if so. A draft may be paired again. */
export function pairingRefusal(tournament: Tournament, round: number): Verdict {
  const next = nextStep(tournament);
  const isDue =
    (next.step === 'pair-round' || hasDraft(tournament)) && 'round' in next && next.round === round;
  return isDue ? undefined : notYet(tournament);
}

export function pairRound(ledger: Ledger, command: CommandOf<'pair-round'>): Verdict {
  const { round, field, pairings } = command;
  const { tournament } = ledger;
  const refusal = pairingRefusal(tournament, round);
  if (refusal) return refusal;
  if (mixesPeople(tournament.plan)) return draftTables(ledger, command);
  if (!same(field, pairingField(tournament))) {
    return refuse('out-of-order', message('refusal.tournaments.changedDuringPairing'));
  }
  return ledger.add({
    type: 'round-paired',
    round,
    pairings,
    startsAt: timeToDraw(tournament, tournament.stages.length, round),
  });
}

/** Two teams trade places: in a draft, or in the draw of a stage that has no round published. */
export function swapTeams(ledger: Ledger, { teams: [a, b] }: CommandOf<'swap-teams'>): Verdict {
  const { tournament } = ledger;
  const stage = tournament.stages.length;
  if (stage === 0) return notYet(tournament);
  const { seeds, rounds } = stageOf(tournament, stage);
  const swapped = (team: Seat) => (team === a ? b : team === b ? a : team) as EntrantId;
  const notBothIn = (teams: readonly Seat[]) => a === b || !teams.includes(a) || !teams.includes(b);
  const pickTwo = refuse('not-entered', message('refusal.tournaments.pickTwo'));

  if (hasDraft(tournament)) {
    const draft = matchesOf(tournament, stage, rounds.length);
    if (
      notBothIn(
        draft.flatMap(({ home, away }) => [home, away]).filter((team) => seeds.includes(team as EntrantId)),
      )
    )
      return pickTwo;
    const pairings = draft.map(({ home, away }) => ({ home: swapped(home), away: swapped(away) }));
    return ledger.add({
      type: 'round-paired',
      round: rounds.length,
      startsAt: rounds.at(-1)?.startsAt ?? null,
      pairings,
    });
  }
  const isUnderWay = publishedRounds(tournament, stage) > 0 || matchesOf(tournament, stage).some(hasBegun);
  if (isUnderWay || pairsEachRound(planOf(tournament, stage))) {
    return refuse('out-of-order', message('refusal.tournaments.tooLateToSwap'));
  }
  return notBothIn(seeds) ? pickTwo : reseedStage(ledger, stage, seeds.map(swapped));
}

export function publishRound(ledger: Ledger, { stage, round }: CommandOf<'publish-round'>): Verdict {
  const { tournament } = ledger;
  if (tournament.stages[stage - 1]?.rounds[round - 1]?.publishedAt != null) return undefined;
  const next = nextStep(tournament);
  if (next.step !== 'publish-round' || next.stage !== stage || next.round !== round)
    return notYet(tournament);
  return ledger.add({ type: 'round-published', round, at: ledger.context.now });
}
