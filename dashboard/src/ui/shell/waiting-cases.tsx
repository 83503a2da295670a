'use client';
import { useOpenCases } from '../../api';
import { rich } from '../../i18n';
import styles from './shell.module.css';

/** How many cases wait for this member of staff. It is red while a table waits. */
export function WaitingCases() {
  const cases = useOpenCases().data?.items.filter(({ recused }) => !recused) ?? [];
  if (cases.length === 0) return null;
  return (
    <span className={styles.count} data-tone={cases.some(({ blocking }) => blocking) ? 'danger' : 'brass'}>
      {rich('shell.waitingCases', {
        count: cases.length,
        spoken: (text) => <span className="visually-hidden">{text}</span>,
      })}
    </span>
  );
}
