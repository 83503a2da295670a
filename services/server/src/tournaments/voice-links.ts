import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { seatsOf } from './sheets/sheet-match';
import type { Fixture } from './team-fixtures';

const keyOf = ({ context, match }: Fixture) => ({
  tournament: context.row.id,
  match: match.facts.number,
  teams: seatsOf(match).map(String).join(' '),
});

/** Where a match's teams talk. */
@Injectable()
export class VoiceLinks {
  constructor(private readonly db: Database) {}

  async of(fixtures: Fixture[]): Promise<Map<Fixture, string | undefined>> {
    if (fixtures.length === 0) return new Map();
    const keys = fixtures.map(keyOf);
    const links = await this.db
      .selectFrom('voice_links')
      .selectAll()
      .where(sql<boolean>`tournament = any(${keys.map(({ tournament }) => tournament)}::uuid[])`)
      .where(sql<boolean>`match = any(${keys.map(({ match }) => match)}::integer[])`)
      .execute();
    const urlOf = ({ tournament, match, teams }: ReturnType<typeof keyOf>) =>
      links.find((link) => link.tournament === tournament && link.match === match && link.teams === teams)
        ?.url;
    return new Map(fixtures.map((fixture) => [fixture, urlOf(keyOf(fixture))]));
  }

  /** Resolves to whether that is a change. */
  async set(fixture: Fixture, url: string | null): Promise<boolean> {
    if (url === ((await this.of([fixture])).get(fixture) ?? null)) return false;
    const { teams, ...key } = keyOf(fixture);
    const change = url
      ? this.db
          .insertInto('voice_links')
          .values({ ...key, teams, url })
          .onConflict((conflict) => conflict.columns(['tournament', 'match']).doUpdateSet({ teams, url }))
      : this.db.deleteFrom('voice_links').where((where) => where.and(key));
    await change.execute();
    return true;
  }
}
