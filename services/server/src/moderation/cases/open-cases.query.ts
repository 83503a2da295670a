import { CommandBus, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { type CaseSummary, HOUR_MS, PROVISIONAL_HOURS } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { GetGameState, IsRecused, ReleaseLapsedClaim } from '../../games/games.messages';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { ListOpenCases } from '../moderation.messages';
import { isOnDeskOf, staffRoleIn } from '../scope';
import { missedOf, peopleOf, summaryOf } from './case-summary';

/** More than a desk can work through. The rest come up as these are closed. */
const CASES_SHOWN = 200;

/** Results that still wait for a review come before those that have become final without one. */
const isLongPast = () => sql`opened_at < ${Date.now() - PROVISIONAL_HOURS * HOUR_MS}`;

@QueryHandler(ListOpenCases)
export class ListOpenCasesHandler implements IQueryHandler<ListOpenCases> {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  async execute({ viewer, league, list }: ListOpenCases): Promise<CaseSummary[]> {
    const rows = await this.db
      .selectFrom('cases')
      .select(['game', 'record'])
      .where(list, '=', true)
      .where(isOnDeskOf(viewer, league))
      .orderBy(list === 'open' ? sql`record->>'kind' in ('abandoned', 'appeal')` : isLongPast())
      .orderBy('opened_at')
      .orderBy('id')
      .limit(CASES_SHOWN)
      .execute();

    // Rights come from the game itself: the viewer may have taken a seat a moment ago.
    const states = await Promise.all(rows.map(({ game }) => this.queries.execute(new GetGameState(game))));
    const heard = rows.flatMap(({ record }, index) => {
      const state = states[index];
      if (!state || !staffRoleIn(state.game, viewer)) return [];
      return list === 'open' || missedOf(record, state.game) ? [{ record, state }] : [];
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
