import { by, type Holding } from '../platform/holdings';

export const broadcastHoldings: Holding[] = [
  { table: 'overlays', where: by('maker'), shown: ['overlayLinks', 'game, made_at as at'], erase: 'delete' },
];
