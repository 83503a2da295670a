import { Injectable } from '@nestjs/common';
import {
  asOf,
  type Context,
  decide,
  evolve,
  type Moment,
  type Refusal as TournamentRefusal,
  type Tournament,
  type TournamentCommand,
  type TournamentEvent,
  UNPLANNED,
} from '@tradecraft/competition';
import { TOURNAMENT_REFUSALS } from '@tradecraft/contracts';
import { type CommandMeta, EventLog, Streams } from '@tradecraft/event-store';
import { randomInt, randomUUID } from 'node:crypto';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { SharedReads } from '../platform/shared-reads';
import { LeagueAccess } from '../leagues/league-access';
import { Announcer } from './announcer';
import { concernedBy } from './concerned';
import { Outages } from './outages';
import { TOURNAMENT } from './tournaments.messages';
import type { StoredTournament, TournamentRow } from './tournaments.tables';

const refused = ({ code, message }: TournamentRefusal) =>
  new Refusal(TOURNAMENT_REFUSALS[code], code, message);

const context = (moment: Moment = { now: Date.now() }): Context => ({
  ...moment,
  random: randomInt,
  newGameId: randomUUID,
});

/** What a command would do, or its refusal thrown. */
export function decided(tournament: Tournament, command: TournamentCommand) {
  const decision = decide(tournament, command, context());
  if ('refusal' in decision) throw refused(decision.refusal);
  return { events: decision.events, after: decision.events.reduce(evolve, tournament) };
}

@Injectable()
export class TournamentStreams extends Streams<Tournament, TournamentEvent> {
  private readonly rows = new SharedReads((id: string) =>
    this.db.selectFrom('tournaments').selectAll().where('id', '=', id).executeTakeFirst(),
  );

  constructor(
    log: EventLog,
    private readonly db: Database,
    private readonly access: LeagueAccess,
    private readonly outages: Outages,
    private readonly announcer: Announcer,
  ) {
    super(log, { category: TOURNAMENT, initial: UNPLANNED, evolve, cacheSize: 1000 });
  }

  async find(id: string): Promise<StoredTournament | undefined> {
    const row = await this.rows.get(id);
    const league = row && (await this.access.row(row.league));
    return row && league && { row, league };
  }

  /** Oldest first. */
  async ofLeague(league: string): Promise<{ row: TournamentRow; tournament: Tournament }[]> {
    const rows = await this.db
      .selectFrom('tournaments')
      .selectAll()
      .where('league', '=', league)
      .orderBy('created_at')
      .execute();
    return Promise.all(rows.map(async (row) => ({ row, tournament: await this.load(row.id) })));
  }

  /** With its clocks as they stand now. The log learns of that with the next command. */
  async withClocks(tournament: Tournament): Promise<Tournament> {
    return asOf(tournament, await this.outages.momentOf(tournament));
  }

  /** `commandFor` sees the latest state, and may run more than once. Resolves to whether the command changed anything. */
  async send(
    stored: StoredTournament,
    meta: CommandMeta,
    commandFor: (tournament: Tournament) => TournamentCommand,
  ): Promise<boolean> {
    let before = UNPLANNED;
    const outcome = await this.execute<TournamentRefusal>(stored.row.id, meta, async (tournament) => {
      before = tournament;
      return decide(tournament, commandFor(tournament), context(await this.outages.momentOf(tournament)));
    });
    if ('refusal' in outcome) throw refused(outcome.refusal);
    if (outcome.events.length > 0) this.announcer.announce(stored, concernedBy(before, outcome.state));
    return outcome.events.some(({ type }) => type !== 'match-clock-changed');
  }
}
