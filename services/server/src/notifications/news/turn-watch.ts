import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message, MINUTE_MS } from '@tradecraft/contracts';
import { type Game, type GameEvent, isGuessing, isPlaying, mayMove } from '@tradecraft/rules';
import { sql } from 'kysely';
import { gameIdOf, GetConnected, GetGameStates } from '../../games/games.messages';
import { Config } from '../../platform/config';
import { Database } from '../../platform/database';
import { type Notice, Notifier } from '../../platform/notifier';
import { Sweeps } from '../../platform/sweeps';
import { Freshness } from '../freshness';
import { gameLabel } from './game-label';
import { SUBJECTS } from './subjects';

/** All are public, so a private act changes neither whether nor when anyone is told. */
const HANDOVERS: GameEvent['type'][] = [
  'turn-started',
  'phase-started',
  'clue-given',
  'clue-ruled',
  'game-resumed',
  'game-ended',
];

const PATIENCE_SECONDS = 10;
const LOOK_EVERY_MS = 2000;
const EVENTS_IN_A_LOOK = 20_000;
/** Someone who has had their turn in front of them for this long knows of it. */
const WATCHED_FOR_MS = 5 * MINUTE_MS;

function moversIn(game: Game): string[] {
  if (!isPlaying(game) || game.case || game.pause) return [];
  return game.seats.filter((seat) => !seat.bot && mayMove(game, seat)).map(({ person }) => person);
}

function turnNotice(game: Game, person: string): Notice[] {
  if (!isPlaying(game)) return [];
  const { id, turn, fixture } = game;
  const move = isGuessing(game) ? 'guess' : turn.phase === 'cover' ? 'cover' : 'clue';
  return [
    {
      type: 'your-turn',
      key: `${id}:your-turn:${turn.number}:${turn.phase}`,
      to: [person],
      text: message(`notice.yourTurn.${move}`, { game: gameLabel(game, person) }),
      path: `/games/${id}`,
      league: fixture?.league,
      game: id,
      subject: SUBJECTS.turn(id),
      fleeting: true,
    },
  ];
}

/**
 * Tells people who are away that a game has been waiting for them. A move costs it nothing: now and then it asks the log
 * which games have come to rest. It runs where sockets are, since no worker knows who is connected.
 */
@Injectable()
export class TurnWatch implements OnApplicationBootstrap {
  private position?: number;
  /** Games whose movers were there at the last look. */
  private readonly watched = new Map<string, { movers: string[]; until: number }>();

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly freshness: Freshness,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly sweeps: Sweeps,
  ) {}

  onApplicationBootstrap(): void {
    if (this.config.servesApi) this.sweeps.add('Watching turns', { awake: LOOK_EVERY_MS }, () => this.look());
  }

  private async look(): Promise<number | undefined> {
    const until = Date.now() - Math.min(PATIENCE_SECONDS, this.config.env.AWAY_SECONDS) * 1000;
    const { through, head, moved, resting } = await this.read(until);
    for (const stream of moved) this.watched.delete(gameIdOf(stream));
    await this.tell([...resting.map(gameIdOf), ...(await this.deserted())], moved.map(gameIdOf));
    this.position = through;
    return through < head ? Date.now() : undefined;
  }

  /** A new process looks back over the end of the log, which the last one may not have reached. */
  private async read(until: number) {
    const after = sql`coalesce(${this.position ?? null}::bigint, (select position - ${EVENTS_IN_A_LOOK} from event_counter))`;
    const { rows } = await sql<{ through: number; head: number; moved: string[]; resting: string[] }>`
      with aged as (
        select position, stream, version, type, recorded_at from events
        where position > ${after} and position <= ${after} + ${EVENTS_IN_A_LOOK} and recorded_at <= ${new Date(until)}
      ), moved as (
        select stream, max(version) as version, bool_or(type = 'game-ended') as is_over from aged
        where type = any(${HANDOVERS}) and recorded_at >= ${new Date(this.freshness.since)} group by stream
      )
      select (select coalesce(max(position), greatest(${after}, 0)) from aged) as through,
        (select position from event_counter) as head,
        array(select stream from moved) as moved,
        array(select stream from moved where not is_over and not exists (
          select from events where stream = moved.stream and version > moved.version and type = any(${HANDOVERS})
        )) as resting`.execute(this.db);
    return rows[0] as (typeof rows)[number];
  }

  private async deserted(): Promise<string[]> {
    const connected = await this.queries.execute(new GetConnected([...this.watched.keys()]));
    const games: string[] = [];
    for (const [game, { movers, until }] of this.watched) {
      const isDeserted = movers.some((person) => !connected.get(game)?.includes(person));
      if (isDeserted) games.push(game);
      if (isDeserted || until < Date.now()) this.watched.delete(game);
    }
    return games;
  }

  private async tell(waiting: string[], moved: string[]): Promise<void> {
    const states = waiting.length > 0 ? await this.queries.execute(new GetGameStates(waiting)) : [];
    const connected = await this.queries.execute(new GetConnected(waiting));
    const notices = states.flatMap(({ game }) => {
      const movers = moversIn(game);
      const present = movers.filter((person) => connected.get(game.id)?.includes(person));
      if (present.length > 0)
        this.watched.set(game.id, { movers: present, until: Date.now() + WATCHED_FOR_MS });
      return movers
        .filter((person) => !present.includes(person))
        .flatMap((person) => turnNotice(game, person));
    });
    const told = new Set(notices.map(({ game }) => game));
    await this.notifier.settle(this.db, moved.filter((game) => !told.has(game)).map(SUBJECTS.turn));
    await this.notifier.notify(this.db, notices);
  }
}
