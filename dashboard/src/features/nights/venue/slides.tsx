import {
  COLOURS,
  NIGHT_LIMITS,
  type NightRoom,
  type NightStanding,
  type NightTable,
  type NightView,
} from '@tradecraft/contracts';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRoute } from '../../../api';
import { listOf, locale, t } from '../../../i18n';
import { Board, Emblem, identityLabel } from '../../../ui';
import { peopleOn, sideName, signed, tableName } from '../parts';
import styles from './venue.module.css';

export interface Slide {
  title: string;
  body: ReactNode;
}

/** As much as can be read from across a room. */
const AT_ONCE = { tables: 6, names: 36, places: 20, teams: 12, arrivals: 40 };

/** With more tables, people look for their name in the alphabet, and not from table to table. */
const MOST_TABLES_SHOWN = 12;

/** Of the winners' names, in the largest type. */
const MOST_LARGE_LETTERS = 32;

function paged<Item>(
  title: string,
  items: Item[],
  size: number,
  show: (items: Item[], page: number) => ReactNode,
): Slide[] {
  const pages = Math.ceil(items.length / size);
  const even = Math.ceil(items.length / pages);
  return Array.from({ length: pages }, (_, page) => ({
    title: pages > 1 ? `${title} · ${t('nights.venue.page', { page: page + 1, pages })}` : title,
    body: show(items.slice(page * even, (page + 1) * even), page),
  }));
}

const tablesBody = (tables: NightTable[]) => (
  <ul className={`plain-list ${styles.tables}`} data-count={tables.length}>
    {tables.map((table) => (
      <li key={table.match}>
        <h3>
          {tableName(table)}
          <small>
            {table.result?.winner
              ? t('nights.table.won', { winner: sideName(table, table.result.winner) })
              : t(`nights.medium.${table.medium}`)}
          </small>
        </h3>
        {COLOURS.map((colour) => (
          <div key={colour} data-tone={colour}>
            <p className={styles.colour}>
              <Emblem of={colour} /> {sideName(table, colour)}
            </p>
            {peopleOn(table[colour]).map(({ id, name }, index) => (
              <bdi key={id} className={styles.name} data-spymaster={index === 0 || undefined}>
                {name} {index === 0 && <small>{t('nights.table.spymaster')}</small>}
              </bdi>
            ))}
          </div>
        ))}
      </li>
    ))}
  </ul>
);

function tableSlides(tables: NightTable[]): Slide[] {
  const title = t('nights.venue.tables');
  if (tables.length <= MOST_TABLES_SHOWN) return paged(title, tables, AT_ONCE.tables, tablesBody);
  const seats = tables
    .flatMap((table) =>
      COLOURS.flatMap((colour) =>
        peopleOn(table[colour]).map((person) => ({ ...person, colour, table: table.number })),
      ),
    )
    .sort((a, b) => a.name.localeCompare(b.name, locale));
  return paged(title, seats, AT_ONCE.names, (some) => (
    <ul className={`plain-list ${styles.columns}`} data-columns={3}>
      {some.map(({ id, name, colour, table }) => (
        <li key={id} data-tone={colour}>
          <bdi className={styles.name}>{name}</bdi>
          <span className={styles.colour} role="img" aria-label={identityLabel(colour)}>
            <Emblem of={colour} />
          </span>
          <b>{table}</b>
        </li>
      ))}
    </ul>
  ));
}

function Boards({ night, page }: { night: string; page: number }) {
  const { data } = useRoute(
    'GET /nights/:id/boards',
    { params: { id: night }, query: { page } },
    `tables:${night}`,
  );
  return (
    <ul className={`plain-list ${styles.boards}`} data-count={data?.boards.length}>
      {data?.boards.map(({ table, game }) => (
        <li key={game.id}>
          <h3>
            {t('nights.table.name', { number: table })}
            {game.teams.map(({ id, name, agentsLeft }) => (
              <span
                key={id}
                className={styles.colour}
                data-tone={id}
                role="img"
                aria-label={`${name} ${agentsLeft}`}
              >
                <Emblem of={id} /> {agentsLeft}
              </span>
            ))}
          </h3>
          <Board game={game} hideKey fill />
        </li>
      ))}
    </ul>
  );
}

const standingSlides = (standings: NightStanding[]) =>
  paged(t('nights.standings.title'), standings, AT_ONCE.places, (some) => (
    <ol className={`plain-list ${styles.columns}`} data-columns={some.length > AT_ONCE.places / 2 ? 2 : 1}>
      {some.map(({ id, rank, name, points }) => (
        <li key={id}>
          <span className={styles.rank}>{rank}</span>
          <bdi className={styles.name}>{name}</bdi>
          <b>{signed(points)}</b>
        </li>
      ))}
    </ol>
  ));

function arrivalSlides({ people, teams }: NightRoom): Slide[] {
  if (teams.length > 0) {
    return paged(t('nights.venue.teams'), teams, AT_ONCE.teams, (some) => (
      <ul className={`plain-list ${styles.teams}`}>
        {some.map(({ id, name, members }) => (
          <li key={id}>
            <b>{name}</b> {listOf(members.map((member) => member.name))}
          </li>
        ))}
      </ul>
    ));
  }
  const here = people.filter(({ presence }) => presence !== 'left').reverse();
  const body = (
    <ul className={`plain-list ${styles.arrivals}`}>
      {here.slice(0, AT_ONCE.arrivals).map(({ id, name }) => (
        <li key={id}>
          <bdi className={styles.name}>{name}</bdi>
        </li>
      ))}
      {here.length > AT_ONCE.arrivals && (
        <li>{t('nights.venue.more', { count: here.length - AT_ONCE.arrivals })}</li>
      )}
    </ul>
  );
  return [{ title: t('nights.venue.arrivals', { count: here.length }), body }];
}

function winnerSlides({ winners }: NightView, { standings: [leader] }: NightRoom): Slide[] {
  if (winners.length === 0 || !leader) return [];
  const names = listOf(winners);
  const body = (
    <div className={styles.winner} data-many={names.length > MOST_LARGE_LETTERS || undefined}>
      <Trophy aria-hidden />
      <p>{names}</p>
      <small>{t('nights.venue.points', { points: leader.points })}</small>
    </div>
  );
  return [{ title: t('nights.venue.winner', { count: winners.length }), body }];
}

/** What the room needs at this point of the night. `lap` counts the times that all have been shown. */
export function slidesOf(night: NightView, room: NightRoom, lap: number): Slide[] {
  const { id, round } = night;
  if (!round) return arrivalSlides(room);
  const standings = room.standings.some(({ played }) => played > 0) ? standingSlides(room.standings) : [];
  if (round.isOver || night.status !== 'running') {
    const winner = winnerSlides(night, room);
    return winner.length > 0 ? standings.flatMap((page) => [...winner, page]) : standings;
  }
  const live = room.tables.filter(
    ({ state, medium, tapsAlong }) => state === 'playing' && (medium === 'phones' || tapsAlong),
  );
  const page = lap % Math.ceil(live.length / NIGHT_LIMITS.boardsAtOnce);
  const boards =
    live.length > 0 ? [{ title: t('nights.venue.boards'), body: <Boards night={id} page={page} /> }] : [];
  // Until play is under way, people are looking for their seats.
  const isSeated = live.length * 2 >= room.tables.length || room.tables.some(({ result }) => result);
  if (!isSeated) return [...tableSlides(room.tables), ...boards];
  const tables = tableSlides(room.tables);
  const inTurn = (slides: Slide[]) => slides[lap % slides.length] ?? [];
  return [boards, inTurn(tables), inTurn(standings)].flat();
}
