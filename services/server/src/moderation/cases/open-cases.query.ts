import { CommandBus, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { CaseSummary } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { GetGameState, IsRecused, ReleaseLapsedClaim } from '../../games/games.messages';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { scopeOf } from '../../platform/scope';
import { isAdmin } from '../../platform/viewer';
import { ListOpenCases } from '../moderation.messages';
import { staffRoleIn } from '../scope';
import { peopleOf, summaryOf } from './case-summary';

/** More than a desk can work through. The rest come up as these are closed. */
const CASES_SHOWN = 200;

@QueryHandler(ListOpenCases)
export class ListOpenCasesHandler implements IQueryHandler<ListOpenCases> {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  async execute({ viewer, league }: ListOpenCases): Promise<CaseSummary[]> {
    const scopes = league ? [league] : viewer.grants.map((grant) => scopeOf(grant.league));
    const rows = await this.db
      .selectFrom('cases')
      .select(['game', 'record'])
      .where('open', '=', true)
      .$if(league !== undefined || !isAdmin(viewer), (query) =>
        query.where(sql<boolean>`scope = any(${scopes})`),
      )
      .orderBy(sql`record->>'kind' in ('abandoned', 'appeal')`)
      .orderBy('opened_at')
      .orderBy('id')
      .limit(CASES_SHOWN)
      .execute();

    // Rights come from the game itself: the viewer may have taken a seat a moment ago.
    const states = await Promise.all(rows.map(({ game }) => this.queries.execute(new GetGameState(game))));
    const heard = rows.flatMap(({ record }, index) => {
      const state = states[index];
      return state && staffRoleIn(state.game, viewer) ? [{ record, state }] : [];
    });
    const nameOf = await this.queries.execute(
      new GetNames(heard.flatMap(({ record, state }) => peopleOf(record, state))),
    );
    return Promise.all(
      heard.map(async ({ record, state: found }) => {
        // The signal that releases a claim can be lost, and a correction sends none.
        const state = await this.commands.execute(new ReleaseLapsedClaim(found));
        const isRecused =
          record.kind === 'appeal' && (await this.queries.execute(new IsRecused(state, viewer)));
        return summaryOf(record, state, isRecused, nameOf);
      }),
    );
  }
}
