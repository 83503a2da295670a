import type { ControlRoom, MatchSide, StageView, StandingView, TournamentView } from '@tradecraft/contracts';
import { Check, Gavel, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Emblem, LocalTime, plural, Timer } from '../../ui';
import { fateOf, hasScore } from '../tournaments/match/match-state';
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
    title: pages > 1 ? `${title}, ${page + 1} of ${pages}` : title,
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
  let middle: ReactNode = 'v';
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
        <span className="muted">has a bye</span>
      </li>
    ));
}

function stateOf({ live }: Table): ReactNode {
  if (live?.caseOpenedAt)
    return (
      <b className={styles.review}>
        <Gavel /> Under review
      </b>
    );
  if (live?.paused) return 'Paused';
  if (!live?.turn) return live?.status === 'finished' ? 'Game over' : 'Line-ups';
  return live.turn.deadline ? <Timer to={live.turn.deadline} /> : `Turn ${live.turn.number}`;
}

function LiveTable({ match, live }: Table) {
  return (
    <li className={styles.live}>
      <p className="muted">
        <span>Match {match.number}</span> <span>{stateOf({ match, live })}</span>
      </p>
      {live?.sides.map(({ team, colour, agents, agentsLeft, ready }) => (
        <div key={team} data-tone={colour} data-on-turn={live.turn?.team === colour || undefined}>
          <span className={styles.team}>
            <Emblem of={colour} /> <bdi>{(match.home.team?.id === team ? match.home : match.away).label}</bdi>
          </span>
          {live.status === 'lobby' ? (
            ready && <Check role="img" aria-label="Ready" />
          ) : (
            <b aria-label={`${agentsLeft} of ${agents} agents left`} role="img">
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
          <small className="muted">
            {wins} won, {draws > 0 && `${draws} drawn, `}
            {losses} lost{byes > 0 && `, ${plural(byes, 'bye')}`}
          </small>
          {hasPoints && (
            <b>
              {points} <small className="muted">{points === 1 ? 'pt' : 'pts'}</small>
            </b>
          )}
        </li>
      ))}
    </ol>
  );
}

export function slidesOf(tournament: TournamentView, room?: ControlRoom, stage?: StageView): Slide[] {
  const { winner, status, entrants } = tournament;
  // An organiser's laptop often drives the screen, and a draft is not for the room.
  const tables = room?.tables.filter(({ match }) => match.status !== 'draft') ?? [];
  const pairings = tables.map((table) => <Pairing key={table.match.number} {...table} />);
  const waiting = status === 'upcoming' ? entrants.filter(({ withdrawn }) => !withdrawn) : [];
  const champion = winner && (
    <p className={styles.champion}>
      <Trophy /> <bdi>{winner.name}</bdi>
    </p>
  );
  return [
    ...(champion ? [{ title: 'Winner', body: champion }] : []),
    ...paged('Teams', waiting, ROWS, (teams) => (
      <ol className={`plain-list ${styles.rows}`}>
        {teams.map(({ id, name, seed, checkedIn }) => (
          <li key={id} className={styles.standing}>
            <span className="muted">{seed}</span>
            <span className={styles.team}>
              <bdi>{name}</bdi>
            </span>
            {checkedIn && <small className="muted">Checked in</small>}
          </li>
        ))}
      </ol>
    )),
    ...paged('Pairings', [...pairings, ...byesOf(tables, stage)], ROWS, (page) => (
      <ol className={`plain-list ${styles.rows}`}>{page}</ol>
    )),
    ...paged(
      'Agents left at the tables',
      tables.filter(({ live }) => live),
      TABLES,
      (page) => (
        <ol className={`plain-list ${styles.tables}`}>
          {page.map((table) => (
            <LiveTable key={table.match.number} {...table} />
          ))}
        </ol>
      ),
    ),
    ...(stage?.groups ?? []).flatMap(({ name, rows }, _, groups) =>
      paged(groups.length > 1 ? `Standings: ${name}` : 'Standings', rows, ROWS, (page) => (
        <Standings rows={page} hasPoints={!stage?.bracket} />
      )),
    ),
  ];
}
