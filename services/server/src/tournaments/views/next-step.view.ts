import {
  nextStep,
  qualifiersOf,
  roundName,
  stageName,
  startProblem,
  type Tournament,
  unfinishedMatches,
} from '@tradecraft/competition';
import type { NextStepView } from '@tradecraft/contracts';
import { render, t } from '../../platform/i18n';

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
