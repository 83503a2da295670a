import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { CLUB_LIMITS, message, type PoolMember, type PoolSignUp, type PoolView } from '@tradecraft/contracts';
import type { Selectable } from 'kysely';
import { HiddenText } from '../../access/hidden-text';
import { Sanctions } from '../../access/sanctions';
import { GetNames, ListGrants } from '../../people/people.messages';
import { Seats } from '../../people/people.ports';
import { Database, type Tables, type Trx } from '../../platform/database';
import { Notifier } from '../../platform/notifier';
import { notFound, Refusal } from '../../platform/refusal';
import { authorityIn, type Viewer } from '../../platform/viewer';
import type { LeagueContext } from '../league-access';
import { refuseWordsInPlay } from '../quiet-in-play';
import { refusePlaced, withdrawChangesOf } from '../roster/roster-effects';
import { organisersIn, subjectOf } from '../roster/roster-notices';
import { rosterRulesOf } from '../roster/roster-rules';
import { RosterWriter } from '../teams/roster-writer';
import { poolAnswerNotice, poolSignUpNotice } from './pool-notices';
import { pooled } from './pooled';

type Entry = Selectable<Tables['pool_members']>;

/** The people of a league who have no team. It changes through `RosterWriter`, in order with recruiting from it. */
@Injectable()
export class Pool {
  constructor(
    private readonly db: Database,
    private readonly hidden: HiddenText,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly sanctions: Sanctions,
    private readonly seats: Seats,
    private readonly writer: RosterWriter,
  ) {}

  async view({ league, viewer, you }: LeagueContext): Promise<PoolView> {
    const entries = await this.of(league.id).orderBy('created_at').execute();
    const isScout = you.moderator || you.team?.role === 'captain';
    const shown = entries.filter(({ approved }) => approved || you.organiser);
    return {
      size: entries.filter(({ approved }) => approved).length,
      yours: viewer && (await this.entryOf(league.id, viewer.id)),
      members: isScout ? await this.views(league.id, shown) : undefined,
    };
  }

  async entryOf(league: string, person: string): Promise<PoolMember | null> {
    return (
      (await this.views(league, await this.of(league).where('person', '=', person).execute()))[0] ?? null
    );
  }

  /** The pool of a private league may see all of it, so there its organisers always have the last word. */
  async join(id: string, viewer: Viewer, { wish, note = '' }: PoolSignUp): Promise<void> {
    const person = viewer.id;
    await this.sanctions.refuseBanned(id, person);
    await refuseWordsInPlay(this.seats, person, note);
    await this.writer.change(id, async (roster, league) => {
      const rules = rosterRulesOf(league);
      refusePlaced(roster, person, viewer.name);
      const entries = await this.of(id).execute();
      const isNew = entries.every((entry) => entry.person !== person);
      if (isNew && !rules.pool) throw new Refusal(409, 'pool-closed', message('refusal.clubs.poolClosed'));
      if (isNew && entries.length >= CLUB_LIMITS.pool)
        throw new Refusal(429, 'pool-full', message('refusal.clubs.poolFull', { most: CLUB_LIMITS.pool }));

      const isVetted = rules.approval || league.visibility === 'private';
      const approved = !isVetted || authorityIn(viewer, id) === 'organiser';
      const organisers = organisersIn(await this.queries.execute(new ListGrants(id)));
      const write = async (trx: Trx) => {
        await trx
          .insertInto('pool_members')
          .values({ league: id, person, wish, note, approved, created_at: Date.now() })
          .onConflict((conflict) => conflict.columns(['person', 'league']).doUpdateSet({ wish, note }))
          .execute();
        if (isNew && !approved)
          await this.notifier.notify(trx, [poolSignUpNotice(league, person, organisers)]);
      };
      return { teams: [], write };
    });
  }

  async approve(league: string, person: string, actor: string): Promise<void> {
    await this.writer.change(league, async (_roster, row) => {
      const { approved } = await this.require(league, person);
      const write = async (trx: Trx) => {
        if (approved) return;
        await trx
          .updateTable('pool_members')
          .set({ approved: true })
          .where((entry) => entry.and({ league, person }))
          .execute();
        await this.notifier.notify(trx, [poolAnswerNotice(row, person, actor, true)]);
      };
      return { teams: [], write };
    });
  }

  async remove(league: string, person: string, actor: string): Promise<void> {
    await this.writer.change(league, async (_roster, row) => {
      await this.require(league, person);
      const write = async (trx: Trx) => {
        await trx
          .deleteFrom('pool_members')
          .where((entry) => entry.and({ league, person }))
          .execute();
        const offers = await withdrawChangesOf(trx, league, person).where('kind', '=', 'recruit').execute();
        await this.notifier.settle(trx, offers.map(subjectOf));
        await this.notifier.notify(trx, [poolAnswerNotice(row, person, actor, false)]);
      };
      return { teams: [], write };
    });
  }

  private of(league: string) {
    return pooled(this.db).where('league', '=', league);
  }

  private require(league: string, person: string): Promise<Entry> {
    return this.of(league)
      .where('person', '=', person)
      .executeTakeFirstOrThrow(() => notFound(message('refusal.clubs.notInPool')));
  }

  private async views(league: string, entries: Entry[]): Promise<PoolMember[]> {
    if (entries.length === 0) return [];
    const nameOf = await this.queries.execute(new GetNames(entries.map(({ person }) => person)));
    const redact = await this.hidden.redactorFor({ league });
    return entries.map(({ person: id, wish, note, approved, created_at: joinedAt }) => ({
      id,
      name: nameOf(id),
      wish,
      note: redact.text(note),
      approved,
      joinedAt,
    }));
  }
}
