import type { Identity, Mode, Team } from '@tradecraft/contracts';
import { otherTeam } from './game';
import { classicTurns } from './turns/classic';
import { coOpTurns } from './turns/co-op';
import { duetTurns } from './turns/duet';
import type { TurnRules } from './turns/turn-rules';

/** So many cards with these identities: one for each key of the deal. */
export type KeyPattern = readonly (readonly [count: number, ...identities: Identity[]])[];

export interface ModeRules {
  turns: TurnRules;
  starters: readonly Team[];
  pattern(first: Team): KeyPattern;
}

function race(firstAgents: number, bystanders: number, assassins: number): ModeRules {
  return {
    turns: classicTurns,
    starters: ['red', 'blue'],
    pattern(first) {
      const starter = first === 'red' ? 'red' : 'blue';
      return [
        [firstAgents, starter],
        [firstAgents - 1, otherTeam(starter)],
        [bystanders, 'bystander'],
        [assassins, 'assassin'],
      ];
    },
  };
}

const DUET_PATTERN: KeyPattern = [
  [3, 'agent', 'agent'],
  [5, 'agent', 'bystander'],
  [1, 'agent', 'assassin'],
  [5, 'bystander', 'agent'],
  [7, 'bystander', 'bystander'],
  [1, 'bystander', 'assassin'],
  [1, 'assassin', 'agent'],
  [1, 'assassin', 'bystander'],
  [1, 'assassin', 'assassin'],
];

/** The half of each mode that the rules need. Its grid and seats are in the contracts' `MODE_INFO`. */
export const MODE_RULES: Record<Mode, ModeRules> = {
  classic: race(9, 7, 1),
  'shared-guesser': race(9, 7, 1),
  pictures: race(8, 4, 1),
  family: race(6, 5, 0),
  'co-op': { ...race(9, 7, 1), turns: coOpTurns, starters: ['red'] },
  duet: { turns: duetTurns, starters: ['a', 'b'], pattern: () => DUET_PATTERN },
};
