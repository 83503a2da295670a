import { Injectable } from '@nestjs/common';
import { mixesPeople, orderProblem, startProblem, UNPLANNED } from '@tradecraft/competition';
import { LEAGUE_LIMITS, message, type NewTournament, type TournamentChanges } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { LeagueContext } from '../leagues/league-access';
import { named } from '../leagues/named';
import { Squads } from '../leagues/squads';
import { Announcer } from './announcer';
import { AutoPublisher } from './auto-publisher';
import { LobbyDelays } from './lobby-delays';
import { decided, TournamentStreams } from './tournament-streams';
import type { TournamentContext } from './tournament-access';

const mixerElsewhere = () => new Refusal(422, 'impossible-format', message('refusal.nights.mixerElsewhere'));

@Injectable()
export class TournamentPlanner {
  constructor(
    private readonly db: Database,
    private readonly squads: Squads,
    private readonly streams: TournamentStreams,
    private readonly announcer: Announcer,
    private readonly delays: LobbyDelays,
    private readonly publisher: AutoPublisher,
  ) {}

  async create(
    { league, viewer }: LeagueContext,
    { name, description = '', plan, rules = {}, ...entry }: NewTournament,
    id: string = randomUUID(),
    { isNight = false } = {},
  ): Promise<string> {
    if (!isNight && mixesPeople(plan)) throw mixerElsewhere();
    const earlier = await this.db
      .selectFrom('tournaments')
      .select('id')
      .where('league', '=', league.id)
      .execute();
    if (earlier.length >= LEAGUE_LIMITS.tournaments) {
      throw new Refusal(
        422,
        'too-many-tournaments',
        message('refusal.tournaments.tooManyTournaments', { most: LEAGUE_LIMITS.tournaments }),
      );
    }
    const teams =
      entry.teams === 'all' ? (await this.squads.refs(league.id)).map(({ id }) => id) : entry.teams;
    await this.refuseStrangers(league.id, [...teams, ...plan.forbiddenPairs.flat()]);

    const planned = decided(UNPLANNED, { type: 'plan', plan, timeZone: league.time_zone });
    const entered = decided(planned.after, { type: 'enter-teams', teams });
    const problem = teams.length > 0 && startProblem(entered.after, 1, entered.after.entrants.length);
    if (problem) {
      // Stages in the wrong order come with their own advice.
      const advised = orderProblem(entered.after) ?? message('refusal.tournaments.changeFormat', { problem });
      throw new Refusal(422, 'impossible-format', advised);
    }

    const row = {
      id,
      league: league.id,
      ...named(name),
      description,
      rules,
      night: isNight,
      created_at: Date.now(),
    };
    // The row comes last: until it exists, nothing leads to the stream.
    await this.streams.create(id, { commandId: id, actor: viewer?.id ?? null }, [
      ...planned.events,
      ...entered.events,
    ]);
    await this.db
      .insertInto('tournaments')
      .values({ ...row, rules: JSON.stringify(rules) })
      .execute();
    // Its task may have come before its row.
    await this.publisher.watch(id);
    this.announcer.announce({ league, row });
    return id;
  }

  async change(context: TournamentContext, { plan, ...changes }: TournamentChanges): Promise<void> {
    const { league, row, viewer } = context;
    if (plan) {
      if (mixesPeople(plan) !== mixesPeople(context.tournament.plan)) throw mixerElsewhere();
      const meta = { commandId: randomUUID(), actor: viewer?.id ?? null };
      await this.streams.send(context, meta, () => ({ type: 'plan', plan, timeZone: league.time_zone }));
    }
    const { name, description, rules } = { ...row, ...changes };
    await this.db
      .updateTable('tournaments')
      .set({ ...named(name), description, rules: JSON.stringify(rules) })
      .where('id', '=', row.id)
      .execute();
    if (changes.rules) await this.delays.apply(row.id);
    this.announcer.announce(context);
  }

  async remove(context: TournamentContext): Promise<void> {
    const { row, viewer } = context;
    await this.streams.send(context, { commandId: randomUUID(), actor: viewer?.id ?? null }, () => ({
      type: 'discard',
    }));
    await this.db.transaction().execute(async (trx) => {
      // A refused correction leaves its reason behind.
      await trx.deleteFrom('correction_notes').where('tournament', '=', row.id).execute();
      await trx.deleteFrom('tournaments').where('id', '=', row.id).execute();
    });
    this.announcer.announce(context);
  }

  async refuseStrangers(league: string, teams: string[]): Promise<void> {
    if ((await this.squads.refs(league, teams)).length < new Set(teams).size) {
      throw new Refusal(422, 'no-such-team', message('refusal.tournaments.notInLeague'));
    }
  }
}
