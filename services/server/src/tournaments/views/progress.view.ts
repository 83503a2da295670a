import {
  isStageOver,
  isStalled,
  type Match,
  matchesOf,
  nextStep,
  NOBODY,
  planOf,
  planProblem,
  plannedTime,
  publishedRounds,
  qualifiersOf,
  resultOf,
  stageOf,
  standingsOf,
  statusOf,
  type Tournament,
  unfinishedMatches,
} from '@tradecraft/competition';
import type { NextStepView, RoundSummary, StageSummary, TournamentSummary } from '@tradecraft/contracts';
import type { NamedTournament } from './named-tournament';
import { roundName, stageName } from './titles';

export const needsOrganiser = (tournament: Tournament, match: Match) =>
  !tournament.cancelled && (match.hold?.awaitsChoice === true || isStalled(tournament, match));

function roundSummaries(tournament: Tournament, stage: number): RoundSummary[] {
  const isSwiss = planOf(tournament, stage).format === 'swiss';
  return stageOf(tournament, stage).rounds.map(({ startsAt, publishedAt }, index) => {
    const matches = matchesOf(tournament, stage, index + 1).filter(
      ({ home, away }) => home !== NOBODY && away !== NOBODY,
    );
    const finished = matches.filter((match) => resultOf(tournament, match)).length;
    const waiting = publishedAt === null ? 'scheduled' : 'running';
    return {
      number: index + 1,
      name: roundName(tournament, stage, index + 1),
      status: isSwiss && publishedAt === null ? 'draft' : finished === matches.length ? 'finished' : waiting,
      startsAt,
      matches: matches.length,
      finished,
    };
  });
}

export const stageSummaries = (tournament: Tournament): StageSummary[] =>
  tournament.plan.stages.map(({ format }, index) => {
    const number = index + 1;
    const about = { number, name: stageName(tournament, number), format };
    if (number > tournament.stages.length) return { ...about, status: 'upcoming', rounds: [] };
    return {
      ...about,
      status: isStageOver(tournament, number) ? 'finished' : 'running',
      rounds: roundSummaries(tournament, number),
    };
  });

function progressText(tournament: Tournament): string {
  const status = statusOf(tournament);
  if (status !== 'running')
    return { upcoming: 'Not started', finished: 'Finished', cancelled: 'Cancelled' }[status];

  const stage = tournament.stages.length;
  const name = stageName(tournament, stage);
  if (isStageOver(tournament, stage)) return `${name} finished`;
  const plan = planOf(tournament, stage);
  const rounds = plan.format === 'swiss' ? plan.rounds : stageOf(tournament, stage).rounds.length;
  const round = Math.min(
    unfinishedMatches(tournament, stage)[0]?.round ?? rounds,
    publishedRounds(tournament, stage),
  );
  return round === 0 ? `${name}, before round 1` : `${name}, round ${round} of ${rounds}`;
}

export function summaryOf(
  { tournament, team }: NamedTournament,
  { id, name }: { id: string; name: string },
): TournamentSummary {
  const status = statusOf(tournament);
  const tables = status === 'finished' ? standingsOf(tournament, tournament.stages.length) : [];
  const first = tables.length === 1 ? tables[0]?.[0] : undefined;
  const opening = tournament.stages[0]?.rounds[0];
  return {
    id,
    name,
    status,
    formats: tournament.plan.stages.map(({ format }) => format),
    teams: tournament.entrants.length,
    progress: progressText(tournament),
    startsAt: opening?.startsAt ?? opening?.publishedAt ?? plannedTime(tournament, 1, 1),
    winner: first && first.outInRound === undefined ? team(first.team) : null,
  };
}

export function nextStepView(tournament: Tournament): NextStepView {
  const next = nextStep(tournament);
  switch (next.step) {
    case 'start-stage': {
      const { plan, entrants } = tournament;
      const isFirst = next.stage === 1;
      const teams = isFirst
        ? entrants.filter(({ checkedIn }) => checkedIn || !plan.checkIn)
        : qualifiersOf(tournament, next.stage - 1);
      const what = isFirst ? 'the tournament' : stageName(tournament, next.stage);
      const count = `${teams.length} ${isFirst && plan.checkIn ? 'checked-in ' : ''}${teams.length === 1 ? 'team' : 'teams'}`;
      return {
        ...next,
        text: `Start ${what} with ${count}.`,
        problem: planProblem(plan, teams.length, next.stage),
      };
    }
    case 'pair-round':
      return { ...next, text: `Pair round ${next.round}. You can look it over before you publish it.` };
    case 'publish-round':
      return {
        ...next,
        text: `Publish ${roundName(tournament, next.stage, next.round).toLowerCase()}, which deals the games.`,
      };
    case 'await-results': {
      const { length } = unfinishedMatches(tournament, next.stage);
      return { ...next, text: `Waiting for ${length === 1 ? '1 match' : `${length} matches`}.` };
    }
    case 'too-few-teams':
      return {
        ...next,
        text: 'Fewer than two teams are left, so there is nothing to pair. Enter more teams, shorten the stage or cancel the tournament.',
      };
    case 'none':
      return {
        ...next,
        text: tournament.cancelled ? 'The tournament was cancelled.' : 'The tournament has finished.',
      };
  }
}
