import type { MatchSide, MatchView } from '@tradecraft/contracts';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { Badge, Link } from '../../../ui';
import { matchPath } from '../shared/match-path';
import styles from './match-row.module.css';
import { MatchDate, fateOf, hasScore, MatchMarks } from './match-state';

/** `longLabels` is for rows that name their tournament, which then get a line of their own. */
export const MatchRows = ({ longLabels, children }: { longLabels?: boolean; children: ReactNode }) => (
  <ul className={clsx('plain-list', styles.rows, longLabels && styles.longLabels)}>{children}</ul>
);

interface MatchRowProps {
  tournament: { id: string };
  match: MatchView;
  label: string;
  /** The reader's own team. */
  mine?: string;
  /** A line below the teams. */
  note?: ReactNode;
  /** Puts a control in each team's place. The row is then no link. */
  control?: (side: MatchSide) => ReactNode;
}

export function MatchRow({ tournament, match, label, mine, note, control }: MatchRowProps) {
  const sides = (['home', 'away'] as const).map((side) => (
    <span key={side} className={styles[side]} data-fate={fateOf(match, match[side])}>
      {control?.(match[side]) ?? (
        <span>
          <bdi>{match[side].label}</bdi>
          {mine !== undefined && match[side].team?.id === mine && (
            <>
              {' '}
              <Badge>{t('matches.mine.yourTeam')}</Badge>
            </>
          )}
        </span>
      )}{' '}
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
      {note && <span className={styles.note}>{note}</span>}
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
