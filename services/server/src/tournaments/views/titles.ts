import { type Match, matchesOf, planOf, stageOf, type Tournament } from '@tradecraft/competition';
import { FORMAT_TEXTS } from '@tradecraft/contracts';

const LAST_ROUNDS = ['Final', 'Semi-final', 'Quarter-final'];
const LETTERS = 26;

export function stageName(tournament: Tournament, stage: number): string {
  const plan = planOf(tournament, stage);
  if (plan.name) return plan.name;
  if (plan.format === 'round-robin' && plan.groups > 1) return 'Groups';
  return stage > 1 && plan.format.endsWith('elimination') ? 'Play-offs' : FORMAT_TEXTS[plan.format].title;
}

export function groupName(tournament: Tournament, stage: number, group: number): string {
  const { length } = stageOf(tournament, stage).groups;
  if (length === 1) return stageName(tournament, stage);
  return `Group ${length > LETTERS ? group : String.fromCharCode('A'.charCodeAt(0) + group - 1)}`;
}

const upperColumns = (tournament: Tournament, stage: number) =>
  Math.max(1, Math.ceil(Math.log2(stageOf(tournament, stage).seeds.length)));

function knockoutRound(tournament: Tournament, stage: number, column: number): string {
  const toGo = upperColumns(tournament, stage) - column;
  return LAST_ROUNDS[toGo] ?? `Round of ${2 ** (toGo + 1)}`;
}

export function roundName(tournament: Tournament, stage: number, round: number): string {
  const { format } = planOf(tournament, stage);
  if (format === 'single-elimination') {
    return knockoutRound(tournament, stage, round).replace('-final', '-finals');
  }
  const [first] = format === 'double-elimination' ? matchesOf(tournament, stage, round) : [];
  return first?.slot?.side === 'grand-final' ? matchTitle(tournament, first) : `Round ${round}`;
}

export function matchTitle(tournament: Tournament, { stage, round, group, slot }: Match): string {
  if (!slot) {
    const hasGroups = stageOf(tournament, stage).groups.length > 1;
    return hasGroups ? `${groupName(tournament, stage, group)}, round ${round}` : `Round ${round}`;
  }
  const columns = upperColumns(tournament, stage);
  switch (slot.side) {
    case 'third-place':
      return 'Third place';
    case 'grand-final':
      return slot.column === 1 ? 'Grand final' : 'Grand final, replay';
    case 'lower':
      return slot.column === 2 * (columns - 1) ? 'Lower final' : `Lower round ${slot.column}`;
    case 'upper':
      if (planOf(tournament, stage).format === 'single-elimination')
        return knockoutRound(tournament, stage, slot.column);
      return slot.column === columns ? 'Upper final' : `Upper round ${slot.column}`;
  }
}
