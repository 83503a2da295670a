import { CLUE_RULE_TEXTS, type CaseSummary } from '@tradecraft/contracts';
import { useMe } from '../../../api';
import { Badge, LocalTime, Timer } from '../../../ui';
import styles from './desk.module.css';
import { KIND_NAMES, subjectOf } from './wording';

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
        <Badge tone={blocking ? 'danger' : 'neutral'}>{KIND_NAMES[kind]}</Badge>{' '}
        <span className="muted">
          {blocking ? (
            <>
              waiting <Timer from={openedAt} />
            </>
          ) : (
            <LocalTime at={openedAt} format="relative" />
          )}
        </span>
      </span>{' '}
      <bdi className={styles.subject}>{subjectOf(item)}</bdi>{' '}
      {rule && <span>{CLUE_RULE_TEXTS[rule].title}</span>} <bdi className="muted">{title}</bdi>{' '}
      {claimedBy && <b>Claimed by {claimedBy.id === person?.id ? 'you' : <bdi>{claimedBy.name}</bdi>}</b>}
      {recused && <b>For another moderator</b>}
    </>
  );
}

export function Queue({ cases, chosen, onChoose }: QueueProps) {
  const groups = [
    { title: 'Tables waiting', items: cases.filter(({ blocking }) => blocking) },
    { title: 'After the game', items: cases.filter(({ blocking }) => !blocking) },
  ].filter(({ items }) => items.length > 0);
  return (
    <nav aria-label="Queue" className={styles.queue}>
      {groups.length === 0 && <p className="muted">No case is waiting. New ones arrive here with a chime.</p>}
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
