export const TEAM_FORMATS = ['round-robin', 'swiss', 'single-elimination', 'double-elimination'] as const;
export type TeamFormat = (typeof TEAM_FORMATS)[number];

export const FORMATS = [...TEAM_FORMATS, 'mixer'] as const;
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
  mixer: { entrant: 'person', layout: 'table', pairsEachRound: true },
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

export const MIXER_SIDE = { least: 2, most: 4 } as const;

/** What a side of a mixer can earn in a round. */
export const MIXER_SCORES = ['win', 'closeLoss', 'loss', 'assassin', 'forfeit'] as const;
export type MixerScore = (typeof MIXER_SCORES)[number];

/** A loss is close with so many agents left, or fewer. */
export const CLOSE_LOSS_AGENTS = 3;
