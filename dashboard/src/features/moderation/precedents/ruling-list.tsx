import type { PastRuling } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { Link } from '../../../ui';
import { appealOutcomeText } from '../../games/wording';
import { Entries, Entry } from './entries';

interface RulingListProps {
  rulings: PastRuling[];
  action?: (ruling: PastRuling) => ReactNode;
}

export function RulingList({ rulings, action }: RulingListProps) {
  return (
    <Entries label={t('precedents.rulings')}>
      {rulings.map((past) => (
        <Entry
          key={past.id}
          {...past}
          verdict={past.ruling.verdict}
          rule={past.ruling.rule}
          action={action?.(past)}
          source={<Link href={`/games/${past.game}/replay`}>{t('precedents.replay')}</Link>}
        >
          {past.appeal && t('precedents.appealed', { outcome: appealOutcomeText(past.appeal) })}
        </Entry>
      ))}
    </Entries>
  );
}
