import type { BestScore, LeaderboardRow } from '@tradecraft/contracts';
import { writeCsv, type CsvValue } from '@tradecraft/tabular';
import type { Response } from 'express';

type Columns<Row> = Record<string, (row: Row) => CsvValue>;

export const RATING_COLUMNS: Columns<LeaderboardRow> = {
  Rank: (row) => row.rank,
  Name: (row) => row.name,
  Rating: (row) => row.rating,
  Deviation: (row) => row.deviation,
  Games: (row) => row.games,
  Wins: (row) => row.wins,
  'Win rate': (row) => row.winRate,
  'Agents per clue': (row) => row.agentsPerClue,
  'Guess accuracy': (row) => row.guessAccuracy,
  'Assassin hits': (row) => row.assassinHits,
  'Invalid clues': (row) => row.invalidClues,
};

export const TEAM_COLUMNS: Columns<LeaderboardRow> = { ...RATING_COLUMNS, League: (row) => row.league?.name };

export const SCORE_COLUMNS: Columns<BestScore> = {
  Rank: (row) => row.rank,
  Players: (row) => row.players.map(({ name }) => name).join(', '),
  Score: (row) => row.score,
  Finished: (row) => new Date(row.endedAt).toISOString(),
  Game: (row) => row.game,
};

export function sendFile<Row>(response: Response, name: string, items: Row[], columns: Columns<Row>): void {
  response.attachment(name);
  if (name.endsWith('.json')) return void response.json({ items });
  const cells = Object.values(columns);
  response.send(writeCsv([Object.keys(columns), ...items.map((row) => cells.map((cell) => cell(row)))]));
}
