import { type Message, message } from '@tradecraft/contracts';
import { formatOf } from '../formats';
import { groupLabel, type Match, planOf, type Tournament } from './state';

export function stageName(tournament: Tournament, stage: number): Message {
  const plan = planOf(tournament, stage);
  if (plan.name) return message('competition.title.own', { name: plan.name });
  return formatOf(plan).stageName?.(plan, stage) ?? message(`term.format.${plan.format}.title`);
}

export function groupName(tournament: Tournament, stage: number, group: number): Message {
  const label = groupLabel(tournament, stage, group);
  return label ? message('competition.title.group', { group: label }) : stageName(tournament, stage);
}

export const roundName = (tournament: Tournament, stage: number, round: number): Message =>
  formatOf(planOf(tournament, stage)).roundName?.(tournament, stage, round) ??
  message('competition.title.round', { round });

export const matchTitle = (tournament: Tournament, match: Match): Message =>
  formatOf(planOf(tournament, match.stage)).matchTitle?.(tournament, match) ??
  message('competition.title.round', { round: match.round });
