import { by, moves, type Holding } from '../platform/holdings';

export const analysisHoldings: Holding[] = [
  {
    table: 'tries',
    where: by('person'),
    merge: moves('person', { unless: ['game', 'clue'] }),
    shown: ['guess-along', 'game, clue, cards, found, at'],
    erase: 'delete',
  },
];
