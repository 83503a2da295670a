import type { MatchSide, MatchView } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { Link } from '../../../ui';
import { matchPath } from '../shared/match-path';
import styles from './match-row.module.css';
import { MatchDate, fateOf, hasScore, MatchMarks } from './match-state';

export const MatchRows = ({ children }: { children: ReactNode }) => (
  <ul className={`plain-list ${styles.rows}`}>{children}</ul>
);

interface MatchRowProps {
  tournament: { id: string };
  match: MatchView;
  label: string;
  /** The reader's own team. */
  mine?: string;
  /** Puts a control in each team's place. The row is then no link. */
  control?: (side: MatchSide) => ReactNode;
}

export function MatchRow({ tournament, match, label, mine, control }: MatchRowProps) {
  const sides = (['home', 'away'] as const).map((side) => (
    <span key={side} className={styles[side]} data-fate={fateOf(match, match[side])}>
      {control?.(match[side]) ?? <bdi>{match[side].label}</bdi>}{' '}
      <span className={styles.games}>{hasScore(match) && match[side].games}</span>{' '}
    </span>
  ));
  const cells = (
    <>
      <span className={styles.label}>{label} </span>
      {sides[0]}
      <span className={styles.between} aria-hidden>
        {hasScore(match) ? '–' : t('matches.versus')}
      </span>
      {sides[1]}
      <span className={styles.state}>
        <MatchDate match={match} /> <MatchMarks match={match} />
      </span>
      {match.warnings?.map((warning) => (
        <span key={warning} className={styles.warning}>
          {warning}
        </span>
      ))}
    </>
  );
  const isMine = mine !== undefined && [match.home.team?.id, match.away.team?.id].includes(mine);
  return (
    <li data-mine={isMine || undefined}>
      {control ? (
        <div className={styles.row}>{cells}</div>
      ) : (
        <Link className={styles.row} href={matchPath(tournament, match.number)}>
          {cells}
        </Link>
      )}
    </li>
  );
}
