import type { Deal } from '@tradecraft/contracts';
import { dealProblem } from '../deal';
import { refuse, type GameDecision } from '../decision';
import type { Fact, GameEvent, Stamp } from '../events';
import type { Seat, Setup } from '../game';

export interface Opening {
  setup: Omit<Setup, 'preset'>;
  seats?: Seat[];
  deal?: Deal;
  /** For a game with a door. */
  invitation?: string;
}

export function createGame(
  { setup, seats = [], deal, invitation }: Opening,
  stamp: Stamp,
): GameDecision<GameEvent> {
  const problem = deal && dealProblem(setup.mode, deal);
  if (problem) return refuse('bad-deal', problem);

  const facts: Fact[] = deal
    ? [
        { type: 'game-created', setup: { ...setup, preset: true }, seats },
        { type: 'deal-preset', deal },
      ]
    : [{ type: 'game-created', setup, seats }];
  if (invitation) facts.push({ type: 'invitation-made', invitation });
  return { events: facts.map((fact) => ({ ...fact, ...stamp })) };
}
