import type { ControlRoom, MatchSide, StageView, StandingView, Venue } from '@tradecraft/contracts';
import { Check, Gavel, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { rich, t } from '../../i18n';
import { Emblem, LocalTime, Timer } from '../../ui';
import { fateOf, hasScore } from '../tournaments/match/match-state';
import { delayText } from '../tournaments/shared/delay-text';
import styles from './venue.module.css';

export interface Slide {
  title: string;
  body: ReactNode;
}

type Table = ControlRoom['tables'][number];

/** As many as can be read from across a room. */
const ROWS = 10;
const TABLES = 6;

function paged<Item>(
  title: string,
  items: Item[],
  most: number,
  body: (items: Item[]) => ReactNode,
): Slide[] {
  const pages = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / pages);
  return Array.from({ length: pages }, (_, page) => ({
    title: pages > 1 ? t('broadcast.slide.page', { title, page: page + 1, pages }) : title,
    body: body(items.slice(page * size, (page + 1) * size)),
  }));
}

function Pairing({ match }: Table) {
  const { number, home, away, status, startsAt } = match;
  const name = (side: MatchSide, colour: 'red' | 'blue') => (
    <span className={styles.team} data-tone={colour} data-fate={fateOf(match, side)}>
      <Emblem of={colour} /> <bdi>{side.label}</bdi>
    </span>
  );
  let middle: ReactNode = t('broadcast.slide.versus');
  if (hasScore(match) && (match.result || match.bestOf > 1)) middle = `${home.games}–${away.games}`;
  else if (status === 'scheduled' && startsAt) middle = <LocalTime at={startsAt} format="time" />;
  return (
    <li className={styles.pairing}>
      <span className="muted">{number}</span>
      {name(home, 'red')}
      <b>{middle}</b>
      {name(away, 'blue')}
    </li>
  );
}

/** The tables leave byes out, and a team that has one must still find itself. */
function byesOf(tables: Table[], stage?: StageView): ReactNode[] {
  const round = Math.max(...tables.map(({ match }) => match.round));
  return (stage?.groups ?? [])
    .flatMap(({ rows }) => rows)
    .filter(({ results }) => results.some((result) => result.round === round && result.outcome === 'bye'))
    .map(({ team }) => (
      <li key={team.id} className={styles.pairing}>
        <span />
        <span className={styles.team}>
          <bdi>{team.name}</bdi>
        </span>
        <b>–</b>
        <span className="muted">{t('broadcast.slide.bye')}</span>
      </li>
    ));
}

function stateOf({ live }: Table): ReactNode {
  if (live?.caseOpenedAt)
    return (
      <b className={styles.review}>
        <Gavel /> {t('play.status.review')}
      </b>
    );
  if (live?.paused) return t('play.status.paused');
  if (!live?.turn)
    return live?.status === 'finished' ? t('broadcast.slide.over') : t('broadcast.slide.lineUps');
  return live.turn.deadline ? (
    <Timer to={live.turn.deadline} />
  ) : (
    t('broadcast.slide.turn', { number: live.turn.number })
  );
}

function LiveTable({ match, live, saysDelay }: Table & { saysDelay: boolean }) {
  return (
    <li className={styles.live}>
      <p className="muted">
        <span>{t('broadcast.slide.match', { number: match.number })}</span>{' '}
        {saysDelay && live && <span>{delayText(live)}</span>} <span>{stateOf({ match, live })}</span>
      </p>
      {live?.sides.map(({ team, colour, agents, agentsLeft, ready }) => (
        <div key={team} data-tone={colour} data-on-turn={live.turn?.team === colour || undefined}>
          <span className={styles.team}>
            <Emblem of={colour} /> <bdi>{(match.home.team?.id === team ? match.home : match.away).label}</bdi>
          </span>
          {live.status === 'lobby' ? (
            ready && <Check role="img" aria-label={t('broadcast.slide.ready')} />
          ) : (
            <b aria-label={t('broadcast.slide.agentsLeft', { left: agentsLeft, agents })} role="img">
              {agentsLeft}
            </b>
          )}
        </div>
      ))}
    </li>
  );
}

function Standings({ rows, hasPoints }: { rows: StandingView[]; hasPoints: boolean }) {
  return (
    <ol className={`plain-list ${styles.rows}`}>
      {rows.map(({ rank, team, wins, draws, losses, byes, points }) => (
        <li key={team.id} className={styles.standing}>
          <span className="muted">{rank}</span>
          <span className={styles.team}>
            <bdi>{team.name}</bdi>
          </span>
          <small className="muted">{t('broadcast.slide.record', { wins, draws, losses, byes })}</small>
          {hasPoints && (
            <b>
              {rich('broadcast.slide.points', {
                points,
                unit: (content) => <small className="muted">{content}</small>,
              })}
            </b>
          )}
        </li>
      ))}
    </ol>
  );
}

/** Otherwise no one label is true of every table, and each gets its own. */
export const hasOneDelay = ({ tournament, room }: Venue): boolean =>
  (room?.tables ?? []).every(({ live }) => !live || live.delaySeconds === tournament.delaySeconds);

export function slidesOf(venue: Venue): Slide[] {
  const { tournament, room, stage } = venue;
  const { winner, status, entrants } = tournament;
  const tables = room?.tables ?? [];
  const pairings = tables.map((table) => <Pairing key={table.match.number} {...table} />);
  const waiting = status === 'upcoming' ? entrants.filter(({ withdrawn }) => !withdrawn) : [];
  const champion = winner && (
    <p className={styles.champion}>
      <Trophy /> <bdi>{winner.name}</bdi>
    </p>
  );
  return [
    ...(champion ? [{ title: t('broadcast.slide.winner'), body: champion }] : []),
    ...paged(t('broadcast.slide.teams'), waiting, ROWS, (teams) => (
      <ol className={`plain-list ${styles.rows}`}>
        {teams.map(({ id, name, seed, checkedIn }) => (
          <li key={id} className={styles.standing}>
            <span className="muted">{seed}</span>
            <span className={styles.team}>
              <bdi>{name}</bdi>
            </span>
            {checkedIn && <small className="muted">{t('broadcast.slide.checkedIn')}</small>}
          </li>
        ))}
      </ol>
    )),
    ...paged(t('broadcast.slide.pairings'), [...pairings, ...byesOf(tables, stage)], ROWS, (page) => (
      <ol className={`plain-list ${styles.rows}`}>{page}</ol>
    )),
    ...paged(
      t('broadcast.slide.tables'),
      tables.filter(({ live }) => live),
      TABLES,
      (page) => (
        <ol className={`plain-list ${styles.tables}`}>
          {page.map((table) => (
            <LiveTable key={table.match.number} {...table} saysDelay={!hasOneDelay(venue)} />
          ))}
        </ol>
      ),
    ),
    ...(stage?.groups ?? []).flatMap(({ name, rows }, _, groups) =>
      paged(
        groups.length > 1
          ? t('broadcast.slide.groupStandings', { group: name })
          : t('broadcast.slide.standings'),
        rows,
        ROWS,
        (page) => <Standings rows={page} hasPoints={!stage?.bracket} />,
      ),
    ),
  ];
}
