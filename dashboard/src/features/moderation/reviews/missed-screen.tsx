'use client';
import type { CaseSummary } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Badge, Button, EmptyState, Loaded, LocalTime } from '../../../ui';
import { DeskPage, useMissedCases } from '../desk/desk-page';
import { subjectOf } from '../desk/wording';
import { Entries } from '../precedents/entries';
import styles from '../precedents/precedents.module.css';

function MissedCase({ item }: { item: CaseSummary }) {
  const now = useServerNow(30_000);
  const { title, rule, openedAt, missed } = item;
  if (!missed) return null;
  const { why, path, provisionalUntil: until = 0 } = missed;
  const standing =
    now < until
      ? rich('duty.missed.provisional', { time: <LocalTime at={until} /> })
      : t('duty.missed.final');
  return (
    <li>
      <div className={styles.text}>
        <p className={styles.pair}>
          <Badge tone={now < until ? 'brass' : 'neutral'}>{t(`duty.missed.why.${why}`)}</Badge>{' '}
          <bdi>{subjectOf(item)}</bdi>
        </p>
        <p>
          {rule && `${t(`term.clueRule.${rule}.title`)}.`} {path ? standing : t('duty.missed.playing')}
        </p>
        <p className={styles.byline}>
          <bdi>{title}</bdi> · <LocalTime at={openedAt} format="relative" />
        </p>
      </div>
      {path && (
        <Button
          variant="primary"
          href={path}
          aria-label={t('duty.missed.reviewOne', { clue: subjectOf(item) })}
        >
          {t('duty.missed.review')}
        </Button>
      )}
    </li>
  );
}

function MissedCases({ league }: { league: string | null }) {
  return (
    <Loaded query={useMissedCases(league)}>
      {({ items }) =>
        items.length === 0 ? (
          <EmptyState title={t('duty.missed.empty')}>{t('duty.missed.emptyText')}</EmptyState>
        ) : (
          <Entries label={t('duty.review.backToList')}>
            {items.map((item) => (
              <MissedCase key={item.id} item={item} />
            ))}
          </Entries>
        )
      }
    </Loaded>
  );
}

export function MissedScreen() {
  return <DeskPage lead={t('duty.missed.lead')}>{(league) => <MissedCases league={league} />}</DeskPage>;
}
