import { seedTeams } from '../pairing/seeding';
import type { Seat, TeamId } from '../seat';
import { qualifiersOf } from '../standings/qualifiers';
import type { CommandOf } from './commands';
import { drawStage, plannedTime, reseedStage } from './draw';
import { type Ledger, type Refusal, refuse, type Verdict } from './ledger';
import { planProblem } from './plan-check';
import { hasDraft, nextStep, publishedRounds, unfinishedMatches } from './progress';
import { hasBegun } from './result';
import { matchesOf, planOf, stageOf, type Tournament } from './state';
import { swissField } from './swiss-round';

/** Tells the organiser what has to happen first. */
function notYet(tournament: Tournament): Refusal {
  const next = nextStep(tournament);
  switch (next.step) {
    case 'none':
      return refuse('tournament-over', 'The tournament has finished.');
    case 'start-stage':
      return refuse('out-of-order', `The next step is to start stage ${next.stage}.`);
    case 'pair-round':
      return refuse('out-of-order', `The next step is to pair round ${next.round}.`);
    case 'publish-round':
      return refuse('out-of-order', `The next step is to publish round ${next.round}.`);
    case 'too-few-teams':
      return refuse(
        'too-few-teams',
        'Fewer than two teams are left, so there is nothing to pair. Enter more teams, shorten the stage or cancel the tournament.',
      );
    case 'await-results': {
      const count = unfinishedMatches(tournament, next.stage).length;
      return refuse(
        'results-missing',
        `${count === 1 ? '1 match has' : `${count} matches have`} no result yet.`,
      );
    }
  }
}

export function startStage(ledger: Ledger, { stage, ratings }: CommandOf<'start-stage'>): Verdict {
  const { tournament } = ledger;
  if (stage <= tournament.stages.length) return undefined;
  const next = nextStep(tournament);
  if (next.step !== 'start-stage' || next.stage !== stage) return notYet(tournament);

  const { plan, entrants } = tournament;
  const absent = stage === 1 && plan.checkIn ? entrants.filter(({ checkedIn }) => !checkedIn) : [];
  const present = entrants.filter((entrant) => !absent.includes(entrant)).map(({ team }) => team);
  const seeds =
    stage === 1
      ? seedTeams(plan.seeding, present, ratings, ledger.context.random)
      : qualifiersOf(tournament, stage - 1);

  const problem = planProblem(plan, seeds.length, stage);
  if (problem) {
    return refuse(
      'impossible-format',
      absent.length > 0 ? `${problem} Not checked in: ${absent.length}.` : problem,
    );
  }
  for (const { team } of absent) ledger.add({ type: 'team-removed', team });
  return drawStage(ledger, stage, seeds);
}

/** Why this Swiss round can't be paired now, if so. A draft may be paired again. */
export function pairingRefusal(tournament: Tournament, round: number): Verdict {
  const next = nextStep(tournament);
  const isDue =
    (next.step === 'pair-round' || hasDraft(tournament)) && 'round' in next && next.round === round;
  return isDue ? undefined : notYet(tournament);
}

export function pairRound(ledger: Ledger, { round, field, pairings }: CommandOf<'pair-round'>): Verdict {
  const { tournament } = ledger;
  const refusal = pairingRefusal(tournament, round);
  if (refusal) return refusal;
  if (JSON.stringify(field) !== JSON.stringify(swissField(tournament))) {
    return refuse('out-of-order', 'The teams or their results changed during pairing. Pair the round again.');
  }
  return ledger.add({
    type: 'round-paired',
    round,
    pairings,
    startsAt: plannedTime(tournament, tournament.stages.length, round),
  });
}

/** Two teams trade places: in a Swiss draft, or in the draw of a stage that has no round published. */
export function swapTeams(ledger: Ledger, { teams: [a, b] }: CommandOf<'swap-teams'>): Verdict {
  const { tournament } = ledger;
  const stage = tournament.stages.length;
  if (stage === 0) return notYet(tournament);
  const { seeds, rounds } = stageOf(tournament, stage);
  const swapped = (team: Seat) => (team === a ? b : team === b ? a : team) as TeamId;
  const notBothIn = (teams: readonly Seat[]) => a === b || !teams.includes(a) || !teams.includes(b);
  const pickTwo = refuse('not-entered', 'Pick two different teams of this round.');

  if (hasDraft(tournament)) {
    const draft = matchesOf(tournament, stage, rounds.length);
    if (
      notBothIn(
        draft.flatMap(({ home, away }) => [home, away]).filter((team) => seeds.includes(team as TeamId)),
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
  if (isUnderWay || planOf(tournament, stage).format === 'swiss') {
    return refuse('out-of-order', 'Teams can be swapped only in a draw that is not published yet.');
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
