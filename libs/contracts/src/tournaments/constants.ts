export const FORMATS = ['round-robin', 'swiss', 'single-elimination', 'double-elimination'] as const;
export type Format = (typeof FORMATS)[number];

export interface FormatInfo {
  /** Who enters and is ranked. A team sits down as one side; people are put into sides for each round. */
  entrant: 'team' | 'person';
  /** A table ranks by points and can send entrants on to another stage. A bracket ends with one. */
  layout: 'table' | 'bracket';
  /** Each round is paired once the one before is over, as a draft. Otherwise the whole stage is drawn at its start. */
  pairsEachRound: boolean;
}

export const FORMAT_INFO: Record<Format, FormatInfo> = {
  'round-robin': { entrant: 'team', layout: 'table', pairsEachRound: false },
  swiss: { entrant: 'team', layout: 'table', pairsEachRound: true },
  'single-elimination': { entrant: 'team', layout: 'bracket', pairsEachRound: false },
  'double-elimination': { entrant: 'team', layout: 'bracket', pairsEachRound: false },
};

export const FORMAT_TEXTS: Record<Format, { title: string; text: string }> = {
  'round-robin': { title: 'Round robin', text: 'Every team meets every other team of its group.' },
  swiss: { title: 'Swiss', text: 'Each round pairs teams on similar points. Nobody is knocked out.' },
  'single-elimination': { title: 'Single elimination', text: 'One lost match and a team is out.' },
  'double-elimination': { title: 'Double elimination', text: 'A team is out after its second lost match.' },
};

export const TIE_BREAKS = [
  'head-to-head',
  'buchholz',
  'sonneborn-berger',
  'game-difference',
  'agent-margin',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export const TIE_BREAK_TEXTS: Record<TieBreak, { title: string; text: string }> = {
  'head-to-head': {
    title: 'Head-to-head',
    text: 'Points from the matches among the level teams, if all of them have met. Forfeits count.',
  },
  buchholz: {
    title: 'Buchholz',
    text: "The sum of the opponents' points. A Swiss bye counts as an opponent on the team's own points.",
  },
  'sonneborn-berger': {
    title: 'Sonneborn-Berger',
    text: 'The points of each beaten opponent, and half those of each opponent drawn with.',
  },
  'game-difference': { title: 'Game difference', text: 'Games won less games lost.' },
  'agent-margin': {
    title: 'Agent margin',
    text: 'In each game the winner gains, and the loser drops, the agents that the loser had left.',
  },
};

export const TIME_CAP_RULE =
  'When time is called, the running game goes to the team with fewer agents left or, if level, to the team that ' +
  'started with one more. The match goes to the team with more games. A level match is drawn; in a bracket it ' +
  'goes by agent margin, then to the higher seed.';

export const SEEDINGS = ['rating', 'manual', 'random'] as const;
