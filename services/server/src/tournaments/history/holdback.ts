import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { TournamentEvent } from '@tradecraft/competition';
import { LRUCache } from 'lru-cache';
import { LONGEST_DELAY, spectatorDelay } from '../../access/delay';
import { GetGameStates } from '../../games/games.messages';
import type { Act } from './history';

/** What tells of play. Whatever comes after one of these waits behind it, since pairings give results away. */
const DELAYED: ReadonlySet<TournamentEvent['type']> = new Set([
  'match-game-started',
  'game-recorded',
  'game-cancelled',
  'time-called',
  'match-clock-changed',
  'appeal-noted',
  'review-noted',
  'match-awarded',
  'match-corrected',
  'team-withdrew',
]);

/** The first act that spectators may not know of yet. */
export interface Held {
  index: number;
  /** The milliseconds for which it is held. */
  delay: number;
  until: number;
}

/** A game keeps the delay that it began with, so its news waits for that or the tournament's, whichever is longer. */
@Injectable()
export class Holdback {
  private readonly ofBegunGames = new LRUCache<string, number>({ max: 20_000 });

  constructor(private readonly queries: QueryBus) {}

  async firstHeld(acts: readonly Act[], least: number): Promise<Held | undefined> {
    const now = Date.now();
    for (const [index, { events, at }] of acts.entries()) {
      const news = events.filter(({ type }) => DELAYED.has(type));
      if (news.length === 0 || at + LONGEST_DELAY <= now) continue;
      const games = news.flatMap((event) => ('gameId' in event && event.gameId) || []);
      const delay = await this.longest(games, least);
      if (delay > 0 && at + delay > now) return { index, delay, until: at + delay };
    }
    return undefined;
  }

  /** The longest delay among those of these games that have begun. */
  async longest(games: readonly string[], least: number): Promise<number> {
    const unknown = games.filter((id) => !this.ofBegunGames.has(id));
    const states = unknown.length > 0 ? await this.queries.execute(new GetGameStates(unknown)) : [];
    for (const { game } of states)
      if (game.cards.length > 0) this.ofBegunGames.set(game.id, spectatorDelay(game.rules));
    return Math.max(least, ...games.map((id) => this.ofBegunGames.get(id) ?? 0));
  }
}
