import type { QueryBus } from '@nestjs/cqrs';
import type { ChatLine } from '@tradecraft/contracts';
import type { Selectable } from 'kysely';
import { shownText, type Redactor } from '../access/hidden-text';
import { GetNames } from '../people/people.messages';
import type { Database, Tables } from '../platform/database';

const LINES_SHOWN = 200;

export const latestLines = (db: Database, game: string) =>
  db.selectFrom('chat_lines').selectAll().where('game', '=', game).orderBy('at', 'desc').limit(LINES_SHOWN);

export async function showLines(
  queries: QueryBus,
  redact: Redactor,
  latestFirst: Selectable<Tables['chat_lines']>[],
): Promise<ChatLine[]> {
  const nameOf = await queries.execute(new GetNames(latestFirst.map(({ author }) => author)));
  return latestFirst.toReversed().map(({ id, at, author, team, channel, text, hidden }) => ({
    id,
    at,
    author: { id: author, name: nameOf(author) },
    team,
    channel,
    ...shownText({ text, hidden }, redact),
  }));
}
