import type { FixtureView, GameView, Place } from '@tradecraft/contracts';
import { type ComponentType, createContext, type ReactNode, use } from 'react';
import type { Presence } from './use-presence';

/** What a game's page shows of the features above `games`. The route fills them in. */
export interface GameSlots {
  AddBot: ComponentType<{ game: GameView; place: Place }>;
  FillWithBots: ComponentType<{ game: GameView }>;
  FollowMatch: ComponentType<{ game: string; fixture: FixtureView }>;
  LeagueLobby: ComponentType<{ game: GameView; fixture: FixtureView; presence: Presence | null }>;
  MatchButtons: ComponentType<{ game: string; fixture: FixtureView }>;
  MissingGame: ComponentType<{ id: string; onMade: () => void; children: ReactNode }>;
  StaffTools: ComponentType<{ game: GameView }>;
  Story: ComponentType<{ game: GameView }>;
}

export const GameSlotsContext = createContext<GameSlots | null>(null);

export function useGameSlots(): GameSlots {
  const slots = use(GameSlotsContext);
  if (!slots) throw new Error('useGameSlots needs a GameScreen above it');
  return slots;
}
