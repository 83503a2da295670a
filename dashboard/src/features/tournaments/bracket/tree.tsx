import type { MatchView, TournamentView } from '@tradecraft/contracts';
import type { CSSProperties } from 'react';
import { t } from '../../../i18n';
import { Link } from '../../../ui';
import { MatchDate, fateOf, hasScore, useMarks } from '../match/match-state';
import { matchPath } from '../shared/match-path';
import styles from './bracket.module.css';
import { layOut } from './layout';

/** Of a column's width. The rest is for the lines. */
const CARD_SHARE = 0.86;
/** With more, the page is printed on its side. */
const MOST_COLUMNS_UPRIGHT = 4;

function Card({ tournament, match }: { tournament: TournamentView; match: MatchView }) {
  const [tone, mark] = useMarks(match)[0] ?? [];
  return (
    <Link href={matchPath(tournament, match.number)} className={styles.card}>
      <span className={styles.caption}>
        <span>
          <span className="visually-hidden">{match.title}, </span>
          {t('matches.number', { number: match.number })}
        </span>{' '}
        {mark ? <b data-tone={tone}>{mark}</b> : <MatchDate match={match} />}
      </span>
      {[match.home, match.away].map((side, index) => (
        <span
          key={index}
          className={styles.team}
          data-fate={fateOf(match, side)}
          data-mine={(side.team && side.team.id === tournament.you.team?.id) || undefined}
        >
          <small>{side.team?.seed}</small> <bdi title={side.label}>{side.label}</bdi>{' '}
          <b>{hasScore(match) && side.games}</b>{' '}
        </span>
      ))}
    </Link>
  );
}

export function Tree({
  tournament,
  title,
  matches,
}: {
  tournament: TournamentView;
  title: string;
  matches: MatchView[];
}) {
  const { titles, rows, spots, links } = layOut(matches);
  const lines = links.map(
    ([from, to]) =>
      `M${from.column + CARD_SHARE} ${from.y}H${to.column - (1 - CARD_SHARE) / 2}V${to.y}H${to.column}`,
  );
  return (
    <div className={styles.frame} role="group" aria-label={title} tabIndex={0}>
      <div
        className={styles.tree}
        data-wide={titles.length > MOST_COLUMNS_UPRIGHT || undefined}
        style={{ '--columns': titles.length, '--rows': rows, '--share': CARD_SHARE } as CSSProperties}
      >
        <div className={`stamp muted ${styles.titles}`} aria-hidden>
          {titles.map((name) => (
            <span key={name}>{name}</span>
          ))}
        </div>
        <div className={styles.field}>
          <svg viewBox={`0 0 ${titles.length} ${rows}`} preserveAspectRatio="none" aria-hidden>
            <path d={lines.join('')} vectorEffect="non-scaling-stroke" />
          </svg>
          {spots.map(({ match, column, y }) => (
            <div
              key={match.number}
              className={styles.spot}
              style={{ '--column': column, '--y': y } as CSSProperties}
            >
              <Card tournament={tournament} match={match} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
