import type { Message } from '@tradecraft/contracts';
import { by, noNote, type Holding } from '../platform/holdings';
import { render } from '../platform/i18n';

const present: Holding['present'] = (row) => ({ ...row, summary: render(row.summary as Message) });

export const auditHoldings: Holding[] = [
  {
    table: 'audit_entries',
    where: by('actor'),
    merge: 'stay',
    shown: ['actsAsStaff', 'at, summary, note'],
    present,
    erase: noNote,
  },
  {
    table: 'audit_entries',
    where: by('person'),
    merge: 'stay',
    shown: ['actsByStaff', 'at, summary'],
    present,
    erase: noNote,
  },
];
