import { type CaseSummary } from '@tradecraft/contracts';
import { useMe } from '../../../api';
import { t, rich } from '../../../i18n';
import { Badge, LocalTime, Timer } from '../../../ui';
import styles from './desk.module.css';
import { subjectOf } from './wording';

interface QueueProps {
  cases: CaseSummary[];
  chosen: string | null;
  onChoose: (id: string) => void;
}

function Entry({ item }: { item: CaseSummary }) {
  const { person } = useMe();
  const { kind, blocking, openedAt, rule, title, claimedBy, recused } = item;
  return (
    <>
      <span className={styles.entryHead}>
        <Badge tone={blocking ? 'danger' : 'neutral'}>{t(`desk.kind.${kind}`)}</Badge>{' '}
        <span className="muted">
          {blocking ? (
            rich('desk.queue.waiting', { time: <Timer from={openedAt} /> })
          ) : (
            <LocalTime at={openedAt} format="relative" />
          )}
        </span>
      </span>{' '}
      <bdi className={styles.subject}>{subjectOf(item)}</bdi>{' '}
      {rule && <span>{t(`term.clueRule.${rule}.title`)}</span>} <bdi className="muted">{title}</bdi>{' '}
      {claimedBy && (
        <b>
          {claimedBy.id === person?.id
            ? t('desk.queue.yours')
            : t('desk.queue.claimedBy', { name: claimedBy.name })}
        </b>
      )}
      {recused && <b>{t('desk.queue.recused')}</b>}
    </>
  );
}

export function Queue({ cases, chosen, onChoose }: QueueProps) {
  const groups = [
    { title: t('desk.queue.blocking'), items: cases.filter(({ blocking }) => blocking) },
    { title: t('desk.queue.later'), items: cases.filter(({ blocking }) => !blocking) },
  ].filter(({ items }) => items.length > 0);
  return (
    <nav aria-label={t('desk.queue.label')} className={styles.queue}>
      {groups.length === 0 && <p className="muted">{t('desk.queue.empty')}</p>}
      {groups.map(({ title, items }) => (
        <div key={title}>
          <h2 className="stamp muted">
            {title} · {items.length}
          </h2>
          <ol className="plain-list">
            {items.map((item) => (
              <li key={item.id}>
                <button
                  type="button"
                  className={styles.entry}
                  aria-current={item.id === chosen}
                  onClick={() => onChoose(item.id)}
                >
                  <Entry item={item} />
                </button>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </nav>
  );
}
