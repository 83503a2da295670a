import { LEAGUE_LIMITS, type RosterProblem } from '@tradecraft/contracts';
import { readTable, type TableRow, UnreadableFile } from '@tradecraft/tabular';
import { readEntries } from './entries';
import { AmbiguousHeader, readHeader } from './header';
import type { Roster } from './roster';
import { gatherTeams, squadSizeProblem } from './squads';

const ROWS_ABOVE_HEADER = 50;

const refused = (row: number, message: string): Roster => ({ teams: [], problems: [{ row, message }] });

function rosterIn(rows: TableRow[]): Roster {
  const [first] = rows;
  if (!first) return refused(0, 'The file is empty.');

  for (const [index, headings] of rows.slice(0, ROWS_ABOVE_HEADER).entries()) {
    try {
      const header = readHeader(headings.cells);
      if (!header) continue;
      const problems: RosterProblem[] = [];
      const entries = readEntries(header, headings, rows.slice(index + 1), problems);
      const teams = gatherTeams(
        entries.map(({ row, team, players }) => ({ row, name: team, players })),
        problems,
      );
      if (teams.length + problems.length === 0)
        return refused(headings.row, 'There are no teams under the headings.');
      return { teams, problems };
    } catch (error) {
      if (error instanceof AmbiguousHeader) return refused(headings.row, error.message);
      throw error;
    }
  }
  return refused(
    first.row,
    'No row has headings for the team and its players. Add one, such as "Team, Player, Email, Role", ' +
      'or "Team, Captain, Player 2, Player 3" for one row a team.',
  );
}

/** As `readRoster`, but it leaves the size of teams unjudged, for where they may already have players. */
export async function readTeams(input: Uint8Array | string): Promise<Roster> {
  let rows: TableRow[];
  try {
    ({ rows } = await readTable(input, { bytes: LEAGUE_LIMITS.rosterBytes, rows: LEAGUE_LIMITS.rosterRows }));
  } catch (error) {
    if (error instanceof UnreadableFile)
      return refused(Number(/^Row (\d+)/.exec(error.message)?.[1] ?? 0), error.message);
    throw error;
  }

  const { teams, problems } = rosterIn(rows);
  const tooMany = teams[LEAGUE_LIMITS.teams];
  if (tooMany)
    return refused(
      tooMany.row,
      `The roster has ${teams.length} teams, and the limit is ${LEAGUE_LIMITS.teams}.`,
    );
  return { teams, problems };
}

/** Reads a roster with one row a player or one row a team. It throws for no input: what is wrong is in `problems`. */
export async function readRoster(input: Uint8Array | string): Promise<Roster> {
  const { teams, problems } = await readTeams(input);
  for (const team of teams) {
    const message = squadSizeProblem(team.name, team.players.length);
    if (message) problems.push({ row: team.row, message });
  }
  return { teams, problems: problems.sort((a, b) => a.row - b.row) };
}
