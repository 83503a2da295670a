import { LEAGUE_LIMITS, message, type StagePlan } from '@tradecraft/contracts';
import { formatOf } from '../formats';
import type { CommandOf } from './commands';
import { plannedTime } from './draw';
import { type Ledger, refuse, type Verdict } from './ledger';
import { planProblem } from './plan-check';
import { hasDraft, publishedRounds, statusOf } from './progress';
import { cancelGames } from './settle';
import { entrantOf, pairsEachRound, planOf, type Tournament } from './state';

const NOT_ENTERED = refuse('not-entered', message('refusal.tournaments.notEntered'));
const HAS_STARTED = refuse('already-started', message('refusal.tournaments.started'));

/** A draft was paired from facts that have just changed. */
export function discardDraft(ledger: Ledger): undefined {
  if (hasDraft(ledger.tournament)) ledger.add({ type: 'draft-discarded' });
}

/** What can't change once a stage has begun. Once the next has begun too, neither can what decided its teams. */
function fixedPart(stage: StagePlan | undefined, isPast: boolean): string {
  const open = ['name', 'schedule', ...(isPast ? [] : ['scoring', 'tieBreaks', 'advance', 'rounds'])];
  const sorted = (part: object) => Object.entries(part).sort(([a], [b]) => a.localeCompare(b));
  return JSON.stringify(
    sorted(stage ?? {}).filter(([key]) => !open.includes(key)),
    (_, value: unknown) =>
      value && typeof value === 'object' && !Array.isArray(value) ? sorted(value) : value,
  );
}

export function plan(ledger: Ledger, { plan, timeZone }: CommandOf<'plan'>): Verdict {
  const before = ledger.tournament;
  const problem = planProblem(plan);
  if (problem) return refuse('impossible-format', problem);

  const current = before.stages.length;
  for (let stage = 1; stage <= current; stage++) {
    const next = plan.stages[stage - 1];
    if (fixedPart(next, stage < current) !== fixedPart(planOf(before, stage), stage < current)) {
      return refuse('already-started', message('refusal.tournaments.formatFixed', { stage }));
    }
    const published = publishedRounds(before, stage);
    if (next && pairsEachRound(next) && next.rounds < published) {
      return refuse(
        'impossible-format',
        message('refusal.tournaments.roundsPublished', { count: published }),
      );
    }
  }

  const changesPairing = ({ plan }: Tournament) =>
    JSON.stringify([plan.forbiddenPairs, plan.stages[current - 1]]);
  ledger.add({ type: 'tournament-planned', plan, timeZone });
  if (changesPairing(before) !== changesPairing(ledger.tournament)) discardDraft(ledger);
  before.stages.at(-1)?.rounds.forEach(({ publishedAt }, index) => {
    const startsAt = plannedTime(ledger.tournament, current, index + 1);
    const isDrawn = ledger.tournament.stages.at(-1)?.rounds[index];
    if (isDrawn && publishedAt === null && startsAt !== plannedTime(before, current, index + 1)) {
      ledger.add({ type: 'round-moved', stage: current, round: index + 1, startsAt });
    }
  });
  return undefined;
}

export function cancel(ledger: Ledger): Verdict {
  if (statusOf(ledger.tournament) === 'finished')
    return refuse('tournament-over', message('refusal.tournaments.finished'));
  for (const match of ledger.tournament.matches) cancelGames(ledger, match, 'open');
  return ledger.add({ type: 'tournament-cancelled' });
}

export function enterTeams(ledger: Ledger, command: CommandOf<'enter-teams'>): Verdict {
  const { tournament } = ledger;
  const teams = [...new Set(command.teams)].filter((team) => !entrantOf(tournament, team));
  if (teams.length === 0) return undefined;
  if (tournament.entrants.length + teams.length > LEAGUE_LIMITS.entrants) {
    return refuse(
      'too-many-teams',
      message('refusal.tournaments.tooManyTeams', { most: LEAGUE_LIMITS.entrants }),
    );
  }
  if (tournament.stages.length > 0) {
    const first = planOf(tournament, 1);
    if (!pairsEachRound(first) || publishedRounds(tournament, 1) >= first.rounds) {
      return refuse('already-started', message('refusal.tournaments.tooLateToEnter'));
    }
  }
  discardDraft(ledger);
  return ledger.add({ type: 'teams-entered', teams });
}

export function orderSeeds(ledger: Ledger, { teams }: CommandOf<'order-seeds'>): Verdict {
  const { stages, entrants, plan, timeZone } = ledger.tournament;
  if (stages.length > 0) return HAS_STARTED;
  if (teams.length !== entrants.length || !entrants.every(({ id }) => teams.includes(id))) {
    return refuse('not-entered', message('refusal.tournaments.listEveryTeam'));
  }
  if (plan.seeding !== 'manual')
    ledger.add({ type: 'tournament-planned', plan: { ...plan, seeding: 'manual' }, timeZone });
  return ledger.add({ type: 'entrants-ordered', teams });
}

export function checkIn(ledger: Ledger, { team, checkedIn }: CommandOf<'check-in'>): Verdict {
  const entrant = entrantOf(ledger.tournament, team);
  if (!entrant) return NOT_ENTERED;
  if (ledger.tournament.stages.length > 0) return HAS_STARTED;
  return entrant.checkedIn === checkedIn
    ? undefined
    : ledger.add({ type: 'check-in-changed', team, checkedIn });
}

export function withdraw(ledger: Ledger, { team }: CommandOf<'withdraw'>): Verdict {
  const { tournament } = ledger;
  const entrant = entrantOf(tournament, team);
  if (!entrant) return NOT_ENTERED;
  if (entrant.withdrawal) return undefined;
  if (tournament.stages.length === 0) return ledger.add({ type: 'team-removed', team });
  if (statusOf(tournament) === 'finished')
    return refuse('tournament-over', message('refusal.tournaments.finished'));

  const struck = formatOf(planOf(tournament, tournament.stages.length)).strikes?.(tournament, team) ?? false;
  discardDraft(ledger);
  return ledger.add({ type: 'team-withdrew', team, struck });
}
