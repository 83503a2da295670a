import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CLUB_LIMITS, message, type NewRosterChange } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { isBanned, Sanctions } from '../../access/sanctions';
import { GetNames, ListGrants, RequireAvailable, RevokeLinks } from '../../people/people.messages';
import { Seats } from '../../people/people.ports';
import { Database, type Trx } from '../../platform/database';
import { Notifier } from '../../platform/notifier';
import { forbidden, notFound, Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import type { LeagueContext } from '../league-access';
import type { LeagueRow } from '../leagues.tables';
import { pooled } from '../pool/pooled';
import { refuseWordsInPlay } from '../quiet-in-play';
import type { Team } from '../squads';
import type { CurrentRoster } from '../teams/roster-merge';
import { RosterWriter } from '../teams/roster-writer';
import { memberIn, teamIn } from '../teams/team-editor';
import { type ChangeRow, effectOf, requireLeader, WAITING, withdrawChangesOf } from './roster-effects';
import { organisersIn, rosterNotices, subjectOf } from './roster-notices';
import { refuseLocked, rosterRulesOf } from './roster-rules';

type Wish = Pick<ChangeRow, 'kind' | 'person' | 'name' | 'asked_by' | 'approved'>;
type Caller = LeagueContext & { viewer: Viewer };

function requireStatus({ status }: ChangeRow, ...expected: ChangeRow['status'][]): void {
  if (!expected.includes(status))
    throw new Refusal(409, 'already-decided', message('refusal.clubs.settled', { status }));
}

/**
 * The changes that captains and players make under the league's roster rules. Every step goes through `RosterWriter`,
 * so of two at once, the second is judged on what the first has left.
 */
@Injectable()
export class RosterChanges {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly sanctions: Sanctions,
    private readonly seats: Seats,
    private readonly writer: RosterWriter,
  ) {}

  ask(context: Caller, teamId: string, asked: NewRosterChange): Promise<ChangeRow> {
    const { viewer, you } = context;
    return this.step(context.league.id, context.viewer.id, async (roster, league) => {
      const team = teamIn(roster, teamId);
      const isLeaving = asked.kind === 'remove' && asked.person === viewer.id;
      if (!isLeaving) requireLeader(context, team);
      if (asked.kind === 'add') await refuseWordsInPlay(this.seats, viewer.id, asked.name);
      if (asked.kind === 'recruit') await this.requireRecruitable(league.id, asked.person);
      if (
        asked.kind === 'remove' &&
        memberIn(team, asked.person).role === 'captain' &&
        !isLeaving &&
        !you.organiser
      )
        throw forbidden(message('refusal.clubs.otherCaptain', { person: roster.nameOf(asked.person) }));

      const wish = { person: null, name: null, ...asked, asked_by: viewer.id, approved: you.organiser };
      const change = await this.open(league, team, wish);
      const awaitsRecruit = asked.kind === 'recruit' && change.status === 'offered';
      return awaitsRecruit
        ? change
        : this.agreed(league, { ...change, approved: change.approved || you.organiser });
    });
  }

  /** For whoever holds the team's invitation link. */
  join(leagueId: string, team: string, { id }: Viewer): Promise<ChangeRow> {
    return this.step(leagueId, id, async (roster, league) => {
      const wish = { kind: 'join', person: id, name: null, asked_by: id, approved: false } as const;
      return this.agreed(league, await this.open(league, teamIn(roster, team), wish));
    });
  }

  answer(context: Caller, id: string, accept: boolean): Promise<ChangeRow> {
    return this.step(context.league.id, context.viewer.id, async (_roster, league) => {
      const change = await this.find(league.id, id);
      if (change.person !== context.viewer.id) throw forbidden(message('refusal.clubs.notYourOffer'));
      requireStatus(change, 'offered');
      return accept ? this.agreed(league, change) : { ...change, status: 'turned-down' };
    });
  }

  /** A change that was asked for before the lock can be approved after it. */
  decide(context: Caller, id: string, approve: boolean): Promise<ChangeRow> {
    return this.step(context.league.id, context.viewer.id, async () => {
      const change = await this.find(context.league.id, id);
      requireStatus(change, 'pending');
      return { ...change, approved: approve, status: approve ? 'made' : 'declined' };
    });
  }

  withdraw(context: Caller, id: string): Promise<ChangeRow> {
    return this.step(context.league.id, context.viewer.id, async (roster) => {
      const change = await this.find(context.league.id, id);
      const isTheirOwn = change.asked_by === context.viewer.id && change.person === context.viewer.id;
      if (!isTheirOwn) requireLeader(context, teamIn(roster, change.team));
      requireStatus(change, ...WAITING);
      return { ...change, status: 'withdrawn' };
    });
  }

  /** The team and the player both want it. */
  private agreed(league: LeagueRow, change: ChangeRow): ChangeRow {
    return { ...change, status: rosterRulesOf(league).approval && !change.approved ? 'pending' : 'made' };
  }

  /** Asking twice for the same thing finds the first request. */
  private async open(league: LeagueRow, team: Team, wish: Wish): Promise<ChangeRow> {
    const waiting = await this.db
      .selectFrom('roster_changes')
      .selectAll()
      .where('team', '=', team.id)
      .where('status', 'in', WAITING)
      .execute();
    const same = waiting.find(
      ({ kind, person, name }) =>
        person === wish.person && name === wish.name && (kind === 'remove') === (wish.kind === 'remove'),
    );
    if (same) return same;
    const most = CLUB_LIMITS.openRosterChanges;
    if (waiting.length >= most)
      throw new Refusal(
        429,
        'too-many-changes',
        message('refusal.clubs.tooManyChanges', { team: team.name, most }),
      );
    return {
      ...wish,
      id: randomUUID(),
      league: league.id,
      team: team.id,
      status: 'offered',
      created_at: Date.now(),
    };
  }

  /** Stores the change as `next` leaves it, and makes it if it has got that far. */
  private async step(
    leagueId: string,
    actor: string,
    next: (roster: CurrentRoster, league: LeagueRow) => Promise<ChangeRow>,
  ): Promise<ChangeRow> {
    let stored!: ChangeRow;
    await this.writer.change(leagueId, async (roster, league) => {
      const change = await next(roster, league);
      const goesOn = ['offered', 'pending', 'made'].includes(change.status);
      // Also while it only waits, so that its sender hears now of what would stop it.
      const checked = goesOn ? await this.check(league, roster, change) : undefined;
      const effect = change.status === 'made' ? checked : undefined;
      const added = effect?.people?.[0];
      const row = (stored = added ? { ...change, person: added.id, name: null } : change);
      const organisers = organisersIn(await this.queries.execute(new ListGrants(leagueId)));
      const notices = rosterNotices(row, { league, team: teamIn(roster, row.team), organisers, actor });
      const write = async (trx: Trx) => {
        await effect?.write(trx);
        if (await this.store(trx, row)) await this.notifier.notify(trx, notices);
      };
      return { teams: [], ...effect, write };
    });
    if (stored.kind === 'remove' && stored.status === 'made' && stored.person)
      await this.commands.execute(new RevokeLinks('claim', stored.person));
    return stored;
  }

  /** Resolves to whether its status is new. */
  private async store(trx: Trx, change: ChangeRow): Promise<boolean> {
    const { league, person, status } = change;
    const moved = await trx
      .insertInto('roster_changes')
      .values(change)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(change).where('roster_changes.status', '<>', status),
      )
      .returning('id')
      .execute();
    const moot = status === 'made' && person ? await withdrawChangesOf(trx, league, person).execute() : [];
    await this.notifier.settle(trx, [...moved, ...moot].map(subjectOf));
    return moved.length > 0;
  }

  private async check(league: LeagueRow, roster: CurrentRoster, change: ChangeRow) {
    if (!change.approved) refuseLocked(league);
    const { kind, person } = change;
    if (person && kind !== 'remove') await this.queries.execute(new RequireAvailable([person]));
    const name = person ? await this.nameOf(person) : (change.name ?? '');
    const ban = person && kind !== 'remove' && (await this.sanctions.banAmong(league.id, [person]));
    if (ban) throw isBanned(name, ban.until);
    return effectOf(league, roster, change, name);
  }

  private async requireRecruitable(league: string, person: string): Promise<void> {
    const entry = await pooled(this.db)
      .where((row) => row.and({ league, person, approved: true }))
      .executeTakeFirst();
    if (!entry) throw new Refusal(409, 'not-in-pool', message('refusal.clubs.notInPool'));
    if (entry.wish === 'substitute')
      throw new Refusal(
        409,
        'only-substitutes',
        message('refusal.clubs.onlySubstitutes', { person: await this.nameOf(person) }),
      );
  }

  private async nameOf(person: string): Promise<string> {
    return (await this.queries.execute(new GetNames([person])))(person);
  }

  private find(league: string, id: string): Promise<ChangeRow> {
    return this.db
      .selectFrom('roster_changes')
      .selectAll()
      .where((row) => row.and({ league, id }))
      .executeTakeFirstOrThrow(() => notFound(message('refusal.clubs.noChange')));
  }
}
