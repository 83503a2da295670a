import { Injectable } from '@nestjs/common';
import { LIMITS, message } from '@tradecraft/contracts';
import {
  peopleIn,
  privateVersionOf,
  sharedAudience,
  ViewWriter,
  type Audience,
  type GameState,
  type NameOf,
} from '@tradecraft/rules';
import { inBackground } from '../../platform/log';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import { audienceFor, isDelayedFor } from '../../access/disclosure';
import { GameStreams } from '../game-streams';
import { GAME, gameIdOf } from '../games.messages';
import { visibleView, GameViews, type VisibleGame } from '../game-views';
import type { Connection } from './connection';
import { encode } from './frames';

export interface Room {
  state: GameState;
  /** Each watcher, with a stamp of the view that it was last sent. */
  watchers: Map<Connection, string>;
  /** The names in the latest push. */
  nameOf?: NameOf;
  /** The state that those names were looked up for, until one of them may have changed. */
  named?: GameState;
  writer: ViewWriter;
  awaitsDelay?: boolean;
}

const RETRY_MS = 1000;

const progressOf = ({ game, secrets }: GameState) => game.version + secrets.version;

const hasSamePeople = (one: GameState, other: GameState) =>
  one.game.seats === other.game.seats &&
  one.game.removed === other.game.removed &&
  one.game.fixture === other.game.fixture &&
  one.secrets.claimedBy === other.secrets.claimedBy;

const knownNames = ({ state, named, nameOf }: Room) =>
  named && hasSamePeople(named, state) ? nameOf : undefined;

/** It leaves out private acts that the audience may not know of, so those send it nothing at all. */
const stampOf = ({ state, state: { game }, audience }: VisibleGame) =>
  `${audience} ${game.version} ${game.hiddenClues.join()} ${privateVersionOf(state, audience)}`;

function encodeView({ writer }: Room, visible: VisibleGame, nameOf: NameOf): Buffer {
  const { state, audience, delay } = visible;
  if (delay) return encode({ type: 'view', view: visibleView(visible, nameOf) });
  return Buffer.from(`{"type":"view","view":${writer.write(state, audience, nameOf)}}`);
}

/** Pushes each watcher its whole view after every commit, on this node or another. */
@Injectable()
export class Rooms {
  private readonly rooms = new Map<string, Room>();
  private nameChanges = 0;

  constructor(
    private readonly streams: GameStreams,
    private readonly views: GameViews,
    private readonly timers: Timers,
    signals: Signals,
  ) {
    streams.isWatched = (id) => this.rooms.has(id);
    streams.onChange((id, state) => this.advance(id, state));
    signals.on('appended', (names) => {
      for (const name of names) if (name.startsWith(`${GAME}:`)) this.refresh(gameIdOf(name));
    });
    signals.on('reconnected', () => {
      this.nameChanges++;
      for (const [id, room] of this.rooms) {
        room.named = undefined;
        this.refresh(id);
      }
    });
    signals.on('person-changed', (person) => this.showNewName(person));
  }

  get(id: string): Room | undefined {
    return this.rooms.get(id);
  }

  async watch(connection: Connection, id: string): Promise<void> {
    if (connection.games.size >= LIMITS.gamesPerSocket && !connection.games.has(id)) {
      throw new Refusal(
        429,
        'too-many-games',
        message('refusal.games.socket.tooManyGames', { most: LIMITS.gamesPerSocket }),
      );
    }
    const known = this.rooms.get(id)?.state ?? this.streams.peek(id) ?? (await this.streams.load(id));
    await this.views.admit(known, connection.viewer);
    if (!connection.isOpen) return;

    const room: Room = this.rooms.get(id) ?? { state: known, watchers: new Map(), writer: new ViewWriter() };
    const isNew = !this.rooms.has(id);
    this.rooms.set(id, room);
    room.watchers.set(connection, '');
    connection.games.add(id);
    // Only an open room hears of other nodes' commits, so the log is read after it opens.
    if (isNew) await this.open(room, id);
    else await this.push(room, connection);
  }

  unwatch(connection: Connection, id: string): void {
    const room = this.rooms.get(id);
    connection.games.delete(id);
    room?.watchers.delete(connection);
    if (room?.watchers.size === 0) this.rooms.delete(id);
  }

