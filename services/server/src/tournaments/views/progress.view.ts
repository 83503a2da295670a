import {
  isStageOver,
  matchesOf,
  nextStep,
  NOBODY,
  pairsEachRound,
  plannedTime,
  planOf,
  publishedRounds,
  qualifiersOf,
  resultOf,
  roundName,
  stageName,
  stageOf,
  standingsOf,
  startProblem,
  statusOf,
  type Tournament,
  unfinishedMatches,
} from '@tradecraft/competition';
import type { NextStepView, RoundSummary, StageSummary, TournamentSummary } from '@tradecraft/contracts';
import { render, t } from '../../platform/i18n';
import type { NamedTournament } from './named-tournament';

function roundSummaries(tournament: Tournament, stage: number): RoundSummary[] {
  const hasDrafts = pairsEachRound(planOf(tournament, stage));
  return stageOf(tournament, stage).rounds.map(({ startsAt, publishedAt }, index) => {
    const matches = matchesOf(tournament, stage, index + 1).filter(
      ({ home, away }) => home !== NOBODY && away !== NOBODY,
    );
    const finished = matches.filter((match) => resultOf(tournament, match)).length;
    const waiting = publishedAt === null ? 'scheduled' : 'running';
    return {
      number: index + 1,
      name: render(roundName(tournament, stage, index + 1)),
      status:
        hasDrafts && publishedAt === null ? 'draft' : finished === matches.length ? 'finished' : waiting,
      startsAt,
      matches: matches.length,
      finished,
    };
  });
}

export const stageSummaries = (tournament: Tournament): StageSummary[] =>
  tournament.plan.stages.map(({ format }, index) => {
    const number = index + 1;
    const about = { number, name: render(stageName(tournament, number)), format };
    if (number > tournament.stages.length) return { ...about, status: 'upcoming', rounds: [] };
    return {
      ...about,
      status: isStageOver(tournament, number) ? 'finished' : 'running',
      rounds: roundSummaries(tournament, number),
    };
  });

function progressText(tournament: Tournament): string {
  const status = statusOf(tournament);
  if (status !== 'running') return t(`competition.progress.${status}`);

  const stage = tournament.stages.length;
  const name = stageName(tournament, stage);
  if (isStageOver(tournament, stage)) return t('competition.progress.stageOver', { stage: name });
  const plan = planOf(tournament, stage);
  const rounds = pairsEachRound(plan) ? plan.rounds : stageOf(tournament, stage).rounds.length;
  const round = Math.min(
    unfinishedMatches(tournament, stage)[0]?.round ?? rounds,
    publishedRounds(tournament, stage),
  );
  return round === 0
    ? t('competition.progress.beforeFirstRound', { stage: name })
    : t('competition.progress.round', { stage: name, round, rounds });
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
    winner: first && first.outInRound === undefined ? team(first.entrant) : null,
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
      const count = teams.length;
      const text = isFirst
        ? t(`competition.next.${plan.checkIn ? 'startCheckedIn' : 'start'}`, { count })
        : t('competition.next.startStage', { stage: stageName(tournament, next.stage), count });
      const problem = startProblem(tournament, next.stage, count);
      return { ...next, text, problem: problem && render(problem) };
    }
    case 'pair-round':
      return { ...next, text: t('competition.next.pair', { round: next.round }) };
    case 'publish-round': {
      const round = roundName(tournament, next.stage, next.round);
      return { ...next, text: t('competition.next.publish', { round }) };
    }
    case 'await-results': {
      const count = unfinishedMatches(tournament, next.stage).length;
      return { ...next, text: t('competition.next.await', { count }) };
    }
    case 'too-few-teams':
      return { ...next, text: t('refusal.tournaments.nothingToPair') };
    case 'none':
      return { ...next, text: t(`refusal.tournaments.${tournament.cancelled ? 'cancelled' : 'finished'}`) };
  }
}
