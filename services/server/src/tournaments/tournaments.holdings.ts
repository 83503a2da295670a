import { blankText, by, type Holding } from '../platform/holdings';

export const tournamentsHoldings: Holding[] = [
  {
    table: 'correction_notes',
    where: by('author'),
    shown: ['corrections', 'tournament, text'],
    erase: blankText,
  },
];
