import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { RosterChangeView } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { type ChangeRow, WAITING } from './roster-effects';

const MOST_OF_A_TEAM = 40;
const MOST_PENDING = 200;

@Injectable()
export class RosterChangeViews {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  async one({ id }: ChangeRow): Promise<RosterChangeView> {
    const [view] = await this.views(this.all().where('roster_changes.id', '=', id));
    return view as RosterChangeView;
  }

  /** Those that wait come first, so that none is ever past the limit. */
  ofTeam(team: string): Promise<RosterChangeView[]> {
    return this.views(
      this.all()
        .where('team', '=', team)
        .orderBy(sql`status = any(${WAITING})`, 'desc')
        .orderBy('created_at', 'desc')
        .limit(MOST_OF_A_TEAM),
    );
  }

  pending(league: string): Promise<RosterChangeView[]> {
    return this.views(
      this.all()
        .where('teams.league', '=', league)
        .where('status', '=', 'pending')
        .orderBy('created_at')
        .limit(MOST_PENDING),
    );
  }

  /** The places that they have been offered, or have accepted and await approval for. */
  offersTo(league: string, person: string): Promise<RosterChangeView[]> {
    return this.views(
      this.all()
        .where('teams.league', '=', league)
        .where('person', '=', person)
        .where('kind', '=', 'recruit')
        .where('status', 'in', WAITING)
        .orderBy('created_at'),
    );
  }

  async latestToJoin(team: string, person: string): Promise<RosterChangeView | null> {
    const theirs = this.all()
      .where('team', '=', team)
      .where('person', '=', person)
      .where('kind', '<>', 'remove');
    return (await this.views(theirs.orderBy('created_at', 'desc').limit(1)))[0] ?? null;
  }

  private all() {
    return this.db
      .selectFrom('roster_changes')
      .innerJoin('teams', 'teams.id', 'roster_changes.team')
      .selectAll('roster_changes')
      .select('teams.name as teamName');
  }

  private async views(query: ReturnType<RosterChangeViews['all']>): Promise<RosterChangeView[]> {
    const rows = await query.execute();
    const nameOf = await this.queries.execute(new GetNames(rows.flatMap(({ person }) => person ?? [])));
    return rows.map(({ id, team, teamName, kind, person, name, status, created_at: createdAt }) => ({
      id,
      team: { id: team, name: teamName },
      kind,
      person,
      name: person ? nameOf(person) : (name ?? ''),
      status,
      createdAt,
    }));
  }
}
