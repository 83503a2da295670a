import { Injectable } from '@nestjs/common';
import type { TeamRef } from '@tradecraft/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../platform/database';
import { named } from '../named';
import { RosterWriter } from './roster-writer';

export interface DrawnPlace {
  person: string;
  name: string;
  team: string;
}

async function place(trx: Trx, league: string, places: DrawnPlace[]): Promise<void> {
  const rows = places.map(({ person, name, team }) => ({ league, person, team, listed_as: name }));
  await trx
    .insertInto('team_members')
    .values(rows.map((row) => ({ ...row, role: 'player' as const, placeholder: false })))
    .onConflict((conflict) =>
      conflict.columns(['person', 'league']).doUpdateSet({ team: sql`excluded.team`, role: 'player' }),
    )
    .execute();
}

/** Teams that are drawn from people who are already on the server. They have no captains, as their seats are drawn too. */
@Injectable()
export class DrawnTeams {
  constructor(private readonly writer: RosterWriter) {}

  /** `former` are teams that have entered nothing. */
  async replace(league: string, former: string[], teams: TeamRef[], places: DrawnPlace[]): Promise<void> {
    await this.writer.change(league, () => ({
      teams: [],
      async write(trx) {
        await trx
          .deleteFrom('teams')
          .where('league', '=', league)
          .where(sql<boolean>`id = any(${former}::uuid[])`)
          .execute();
        await trx
          .insertInto('teams')
          .values(teams.map(({ id, name }) => ({ id, league, ...named(name) })))
          .execute();
        await place(trx, league, places);
      },
    }));
  }

  async move(league: string, places: DrawnPlace[]): Promise<void> {
    await this.writer.change(league, () => ({ teams: [], write: (trx) => place(trx, league, places) }));
  }
}
