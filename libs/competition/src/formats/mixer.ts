import { message } from '@tradecraft/contracts';
import { drawMixer } from '../mixer/draw';
import type { MixerField } from '../mixer/field';
import { peoplePresent } from '../mixer/mend';
import { SMALLEST_TABLE } from '../mixer/shapes';
import { rankMixer } from '../mixer/standings';
import { NOBODY } from '../side';
import { publishedRounds } from '../tournament/progress';
import { isPublished, matchesOf, type Tournament } from '../tournament/state';
import type { FormatRules, PlanOf } from './format';

function mixerField(plan: PlanOf<'mixer'>, tournament: Tournament, stage: number): MixerField {
  const played = publishedRounds(tournament, stage);
  const isFinal = plan.final && played > 0 && played === plan.rounds - 1;
  const present = new Set(peoplePresent(tournament));
  const order = isFinal ? rankMixer(plan, tournament, stage).map(({ entrant }) => entrant) : [...present];
  return {
    people: order.filter((person) => present.has(person)),
    past: matchesOf(tournament, stage).flatMap(
      (match) => (isPublished(tournament, match) && match.lineUps) || [],
    ),
    sideSize: plan.sideSize,
    isFinal,
  };
}

export const MIXER: FormatRules<PlanOf<'mixer'>> = {
  check: (_, count) =>
    count < SMALLEST_TABLE ? message('refusal.nights.tooFew', { count, least: SMALLEST_TABLE }) : undefined,
  rounds: ({ rounds }) => rounds,
  draw: (_, seeds) => ({ groups: [seeds], fixtures: [] }),
  nextRound: {
    field: mixerField,
    // The sides get their ids when the draft is recorded.
    pair: (field: MixerField) =>
      drawMixer(field).map((lineUps, table) => ({
        home: NOBODY,
        away: NOBODY,
        lineUps,
        ...(field.isFinal && table === 0 && { isFinal: true as const }),
      })),
    warnings: () => [],
  },
  rank: (plan, tournament, stage) => [rankMixer(plan, tournament, stage)],
  matchTitle: (_, { isFinal }) => (isFinal ? message('competition.title.final') : undefined),
};
