import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../platform/database';
import { GetNotes } from './games.messages';

@QueryHandler(GetNotes)
export class Notes implements IQueryHandler<GetNotes> {
  constructor(private readonly db: Database) {}

  async keep(note: { id: string; game: string; author: string | null; text: string }): Promise<void> {
    await this.db
      .insertInto('notes')
      .values(note)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ text: note.text }))
      .execute();
  }

  async execute({ game }: GetNotes): Promise<Map<string, string>> {
    const rows = await this.db.selectFrom('notes').select(['id', 'text']).where('game', '=', game).execute();
    return new Map(rows.map(({ id, text }) => [id, text]));
  }
}
