import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { CommandHandler, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { seatOf, squadOf } from '@tradecraft/rules';
import { Config } from '../../platform/config';
import { NODE_ID, Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import { GameStreams } from '../game-streams';
import { GetConnected, KeepPresent } from '../games.messages';
import { encode } from './frames';
import { Rooms } from './rooms';

interface Attendance {
  connected: string[];
  spectators: number;
}

declare module '../../platform/signals' {
  interface SignalKinds {
    /** One node's share of a game's watchers. */
    attendance: Attendance & { node: string; game: string };
    'node-alive': string;
    /** Everyone is asked to tell their attendance again. */
    'roll-call': null;
  }
}

const TELL_AT_MOST_EVERY_MS = 250;
const ALIVE_EVERY_MS = 3000;
const GONE_AFTER_MS = 10_000;
const LEASE_MS = 10_000;

/** Who has each game open. Nodes tell each other their share, and nothing of it is stored. */
@Injectable()
export class Presence implements OnApplicationBootstrap {
  private readonly nodes = new Map<string, { heardAt: number; games: Map<string, Attendance> }>();
  private readonly kept = new Map<string, string[]>();
  /** By game and person, for pages that poll: until when they count as connected. */
  private readonly leases = new Map<string, Map<string, number>>();
  private readonly untold = new Set<string>();
  private readonly listeners: ((game: string, connected: string[], before: string[]) => void)[] = [];
  private readonly tellSoon: () => void;

  constructor(
    private readonly config: Config,
    private readonly rooms: Rooms,
    private readonly signals: Signals,
    private readonly timers: Timers,
    streams: GameStreams,
  ) {
    this.tellSoon = timers.throttle('Telling attendance', TELL_AT_MOST_EVERY_MS, () => this.tell());
    if (!config.servesApi) return;
    streams.onChange((id, { game }, previous) => {
      if (game.seats !== previous.game.seats && rooms.get(id)) this.changed(id);
    });
    signals.on('attendance', ({ node, game, ...attendance }) => this.record(node, game, attendance));
    signals.on('node-alive', (node) => this.hearFrom(node));
    signals.on('roll-call', () =>
      this.nodes.get(NODE_ID)?.games.forEach((_share, game) => this.changed(game)),
    );
    signals.on('reconnected', () =>
      this.nodes.forEach((_share, node) => node !== NODE_ID && this.forget(node)),
    );
  }

  onApplicationBootstrap(): void {
    if (!this.config.servesApi) return;
    this.timers.every('Checking on other nodes', ALIVE_EVERY_MS, () => {
      this.endLeases();
      // A node with no share has nothing to be forgotten, and lets the others sleep.
      if (this.nodes.get(NODE_ID)?.games.size) this.signals.send('node-alive', NODE_ID);
      for (const [node, { heardAt }] of this.nodes)
        if (Date.now() - heardAt > GONE_AFTER_MS) this.forget(node);
    });
  }

  /** Call when this node's watchers of the game have changed. */
  changed(game: string): void {
    this.untold.add(game);
    this.tellSoon();
  }

  keep(game: string, people: string[]): void {
    if (people.join() === (this.kept.get(game) ?? []).join()) return;
    if (people.length > 0) this.kept.set(game, people);
    else this.kept.delete(game);
    this.changed(game);
  }

  lease(game: string, person: string): void {
    const people = this.leases.get(game) ?? new Map<string, number>();
    const isNew = !people.has(person);
    this.leases.set(game, people.set(person, Date.now() + LEASE_MS));
    if (isNew) this.changed(game);
  }

  onChange(listener: (game: string, connected: string[], before: string[]) => void): void {
    this.listeners.push(listener);
  }

  of(game: string): Attendance {
    const shares = [...this.nodes.values()].flatMap(({ games }) => games.get(game) ?? []);
    return {
      connected: [...new Set(shares.flatMap(({ connected }) => connected))].sort(),
      spectators: shares.reduce((sum, { spectators }) => sum + spectators, 0),
    };
  }

  private endLeases(): void {
    for (const [game, people] of this.leases) {
      const lapsed = [...people].filter(([, until]) => until <= Date.now());
      for (const [person] of lapsed) people.delete(person);
      if (people.size === 0) this.leases.delete(game);
      if (lapsed.length > 0) this.changed(game);
    }
  }

  private tell(): void {
    for (const game of this.untold) {
      const room = this.rooms.get(game);
      const people = [...(room?.watchers.keys() ?? [])].map(({ viewer }) => viewer?.id ?? '');
      const connected = people.filter(
        (id) => room && (seatOf(room.state.game, id) ?? squadOf(room.state.game, id)),
      );
      const spectators = people.length - connected.length;
      const socketless = [...(this.kept.get(game) ?? []), ...(this.leases.get(game)?.keys() ?? [])];
      this.signals.send('attendance', {
        node: NODE_ID,
        game,
        connected: [...new Set([...connected, ...socketless])],
        spectators,
      });
    }
    this.untold.clear();
  }

  private hearFrom(node: string) {
    const known = this.nodes.get(node);
    const share = { heardAt: Date.now(), games: known?.games ?? new Map<string, Attendance>() };
    this.nodes.set(node, share);
    if (!known && node !== NODE_ID) this.signals.send('roll-call', null);
    return share;
  }

  private forget(node: string): void {
    const games = [...(this.nodes.get(node)?.games.keys() ?? [])];
    for (const game of games) this.record(node, game, { connected: [], spectators: 0 });
    this.nodes.delete(node);
  }

  private record(node: string, game: string, attendance: Attendance): void {
    const before = this.of(game).connected;
    const { games } = this.hearFrom(node);
    if (attendance.connected.length + attendance.spectators === 0) games.delete(game);
    else games.set(game, attendance);

    const now = this.of(game);
    const watchers = this.rooms.get(game)?.watchers;
    const message = watchers && encode({ type: 'presence', game, ...now });
    if (message) for (const connection of watchers.keys()) connection.send(message);
    for (const listener of this.listeners) listener(game, now.connected, before);
  }
}

@CommandHandler(KeepPresent)
export class KeepPresentHandler implements ICommandHandler<KeepPresent> {
  constructor(private readonly presence: Presence) {}

  execute({ game, people }: KeepPresent): Promise<void> {
    return Promise.resolve(this.presence.keep(game, people));
  }
}

@QueryHandler(GetConnected)
export class GetConnectedHandler implements IQueryHandler<GetConnected> {
  constructor(private readonly presence: Presence) {}

  execute({ games }: GetConnected): Promise<Map<string, string[]>> {
    return Promise.resolve(new Map(games.map((game) => [game, this.presence.of(game).connected])));
  }
}
