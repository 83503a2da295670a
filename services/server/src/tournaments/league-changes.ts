import { Injectable } from '@nestjs/common';
import { entrantOf, openGameOf, plays, statusOf } from '@tradecraft/competition';
import type { Squad } from '@tradecraft/rules';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import type { LeagueTournaments } from '../leagues/leagues.ports';
import type { LeagueRow } from '../leagues/leagues.tables';
import { Database } from '../platform/database';
import { Signals } from '../platform/signals';
import { LobbyDelays } from './lobby-delays';
import { MatchSquads } from './substitutes/match-squads';
import { TournamentStreams } from './tournament-streams';
import { TOURNAMENT } from './tournaments.messages';

/** Answers a league's questions, and carries its changes into its tournaments and their games. */
@Injectable()
export class LeagueChanges implements LeagueTournaments {
  constructor(
    private readonly db: Database,
    private readonly matchSquads: MatchSquads,
    private readonly streams: TournamentStreams,
    private readonly delays: LobbyDelays,
    private readonly signals: Signals,
  ) {}

  async countIn(leagues: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.db
      .selectFrom('tournaments')
      .select(({ fn }) => ['league', fn.countAll<number>().as('count')])
      .where(sql<boolean>`league = any(${leagues}::uuid[])`)
      .groupBy('league')
      .execute();
    return new Map(rows.map(({ league, count }) => [league, count]));
  }

  async enteredBy(league: string, team: string): Promise<string | undefined> {
    return (await this.streams.ofLeague(league)).find(({ tournament }) => entrantOf(tournament, team))?.row
      .name;
  }

  async changeSquads(league: string, squads: readonly Squad[]): Promise<void> {
    if (squads.length === 0) return;
    for (const { row, tournament } of await this.streams.ofLeague(league)) {
      for (const match of tournament.matches.filter(openGameOf)) {
        const changed = squads.filter(({ id }) => plays(match, id));
        if (changed.length > 0) await this.matchSquads.send(row.id, match, changed);
      }
    }
  }

  async changeDelay(id: string): Promise<void> {
    for (const { row } of await this.streams.ofLeague(id)) {
      await this.delays.apply(row.id);
      this.signals.send('changed', `${TOURNAMENT}:${row.id}`);
    }
  }

  async changeTimeZone(league: LeagueRow, timeZone: string, actor: string | null): Promise<void> {
    for (const { row, tournament } of await this.streams.ofLeague(league.id)) {
      if (!['upcoming', 'running'].includes(statusOf(tournament))) continue;
      const meta = { commandId: randomUUID(), actor };
      await this.streams.send({ league, row }, meta, ({ plan }) => ({ type: 'plan', plan, timeZone }));
    }
  }
}