  /** The JSON of a view under no delay. Most of it is at hand if the game's room has reached the same state. */
  async write({ state, audience }: VisibleGame): Promise<string> {
    const room = this.rooms.get(state.game.id);
    const nameOf = room?.state === state ? knownNames(room) : undefined;
    if (room && nameOf) return room.writer.write(state, sharedAudience(state, audience), nameOf);
    return new ViewWriter().write(state, audience, await this.views.namesFor(state));
  }

  /** For when the connection's rights have changed. */
  async review(connection: Connection): Promise<void> {
    for (const id of [...connection.games]) {
      await this.watch(connection, id).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        this.unwatch(connection, id);
      });
    }
  }

  private async open(room: Room, id: string): Promise<void> {
    try {
      const loaded = await this.streams.load(id);
      if (progressOf(loaded) > progressOf(room.state)) room.state = loaded;
    } catch (error) {
      this.refresh(id);
      throw error;
    }
    await this.push(room);
  }

  private advance(id: string, state: GameState): void {
    const room = this.rooms.get(id);
    if (!room) return;
    room.state = state;
    this.pushUntilDone(room);
  }

  /** A watcher that misses a push has no other way to learn of the move, so a failure is tried again. */
  private pushUntilDone(room: Room): void {
    const pushing = this.push(room);
    pushing.catch(() =>
      this.timers.after('Pushing a view', RETRY_MS, () => this.advance(room.state.game.id, room.state)),
    );
    inBackground('Pushing a view', pushing);
  }

  private refresh(id: string): void {
    if (!this.rooms.has(id)) return;
    this.streams.load(id).catch(() => this.timers.after('Catching up', RETRY_MS, () => this.refresh(id)));
  }

  private showNewName(person: string): void {
    this.nameChanges++;
    for (const room of this.rooms.values()) {
      const isAtTable = peopleIn(room.state.game).includes(person);
      if (isAtTable || room.state.secrets.claimedBy === person) room.named = undefined;
      if (!isAtTable) continue;
      // A push for no visible reason would itself be a signal, so only a changed name causes one.
      this.timers.after('Showing a new name', 0, () => this.pushIfRenamed(room, person));
    }
  }

  private async pushIfRenamed(room: Room, person: string): Promise<void> {
    if ((await this.views.namesFor(room.state))(person) === room.nameOf?.(person)) return;
    for (const connection of room.watchers.keys()) room.watchers.set(connection, '');
    await this.push(room);
  }

  private async push(room: Room, only?: Connection): Promise<void> {
    const { state } = room;
    let nameOf = knownNames(room);
    if (!nameOf) {
      const changesBefore = this.nameChanges;
      nameOf = await this.views.namesFor(state);
      // The push of the newer state reaches every watcher.
      if (room.state !== state) return;
      room.nameOf = nameOf;
      room.named = this.nameChanges === changesBefore ? state : undefined;
    }

    const byAudience = new Map<Audience, Connection[]>();
    const late: Connection[] = [];
    for (const connection of only ? [only] : room.watchers.keys()) {
      const audience = sharedAudience(state, audienceFor(state, connection.viewer));
      if (isDelayedFor(state.game, connection.viewer)) late.push(connection);
      else if (!byAudience.get(audience)?.push(connection)) byAudience.set(audience, [connection]);
    }
    for (const [audience, connections] of byAudience)
      this.send(room, { state, audience }, nameOf, connections);
    if (late.length > 0) await this.pushDelayed(room, late);
  }

  private async pushDelayed(room: Room, connections: Connection[]): Promise<void> {
    const visible = await this.views.visibleTo(room.state, null);
    this.send(room, visible, await this.views.namesFor(visible.state), connections);

    const nextAt = visible.delay?.nextAt;
    if (nextAt === undefined || room.awaitsDelay) return;
    room.awaitsDelay = true;
    this.timers.after('Pushing a delayed view', nextAt - Date.now(), () => {
      room.awaitsDelay = false;
      this.pushUntilDone(room);
    });
  }

  private send(room: Room, visible: VisibleGame, nameOf: NameOf, connections: Connection[]): void {
    const stamp = stampOf(visible);
    let frame: Buffer | undefined;
    for (const connection of connections) {
      const sent = room.watchers.get(connection);
      if (sent === undefined || sent === stamp) continue;
      room.watchers.set(connection, stamp);
      connection.send((frame ??= encodeView(room, visible, nameOf)));
    }
  }
}
