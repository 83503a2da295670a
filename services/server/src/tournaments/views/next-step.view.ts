import {
  type AutomaticStep,
  automaticStep,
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

function automaticText(tournament: Tournament, next: AutomaticStep): string {
  const { stage, disputed, dueAt } = next;
  if (disputed.length > 0)
    return t('competition.next.automatic.disputed', {
      count: disputed.length,
      matches: disputed.map(String),
    });
  if ('round' in next) {
    const round = roundName(tournament, stage, next.round);
    return t(`competition.next.automatic.${dueAt === null ? 'afterResults' : 'round'}`, { round });
  }
  return stage === 1
    ? t('competition.next.automatic.start')
    : t('competition.next.automatic.stage', { stage: stageName(tournament, stage) });
}

export function nextStepView(tournament: Tournament): NextStepView {
  const [view, automatic] = [stepView(tournament), automaticStep(tournament)];
  if (!automatic || automatic.problem) return view;
  const at = automatic.disputed.length > 0 ? null : automatic.dueAt;
  return { ...view, text: automaticText(tournament, automatic), automatic: { at } };
}

function stepView(tournament: Tournament): NextStepView {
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
