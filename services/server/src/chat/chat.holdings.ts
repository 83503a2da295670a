import { by, type Holding } from '../platform/holdings';

export const chatHoldings: Holding[] = [
  { table: 'chat_lines', where: by('author'), shown: ['chat', 'game, at, channel, text'], erase: 'delete' },
];
