import type { RosterProblem } from '@tradecraft/contracts';
import type { Roster, RowMessage } from '@tradecraft/roster';
import { render } from '../../platform/i18n';
import { readCapped } from '../../platform/read-capped';
import type { RosterWork } from './roster-worker';

export async function readRosterFile(input: Parameters<RosterWork>[0]): Promise<Roster> {
  const roster = await readCapped<RosterWork>(new URL('./roster-worker.js', import.meta.url), input);
  if (!('unreadable' in roster)) return roster;
  const problems = [{ row: 0, message: roster.unreadable }];
  return { teams: [], problems, notes: [], columns: [], headingRow: 0, ignored: [], leftOut: [] };
}

const inWords = ({ row, message }: RowMessage): RosterProblem => ({ row, message: render(message) });

/** A roster as the API and the command line give it. */
export const withText = <Read extends Pick<Roster, 'problems' | 'notes'>>({
  problems,
  notes,
  ...rest
}: Read) => ({
  ...rest,
  problems: problems.map(inWords),
  notes: notes.map(inWords),
});
