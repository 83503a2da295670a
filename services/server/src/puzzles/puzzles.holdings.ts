import { by, moves, type Holding } from '../platform/holdings';

export const puzzlesHoldings: Holding[] = [
  {
    table: 'puzzle_tries',
    where: by('person'),
    merge: moves('person', { unless: ['puzzle'] }),
    shown: ['puzzles', "to_char(date '1970-01-01' + day, 'YYYY-MM-DD') as date, picks, solved"],
    erase: 'delete',
  },
];
