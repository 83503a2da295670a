import { by, moves, noNote, type Holding } from '../platform/holdings';

export const moderationHoldings: Holding[] = [
  {
    table: 'clue_pairs',
    where: by('author'),
    merge: moves('author'),
    shown: ['precedents', 'at, clue, word, verdict, note'],
    erase: noNote,
  },
];
