'use client';
import { useOpenCases } from '../../api';
import styles from './shell.module.css';

/** How many cases wait for this member of staff. It is red while a table waits. */
export function WaitingCases() {
  const cases = useOpenCases().data?.items.filter(({ recused }) => !recused) ?? [];
  if (cases.length === 0) return null;
  return (
    <span className={styles.count} data-tone={cases.some(({ blocking }) => blocking) ? 'danger' : 'brass'}>
      {cases.length}
      <span className="visually-hidden"> waiting</span>
    </span>
  );
}
