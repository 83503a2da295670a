import { by, moves, type Holding } from '../platform/holdings';

export const broadcastHoldings: Holding[] = [
  {
    table: 'overlays',
    where: by('maker'),
    merge: moves('maker'),
    shown: ['overlayLinks', 'game, made_at as at'],
    erase: 'delete',
  },
];
