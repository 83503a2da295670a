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

export const TIE_BREAKS = [
  'head-to-head',
  'buchholz',
  'sonneborn-berger',
  'game-difference',
  'agent-margin',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export const SEEDINGS = ['rating', 'manual', 'random'] as const;
