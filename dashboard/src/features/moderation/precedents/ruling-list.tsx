import type { PastRuling, Remark } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { Link, LocalTime } from '../../../ui';
import { appealOutcomeText } from '../../games/wording';
import { Entries, Entry } from './entries';
import styles from './precedents.module.css';

interface RulingListProps {
  rulings: PastRuling[];
  action?: (ruling: PastRuling) => ReactNode;
  remarkAction?: (id: string, kind: 'overruling' | 'annotation') => ReactNode;
}

function Remarks({
  of: { overruled, annotations = [] },
  remarkAction,
}: { of: PastRuling } & Pick<RulingListProps, 'remarkAction'>) {
  const remarks: Remark[] = overruled ? [overruled, ...annotations] : annotations;
  return remarks.map((remark) => {
    const { id, at, by, note } = remark;
    const overrules = remark === overruled;
    return (
      <div key={id ?? at} className={styles.remark}>
        <p>
          <b>
            {t(overrules ? 'precedents.overruledBy' : 'precedents.annotationBy', { name: by?.name ?? '' })}
          </b>{' '}
          {id ? note && <q dir="auto">{note}</q> : t('precedents.overruledInReview')}{' '}
          <span className={styles.byline}>
            <LocalTime at={at} format="date" />
          </span>
        </p>
        {id && remarkAction?.(id, overrules ? 'overruling' : 'annotation')}
      </div>
    );
  });
}

function Source({ of: { game, source = '', reviewed } }: { of: PastRuling }) {
  if (!game) return t('precedents.source', { league: source });
  return (
    <>
      {reviewed && <>{t('precedents.reviewed')} · </>}
      <Link href={`/games/${game}/replay`}>{t('precedents.replay')}</Link>
    </>
  );
}

export function RulingList({ rulings, action, remarkAction }: RulingListProps) {
  return (
    <Entries label={t('precedents.rulings')}>
      {rulings.map((past) => (
        <Entry
          key={past.id}
          {...past}
          verdict={past.ruling.verdict}
          rule={past.ruling.rule}
          isOverruled={past.overruled !== undefined}
          action={action?.(past)}
          source={<Source of={past} />}
          remarks={<Remarks of={past} remarkAction={remarkAction} />}
        >
          {past.appeal && t('precedents.appealed', { outcome: appealOutcomeText(past.appeal) })}
        </Entry>
      ))}
    </Entries>
  );
}
