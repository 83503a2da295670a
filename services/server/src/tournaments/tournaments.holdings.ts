import { blankText, by, moves, type Holding } from '../platform/holdings';

export const tournamentsHoldings: Holding[] = [
  {
    table: 'correction_notes',
    where: by('author'),
    merge: moves('author'),
    shown: ['corrections', 'tournament, text'],
    erase: blankText,
  },
];
