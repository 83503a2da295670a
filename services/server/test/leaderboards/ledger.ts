import { randomUUID } from 'node:crypto';
import { leaderboardsMigrations } from '../../src/leaderboards/leaderboards.tables';
import { noteGame, settingWinner } from '../../src/leaderboards/results';
import { areRatingsUnsettled, settleRatings } from '../../src/leaderboards/settle';
import type { Side } from '../../src/leaderboards/sides';
import { leaguesMigrations } from '../../src/leagues/leagues.tables';
import { moderationMigrations } from '../../src/moderation/moderation.tables';
import { peopleMigrations } from '../../src/people/people.tables';
import { Database } from '../../src/platform/database';
import { migrate } from '../../src/platform/migrations';

export const idOf = (kind: number, number: number) =>
  `${String(kind).padStart(8, '0')}-0000-0000-0000-${String(number).padStart(12, '0')}`;

export interface Played {
  game: string;
  league: string;
  endedAt: number;
  sides: [Side, Side];
}

/** The rating tables on their own, written as the projection writes them. */
export class Ledger {
  private constructor(readonly db: Database) {}

  static async open(url: string, leagues: string[]): Promise<Ledger> {
    const db = new Database(url);
    await migrate(db, {
      ...peopleMigrations,
      ...leaguesMigrations,
      ...moderationMigrations,
      ...leaderboardsMigrations,
    });
    const about = {
      name: 'League',
      name_key: 'league',
      description: '',
      time_zone: 'UTC',
      secret: '',
      created_at: 0,
    };
    const play = {
      visibility: 'public',
      mode: 'classic',
      pack: 'null',
      preset: 'standard',
      rules: '{}',
    } as const;
    await db
      .insertInto('leagues')
      .values(leagues.map((id) => ({ id, ...about, ...play })))
      .execute();
    return new Ledger(db);
  }

  record(results: [Played, winner: string | null][]): Promise<void> {
    return this.db.transaction().execute(async (trx) => {
      for (const [{ league, ...played }, winner] of results) {
        const fixture = { league, tournament: randomUUID(), match: '1', title: 'Match' };
        await noteGame(trx, { ...played, fixture, delay: 0 });
        await settingWinner(trx, winner, 0).where('game', '=', played.game).execute();
      }
    });
  }

  step(games?: number): Promise<unknown> {
    return this.db.transaction().execute((trx) => settleRatings(trx, 0, games));
  }

  async settle(gamesAStep?: number): Promise<void> {
    while (await areRatingsUnsettled(this.db, 0)) await this.step(gamesAStep);
  }
}
