import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { HiddenText, originOf } from '../access/hidden-text';
import { Database } from '../platform/database';
import { GetGameState, GetNotes } from './games.messages';

@QueryHandler(GetNotes)
export class Notes implements IQueryHandler<GetNotes> {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly hidden: HiddenText,
  ) {}

  async keep(note: { id: string; game: string; author: string | null; text: string }): Promise<void> {
    await this.db
      .insertInto('notes')
      .values(note)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ text: note.text }))
      .execute();
  }

  async execute({ game }: GetNotes): Promise<Map<string, string>> {
    const rows = await this.db.selectFrom('notes').select(['id', 'text']).where('game', '=', game).execute();
    const state = rows.length > 0 && (await this.queries.execute(new GetGameState(game)));
    if (!state) return new Map();
    const redact = await this.hidden.redactorFor(originOf(state.game));
    return new Map(
      rows.flatMap(({ id, text }) => {
        const { note } = redact.note(text);
        return note === undefined ? [] : [[id, note] as const];
      }),
    );
  }
}
