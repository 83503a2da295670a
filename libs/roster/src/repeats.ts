// A team's name on two rows: a form sent twice, a correction, more of its players, or another team of that name.
import { message } from '@tradecraft/contracts';
import { textOfRow } from '@tradecraft/tabular';
import { foldWord } from '@tradecraft/words';
import type { Entry, Sheet } from './entries';
import type { Findings } from './roster';
import { isTimeSent } from './vocabulary';

const SORTABLE_TIME = /^\d{4}[-/]\d\d[-/]\d\d([ T]\d\d:\d\d(:\d\d)?(\.\d+)?Z?)?$/;

const namesIn = ({ players }: Entry) => players.map(({ name }) => foldWord(name));
const contentOf = ({ name, players }: Entry) =>
  foldWord(JSON.stringify([name, players.map(({ row, ...player }) => player)]));

export function withoutRepeats(entries: Entry[], { headings, layout }: Sheet, found: Findings): Entry[] {
  const timeColumn = headings.findIndex(isTimeSent);
  const timeOf = ({ source }: Entry) => SORTABLE_TIME.exec(source.cells[timeColumn] ?? '')?.[0] ?? '';
  // "Team, Captain, Player" may name the captain again beside each player.
  const holdsWholeTeams = layout.players.some(({ isList, whose }) => isList || !whose.endsWith(' 000'));
  const [seen, squads, kept] = [new Set<string>(), new Map<string, Entry>(), new Set<Entry>()];
  const leaveOut = ({ row, source }: Entry, reason: 'repeated' | 'replaced') =>
    found.leftOut.push({ row, text: textOfRow(source), reason });

  for (const entry of entries) {
    const key = foldWord(entry.name);
    const earlier = entry.players.length > 1 ? squads.get(key) : undefined;
    if (earlier && holdsWholeTeams ? contentOf(earlier) === contentOf(entry) : seen.has(contentOf(entry))) {
      leaveOut(entry, 'repeated');
      continue;
    }
    seen.add(contentOf(entry));
    kept.add(entry);
    if (entry.players.length > 1) squads.set(key, entry);
    if (!earlier || entry.isFilledDown) continue;

    const shared = namesIn(earlier).filter((name) => namesIn(entry).includes(name)).length;
    const about = { row: earlier.row, team: earlier.name };
    if (shared === 0)
      found.problems.push({ row: entry.row, message: message('file.roster.sameTeamName', about) });
    else if (!holdsWholeTeams) continue;
    else if (timeColumn >= 0 || shared === earlier.players.length) {
      const [older, newer] =
        timeOf(entry) && timeOf(earlier) > timeOf(entry) ? [entry, earlier] : [earlier, entry];
      kept.delete(older);
      squads.set(key, newer);
      leaveOut(older, 'replaced');
    } else found.problems.push({ row: entry.row, message: message('file.roster.twoVersions', about) });
  }

  // What was wrong in a form that was sent again no longer matters.
  const gone = new Set(entries.filter((entry) => !kept.has(entry)).map(({ row }) => row));
  found.problems = found.problems.filter(({ row }) => !gone.has(row));
  found.notes = found.notes.filter(({ row }) => !gone.has(row));
  return [...kept];
}
