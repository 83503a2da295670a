import type { GameRecord } from '@tradecraft/contracts';
import { DEAL } from '@tradecraft/testing';

/** Red gives this clue and meets the assassin. */
export const shortGame = (word: string): GameRecord => ({
  mode: 'classic',
  deal: DEAL,
  moves: [
    { type: 'give-clue', team: 'red', word, count: 1 },
    { type: 'guess', team: 'red', card: 24 },
  ],
  result: { winner: 'blue', reason: 'assassin' },
});

export const asLines = (...records: unknown[]) =>
  records.map((record) => `${typeof record === 'string' ? record : JSON.stringify(record)}\n`).join('');
