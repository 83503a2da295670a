import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  Id,
  LEAGUE_LIMITS,
  type NewTeamSignUp,
  type Page,
  type PoolSignUp,
  type SignUpForm,
  type SignUpListQuery,
  type TeamSignUp,
  message,
} from '@tradecraft/contracts';
import { type Selectable, sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { isBanned, Sanctions } from '../../access/sanctions';
import { GetNames, ListGrants, RequireAvailable } from '../../people/people.messages';
import { Database, type Tables, type Trx } from '../../platform/database';
import { Notifier } from '../../platform/notifier';
import { readCursor, toPage } from '../../platform/paging';
import { notFound, Refusal } from '../../platform/refusal';
import { contains } from '../../platform/search';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { announceLeague } from '../announce';
import { LeagueAccess, leagueRef } from '../league-access';
import { newSecret } from '../league-settings';
import type { LeagueRow } from '../leagues.tables';
import { named } from '../named';
import { Pool } from '../pool/pool';
import { refuseSignUpSize, rosterRulesOf } from '../roster/roster-rules';
import type { CurrentRoster } from './roster-merge';
import { type RosterChange, RosterWriter } from './roster-writer';
import { answerNotice, signUpNotice } from './sign-up-notices';
import { newTeam } from './team-editor';

type Row = Selectable<Tables['sign_ups']>;

const ByTime = z.tuple([z.int(), Id]);

function teamFrom(
  league: string,
  roster: CurrentRoster,
  { name, captain, teammates }: Pick<TeamSignUp, 'name' | 'captain' | 'teammates'>,
): RosterChange {
  const present = roster.teams.find(({ members }) => members.some(({ person }) => person === captain.id));
  if (present)
    throw new Refusal(
      422,
      'bad-roster',
      message('refusal.leagues.alreadyPlays', { person: captain.name, team: present.name }),
    );
  const first = { name: captain.name, email: captain.email ?? undefined, role: 'captain' } as const;
  return newTeam(league, roster, { name, players: [first, ...teammates] }, captain.id);
}

@Injectable()
export class SignUps {
  constructor(
    private readonly access: LeagueAccess,
    private readonly db: Database,
    private readonly notifier: Notifier,
    private readonly pool: Pool,
    private readonly queries: QueryBus,
    private readonly sanctions: Sanctions,
    private readonly signals: Signals,
    private readonly writer: RosterWriter,
  ) {}

  async setLink(league: string, isOpen: boolean): Promise<void> {
    await this.db
      .updateTable('leagues')
      .set({
        sign_up_token: isOpen ? newSecret() : null,
        past_sign_up_tokens: sql`array_remove(past_sign_up_tokens || sign_up_token, null)`,
      })
      .where('id', '=', league)
      .execute();
  }

  async form(token: string, viewer: Viewer | null): Promise<SignUpForm> {
    const league = await this.leagueWith(token, viewer?.id);
    const own = viewer
      ? await this.of(league.id)
          .where('captain', '=', viewer.id)
          .orderBy('created_at', 'desc')
          .limit(1)
          .execute()
      : [];
    const [yours = null] = await this.views(own);
    const team = viewer && (await this.access.teamOf(league, viewer.id));
    return {
      league: { ...leagueRef(league), description: league.description },
      yours,
      team: team ? { id: team.id, name: team.name } : undefined,
      pool: rosterRulesOf(league).pool
        ? { yours: viewer && (await this.pool.entryOf(league.id, viewer.id)) }
        : undefined,
      closed: league.sign_up_token === token ? undefined : true,
    };
  }

  async submit(token: string, viewer: Viewer, { name, email, teammates }: NewTeamSignUp): Promise<void> {
    const row = await this.leagueWith(token);
    const league = row.id;
    refuseSignUpSize(row, teammates.length + 1);
    await this.sanctions.refuseBanned(league, viewer.id);
    const captain = { id: viewer.id, name: viewer.name, email: email ?? viewer.email };
    // Only checked, so that the sender hears now of what would stop its approval.
    teamFrom(league, await this.writer.current(league), { name, captain, teammates });

    const pending = await this.db
      .selectFrom('sign_ups')
      .select('captain')
      .where('league', '=', league)
      .where('status', '=', 'pending')
      .execute();
    if (pending.filter((other) => other.captain !== viewer.id).length >= LEAGUE_LIMITS.pendingSignUps) {
      throw new Refusal(429, 'too-many-sign-ups', message('refusal.leagues.tooManySignUps'));
    }
    // A new id, so that an organiser never approves a version that they haven't read.
    const entry = {
      id: randomUUID(),
      ...named(name),
      email: captain.email,
      teammates: JSON.stringify(teammates),
      created_at: Date.now(),
    };
    const staff = await this.queries.execute(new ListGrants(league));
    await this.db.transaction().execute(async (trx) => {
      await trx
        .insertInto('sign_ups')
        .values({ ...entry, league, captain: viewer.id, status: 'pending' })
        .onConflict((conflict) =>
          conflict.columns(['league', 'captain']).where('status', '=', sql.lit('pending')).doUpdateSet(entry),
        )
        .execute();
      const notice = signUpNotice(league, staff, { ...entry, captain });
      const { key, text: title, path } = notice;
      await this.notifier.notify(trx, [notice]);
      await this.notifier.post(trx, [{ type: 'sign-up', key, league, title, path }]);
    });
    announceLeague(this.signals, league);
  }

  async submitAlone(token: string, viewer: Viewer, entry: PoolSignUp): Promise<void> {
    await this.pool.join((await this.leagueWith(token)).id, viewer, entry);
  }

  async list(league: string, { status, q, cursor, limit }: SignUpListQuery): Promise<Page<TeamSignUp>> {
    const [at, id] = readCursor(cursor, ByTime) ?? [0, null];
    const rows = await this.of(league)
      .where('status', '=', status)
      .where(contains('name', q))
      .where(sql<boolean>`(created_at, id) > (${at}, ${id})`)
      .orderBy('created_at')
      .orderBy('id')
      .limit(limit + 1)
      .execute();
    const { items, next } = toPage(rows, limit, (row) => [row.created_at, row.id]);
    return { items: await this.views(items), next };
  }

  async decide(league: string, id: string, approve: boolean, actor: string): Promise<TeamSignUp> {
    const status = approve ? 'approved' : 'declined';
    const row = (await this.access.row(league)) as LeagueRow;
    await this.writer.change(league, async (roster) => {
      const signUp = await this.find(league, id);
      if (signUp.status !== 'pending')
        throw new Refusal(
          409,
          'already-decided',
          message('refusal.leagues.alreadyDecided', { status: signUp.status }),
        );
      if (approve) await this.requireFreeToJoin(league, signUp.captain);
      const change = approve ? teamFrom(league, roster, signUp) : undefined;
      const write = async (trx: Trx) => {
        await trx
          .updateTable('sign_ups')
          .set({ status })
          .where('id', '=', id)
          .returning('id')
          .executeTakeFirstOrThrow(() => notFound(message('refusal.leagues.noSignUp')));
        await change?.write(trx);
        await this.notifier.notify(trx, [{ ...answerNotice(row, signUp, approve), actor }]);
      };
      return { teams: [], ...change, write };
    });
    return this.find(league, id);
  }

  private async requireFreeToJoin(league: string, { id, name }: TeamSignUp['captain']): Promise<void> {
    await this.queries.execute(new RequireAvailable([id]));
    const ban = await this.sanctions.banAmong(league, [id]);
    if (ban) throw isBanned(name, ban.until);
  }

  private of(league: string) {
    return this.db.selectFrom('sign_ups').selectAll().where('league', '=', league);
  }

  private async find(league: string, id: string): Promise<TeamSignUp> {
    const [signUp] = await this.views(await this.of(league).where('id', '=', id).execute());
    if (!signUp) throw notFound(message('refusal.leagues.noSignUp'));
    return signUp;
  }

  /** A link that has closed still leads whoever has signed up, as `captain`, to their league. */
  private leagueWith(token: string, captain: string | null = null): Promise<LeagueRow> {
    const theirs = this.db
      .selectFrom('sign_ups')
      .select('league')
      .where(sql<boolean>`captain = ${captain}`)
      .unionAll(
        this.db
          .selectFrom('pool_members')
          .select('league')
          .where(sql<boolean>`person = ${captain}`),
      );
    return this.db
      .selectFrom('leagues')
      .selectAll()
      .where(
        sql<boolean>`sign_up_token = ${token} or (${token} = any(past_sign_up_tokens) and id in ${theirs})`,
      )
      .executeTakeFirstOrThrow(
        () => new Refusal(410, 'link-expired', message('refusal.leagues.signUpsClosed')),
      );
  }

  private async views(rows: Row[]): Promise<TeamSignUp[]> {
    const nameOf = await this.queries.execute(new GetNames(rows.map(({ captain }) => captain)));
    return rows.map(({ id, name, captain, email, teammates, status, created_at: createdAt }) => ({
      id,
      name,
      captain: { id: captain, name: nameOf(captain), email },
      teammates,
      status,
      createdAt,
    }));
  }
}
