import type { BestScore, LeaderboardRow } from '@tradecraft/contracts';
import { csvLines, type CsvValue } from '@tradecraft/tabular';
import type { Response } from 'express';
import { jsonList, makeExport } from '../platform/capped-export';
import { type Column, headingsOf } from '../tournaments/views/spreadsheets';

type Columns<Row> = Partial<Record<Column, (row: Row) => CsvValue>>;

export const RATING_COLUMNS: Columns<LeaderboardRow> = {
  rank: (row) => row.rank,
  name: (row) => row.name,
  rating: (row) => row.rating,
  deviation: (row) => row.deviation,
  games: (row) => row.games,
  wins: (row) => row.wins,
  winRate: (row) => row.winRate,
  agentsPerClue: (row) => row.agentsPerClue,
  guessAccuracy: (row) => row.guessAccuracy,
  assassinHits: (row) => row.assassinHits,
  invalidClues: (row) => row.invalidClues,
};

export const TEAM_COLUMNS: Columns<LeaderboardRow> = { ...RATING_COLUMNS, league: (row) => row.league?.name };

export const SCORE_COLUMNS: Columns<BestScore> = {
  rank: (row) => row.rank,
  players: (row) => row.players.map(({ name }) => name).join(', '),
  score: (row) => row.score,
  finished: (row) => new Date(row.endedAt).toISOString(),
  game: (row) => row.game,
};

function* tableOf<Row>(items: Row[], columns: Columns<Row>): Iterable<CsvValue[]> {
  const cells = Object.values(columns);
  yield headingsOf(...(Object.keys(columns) as Column[]));
  for (const row of items) yield cells.map((cell) => cell(row));
}

function* jsonOf(items: unknown[]): Iterable<string> {
  yield '{"items":';
  yield* jsonList(items);
  yield '}';
}

export async function sendFile<Row>(
  response: Response,
  name: string,
  items: Row[],
  columns: Columns<Row>,
): Promise<void> {
  const file = await makeExport(name.endsWith('.json') ? jsonOf(items) : csvLines(tableOf(items, columns)));
  response.attachment(name).send(file);
}
