import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { GetGameStates, ReleaseLapsedClaim } from '../../games/games.messages';
import { Config } from '../../platform/config';
import { Database } from '../../platform/database';
import { inBackground } from '../../platform/log';
import { Signals } from '../../platform/signals';

/** Frees a case as soon as its holder loses their role, is suspended or is erased. */
@Injectable()
export class LapsedClaims {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    config: Config,
    signals: Signals,
  ) {
    if (!config.servesApi) return;
    signals.on('person-changed', (person) => inBackground('Releasing claims', this.release(person)));
  }

  private async release(person: string): Promise<void> {
    const rows = await this.db
      .selectFrom('cases')
      .select('game')
      .where(sql<boolean>`open and record->>'kind' in ('challenge', 'appeal')`)
      .execute();
    if (rows.length === 0) return;
    for (const state of await this.queries.execute(new GetGameStates(rows.map(({ game }) => game)))) {
      if (state.secrets.claimedBy === person) await this.commands.execute(new ReleaseLapsedClaim(state));
    }
  }
}
