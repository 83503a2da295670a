import { message, type StagePlan, type TournamentPlan } from '@tradecraft/contracts';
import { formatOf } from '../formats';
import { same } from '../same';
import { fairNotice, limitsLifted } from './clocks';
import type { CommandOf } from './commands';
import { discardDraft } from './draw';
import { type Ledger, refuse, type Verdict } from './ledger';
import { planProblem } from './plan-check';
import { publishedRounds, statusOf } from './progress';
import { orderProblem, roundChanges, roundMoved } from './round-times';
import { cancelGames } from './settle';
import { pairsEachRound, planOf, type Tournament } from './state';
import { windowNotice } from './window-clocks';

const LABELS = { name: null, schedule: null };
const SCORING = { scoring: null, tieBreaks: null, advance: null, rounds: null, sideSize: null, final: null };

/** What can't change once a stage has begun. Once the next has begun too, neither can what decided its teams. */
const fixedPart = (stage: StagePlan | undefined, isPast: boolean) => ({
  ...stage,
  ...LABELS,
  ...(isPast ? {} : SCORING),
});

const pairingPart = ({ plan, stages }: Tournament) => [
  plan.forbiddenPairs,
  fixedPart(plan.stages[stages.length - 1], true),
];

const schedulesOf = ({ plan }: Tournament) => [plan.stages.map(({ schedule }) => schedule), plan.breaks];

const completed = (plan: TournamentPlan, former: TournamentPlan): TournamentPlan => ({
  ...plan,
  stages: plan.stages.map((stage, index) => formatOf(stage).complete?.(stage, former.stages[index]) ?? stage),
});

function begunStagesRefusal(tournament: Tournament, { stages }: TournamentPlan): Verdict {
  const current = tournament.stages.length;
  for (let stage = 1; stage <= current; stage++) {
    const next = stages[stage - 1];
    if (!same(fixedPart(next, stage < current), fixedPart(planOf(tournament, stage), stage < current)))
      return refuse('already-started', message('refusal.tournaments.formatFixed', { stage }));
    const count = publishedRounds(tournament, stage);
    if (next && pairsEachRound(next) && next.rounds < count)
      return refuse('impossible-format', message('refusal.tournaments.roundsPublished', { count }));
  }
  return undefined;
}

export function plan(ledger: Ledger, command: CommandOf<'plan'>): Verdict {
  const before = ledger.tournament;
  const { now } = ledger.context;
  const plan = completed(command.plan, before.plan);
  const problem = planProblem(plan);
  const refusal = problem ? refuse('impossible-format', problem) : begunStagesRefusal(before, plan);
  if (refusal) return refusal;

  ledger.add({ type: 'tournament-planned', plan, timeZone: command.timeZone });
  if (!same(pairingPart(before), pairingPart(ledger.tournament))) discardDraft(ledger);

  const isRescheduled = !same(schedulesOf(before), schedulesOf(ledger.tournament));
  for (const { stage, round, planned, kept } of roundChanges(before, ledger.tournament, now)) {
    if (kept === 'announced' && planned !== null && isRescheduled)
      return refuse('time-in-past', message('refusal.tournaments.roundInPast', { round }));
    if (!kept) ledger.add(roundMoved(ledger.tournament, { stage, round, startsAt: planned, byHand: false }));
  }

  // A league's new time zone is never refused, and an order that was wrong already blocks no other change.
  const disorder = !same(plan, before.plan) && orderProblem(ledger.tournament);
  if (disorder && (isRescheduled || !orderProblem(before))) return refuse('impossible-format', disorder);
  ledger.add(...fairNotice(before, ledger.tournament, now), ...limitsLifted(ledger.tournament));
  return ledger.add(...windowNotice(before, ledger.tournament, now));
}

export function cancel(ledger: Ledger): Verdict {
  if (statusOf(ledger.tournament) === 'finished')
    return refuse('tournament-over', message('refusal.tournaments.finished'));
  for (const match of ledger.tournament.matches) cancelGames(ledger, match, 'open');
  return ledger.add({ type: 'tournament-cancelled' });
}

/** It ends the stream first, so that nobody can start a tournament while it is being deleted. */
export function discard(ledger: Ledger): Verdict {
  const { stages, cancelled } = ledger.tournament;
  if (stages.length > 0) return refuse('already-started', message('refusal.tournaments.tooLateToDelete'));
  return cancelled ? undefined : cancel(ledger);
}
