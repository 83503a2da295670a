import { by, type Holding } from '../platform/holdings';

export const accessHoldings: Holding[] = [
  { table: 'grants', where: by('person'), shown: ['roles', 'role, league'], erase: 'delete' },
  { table: 'suspensions', where: by('person'), shown: ['suspensions', 'reason, until'], erase: 'delete' },
  { table: 'hidden_names', where: by('person'), shown: ['hiddenNames', 'at, name'], erase: 'delete' },
];
