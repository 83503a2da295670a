import { type Message, message } from '@tradecraft/contracts';
import { type BracketMatch, doubleElimination, singleElimination } from '../pairing/bracket';
import type { EntrantId } from '../side';
import { rankBracket } from '../standings/bracket-places';
import { type Match, matchesOf, stageOf, type Tournament } from '../tournament/state';
import type { FormatRules, PlanOf } from './format';

const LAST_MATCHES = ['final', 'semiFinal', 'quarterFinal'] as const;
const LAST_ROUNDS = ['final', 'semiFinals', 'quarterFinals'] as const;

const BRACKET: Pick<FormatRules, 'rank' | 'stageName'> = {
  rank: (_, tournament, stage) => [rankBracket(tournament, stage)],
  stageName: (_, stage) => (stage > 1 ? message('competition.title.playOffs') : undefined),
};

/** Its matches are seated as their sides become known. */
const drawn = (seeds: EntrantId[], bracket: BracketMatch[]) => ({
  groups: [seeds],
  fixtures: bracket.map(({ number, round, ...slot }) => ({ round, group: 1, home: null, away: null, slot })),
});

const columnsFor = (teams: number) => Math.max(1, Math.ceil(Math.log2(teams)));
const upperColumns = (tournament: Tournament, stage: number) =>
  columnsFor(stageOf(tournament, stage).seeds.length);

function knockoutName(names: typeof LAST_MATCHES | typeof LAST_ROUNDS, roundsToGo: number): Message {
  const name = names[roundsToGo];
  return name
    ? message(`competition.title.${name}`)
    : message('competition.title.roundOf', { teams: 2 ** (roundsToGo + 1) });
}

export const SINGLE_ELIMINATION: FormatRules<PlanOf<'single-elimination'>> = {
  ...BRACKET,
  check: ({ thirdPlace }, teams) =>
    thirdPlace && teams < 4 ? message('competition.plan.noThirdPlace', { teams }) : undefined,
  rounds: (_, teams) => columnsFor(teams),
  draw: ({ thirdPlace }, seeds, first) => drawn(seeds, singleElimination(seeds.length, thirdPlace, first)),
  roundName: (tournament, stage, round) => knockoutName(LAST_ROUNDS, upperColumns(tournament, stage) - round),
  matchTitle: (tournament, { stage, round, slot }) =>
    slot?.side === 'third-place'
      ? message('competition.title.thirdPlace')
      : knockoutName(LAST_MATCHES, upperColumns(tournament, stage) - round),
};

function doubleEliminationTitle(tournament: Tournament, { stage, slot }: Match): Message | undefined {
  if (!slot) return undefined;
  const { side, column } = slot;
  if (side === 'grand-final') return message(`competition.title.grandFinal${column === 1 ? '' : 'Replay'}`);
  const upper = upperColumns(tournament, stage);
  const [half, columns] = side === 'upper' ? ([side, upper] as const) : (['lower', 2 * (upper - 1)] as const);
  return column === columns
    ? message(`competition.title.${half}Final`)
    : message(`competition.title.${half}Round`, { round: column });
}

export const DOUBLE_ELIMINATION: FormatRules<PlanOf<'double-elimination'>> = {
  ...BRACKET,
  rounds: ({ replayFinal }, teams) => 2 * columnsFor(teams) + Number(replayFinal),
  draw: ({ replayFinal }, seeds, first) => drawn(seeds, doubleElimination(seeds.length, replayFinal, first)),
  roundName(tournament, stage, round) {
    const [first] = matchesOf(tournament, stage, round);
    return first?.slot?.side === 'grand-final' ? doubleEliminationTitle(tournament, first) : undefined;
  },
  matchTitle: doubleEliminationTitle,
};
