import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  deadlinesOf,
  type Match,
  nextDeadline,
  openGameOf,
  type Tournament,
  type TournamentEvent,
} from '@tradecraft/competition';
import { COLOURS } from '@tradecraft/contracts';
import type { Reactor, Recorded } from '@tradecraft/event-store';
import { randomUUID } from 'node:crypto';
import { GetGameState } from '../games/games.messages';
import { Config } from '../platform/config';
import { Database } from '../platform/database';
import { Followers } from '../platform/followers';
import { log } from '../platform/log';
import { Timers } from '../platform/timers';
import { Uptime } from '../platform/uptime';
import { TOURNAMENT, tournamentIdOf } from './tournaments.messages';
import { type StoredTournament, TournamentStreams } from './tournament-streams';

const SWEEP_EVERY_MS = 1000;

/** Forfeits after the grace period, and calls time at the cap. An event that can set a deadline sets off a look. */
@Injectable()
export class MatchDeadlines implements Reactor<TournamentEvent>, OnApplicationBootstrap {
  readonly name = 'match-deadlines';
  readonly startsAt = 'zero';
  readonly categories = [TOURNAMENT];
  readonly types: TournamentEvent['type'][] = [
    'game-ordered',
    'match-moved',
    'round-moved',
    'tournament-planned',
  ];

  constructor(
    followers: Followers,
    private readonly config: Config,
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly streams: TournamentStreams,
    private readonly timers: Timers,
    private readonly uptime: Uptime,
  ) {
    followers.addReactor(this);
  }

  async react({ stream, position }: Recorded<TournamentEvent>): Promise<void> {
    const alarm = { tournament: tournamentIdOf(stream), due_at: 0, position };
    await this.db
      .insertInto('tournament_alarms')
      .values(alarm)
      .onConflict((conflict) => conflict.column('tournament').doUpdateSet(alarm))
      .execute();
  }

  /** Only where teams can ready up, so never during an outage. */
  onApplicationBootstrap(): void {
    if (this.config.servesApi) this.timers.every('Sweeping matches', SWEEP_EVERY_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    if (!this.uptime.hasStarted) return;
    for (const { tournament: id, position } of await this.db
      .selectFrom('tournament_alarms')
      .selectAll()
      .where('due_at', '<=', Date.now())
      .execute()) {
      const stored = await this.streams.find(id);
      const tournament = await this.streams.load(id);
      for (const match of stored ? tournament.matches.filter(openGameOf) : []) {
        await this.expire(stored as StoredTournament, tournament, match).catch((err: unknown) =>
          log.error({ err, tournament: id }, "A match's deadline failed"),
        );
      }
      // If an event has come in meanwhile, its alarm stands.
      await this.db
        .updateTable('tournament_alarms')
        .set({ due_at: nextDeadline(tournament) })
        .where('tournament', '=', id)
        .where('position', '=', position)
        .execute();
    }
  }

  private async expire(stored: StoredTournament, tournament: Tournament, match: Match): Promise<void> {
    const { forfeitAt, timeCapAt } = deadlinesOf(tournament, match);
    const { graceMinutes, timeCapMinutes } = tournament.plan;
    const deadline = forfeitAt ?? timeCapAt;
    const open = openGameOf(match);
    if (!open || deadline === null || deadline > Date.now()) return;

    const allowed = ((forfeitAt === null ? null : graceMinutes) ?? timeCapMinutes ?? 0) * 60_000;
    if (deadline + (await this.uptime.lostSince(deadline - allowed)) > Date.now()) return;

    const game = (await this.queries.execute(new GetGameState(open.id)))?.game;
    // News of a start or an end that is still on its way comes first.
    if (!game || game.status !== (open.started ? 'playing' : 'lobby')) return;
    if (forfeitAt !== null && game.createdAt + allowed > Date.now()) return;

    const ready = COLOURS.filter((colour) => game.ready.includes(colour)).flatMap(
      (colour) => game.fixture?.squads[colour].id ?? [],
    );
    await this.streams.send(stored, { commandId: randomUUID(), actor: null }, () => ({
      type: 'expire',
      match: match.number,
      ready,
    }));
  }
}
