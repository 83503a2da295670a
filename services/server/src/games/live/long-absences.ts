import { Injectable } from '@nestjs/common';
import { isCorrespondence } from '@tradecraft/contracts';
import { expectedAt, type Game } from '@tradecraft/rules';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { Config } from '../../platform/config';
import { Database } from '../../platform/database';
import { Signals } from '../../platform/signals';
import { Uptime } from '../../platform/uptime';
import { Presence } from './presence';

declare module '../../platform/signals' {
  interface SignalKinds {
    /** Someone is at a table in a way that its attendance doesn't show: over HTTP, or as a host with no seat. */
    sighted: { game: string; person: string };
  }
}

interface Sighting {
  at: number;
  /** They had the game open, and closed it. */
  dropped: boolean;
}

const SIGHTINGS_KEPT = 50_000;
const SIGHTINGS_IN_AN_ABSENCE = 4;

/** Who has long been away from a casual table. Nothing is stored, so after a restart everyone has the whole time again. */
@Injectable()
export class LongAbsences {
  readonly milliseconds: number;
  private readonly sightings = new LRUCache<string, Sighting>({ max: SIGHTINGS_KEPT });
  private readonly startedAt = Date.now();

  constructor(
    config: Config,
    private readonly db: Database,
    private readonly presence: Presence,
    private readonly signals: Signals,
    private readonly uptime: Uptime,
  ) {
    this.milliseconds = config.env.AWAY_SECONDS * 1000;
    const record = (game: string, person: string, dropped: boolean) =>
      this.sightings.set(`${game} ${person}`, { at: Date.now(), dropped });
    signals.on('sighted', ({ game, person }) => record(game, person, false));
    presence.onChange((game, connected, before) => {
      for (const person of before) if (!connected.includes(person)) record(game, person, true);
    });
  }

  /** Cheap enough for every move: other nodes are told only now and then. */
  sight(game: Game, person: string): void {
    if (
      game.fixture ||
      isCorrespondence(game.rules) ||
      Date.now() - this.lastSeen(game, person) < this.milliseconds / SIGHTINGS_IN_AN_ABSENCE
    )
      return;
    if (expectedAt(game).includes(person)) this.signals.send('sighted', { game: game.id, person });
  }

  /** For each game, those who have been away for too long or can never come back. In correspondence nobody is away for too long. */
  async goneFrom(games: readonly Game[]): Promise<string[][]> {
    const lockedOut = await this.lockedOut(games.flatMap(expectedAt));
    return Promise.all(games.map((game) => this.goneFromOne(game, lockedOut, () => true)));
  }

  /** A game with no door may be played by programs, which are silent between their turns and still expect their seats. */
  async goneBeforeRematch(game: Game): Promise<string[]> {
    const counts = (person: string) =>
      game.door !== undefined || this.sightings.get(`${game.id} ${person}`)?.dropped === true;
    return this.goneFromOne(game, await this.lockedOut(expectedAt(game)), counts);
  }

  private async goneFromOne(game: Game, lockedOut: Set<string>, counts: (person: string) => boolean) {
    const { connected } = this.presence.of(game.id);
    const gone: string[] = [];
    for (const person of expectedAt(game)) {
      const mayBeAway = !isCorrespondence(game.rules) && !connected.includes(person) && counts(person);
      if (lockedOut.has(person) || (mayBeAway && (await this.isLongAway(game, person)))) gone.push(person);
    }
    return gone;
  }

  private async isLongAway(game: Game, person: string): Promise<boolean> {
    const since = this.lastSeen(game, person);
    return Date.now() - since - (await this.uptime.lostSince(since)) >= this.milliseconds;
  }

  private lastSeen({ id, createdAt }: Game, person: string): number {
    return Math.max(this.sightings.get(`${id} ${person}`)?.at ?? 0, createdAt, this.startedAt);
  }

  /** The erased, and guests who have signed out: neither has a session, or a password to get one with. */
  private async lockedOut(people: string[]): Promise<Set<string>> {
    if (people.length === 0) return new Set();
    const { rows } = await sql<{ id: string }>`
      select id from people where id = any(${people}::uuid[]) and "isAnonymous"
        and not exists (select from sessions where "userId" = people.id)`.execute(this.db);
    return new Set(rows.map(({ id }) => id));
  }
}
