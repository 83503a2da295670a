import { by, moves, type Holding } from '../platform/holdings';

export const chatHoldings: Holding[] = [
  {
    table: 'chat_lines',
    where: by('author'),
    merge: moves('author'),
    shown: ['chat', 'game, at, channel, text'],
    erase: 'delete',
  },
];
