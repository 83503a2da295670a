import type { Roster } from '../../leagues/rosters';
import type { Database } from '../../platform/database';
import type { SubstituteRow } from './substitutes.tables';

export type Borrowed = SubstituteRow & { person: string };

/** The substitutes who have accepted, in a whole tournament or in one match. */
export const borrowedIn = (db: Database, tournament: string, match?: number): Promise<Borrowed[]> =>
  db
    .selectFrom('substitutes')
    .selectAll()
    .where((row) => row.and(match === undefined ? { tournament } : { tournament, match }))
    .where('person', 'is not', null)
    .$narrowType<{ person: string }>()
    .orderBy('slot')
    .execute();

/** The roster as one match has it. */
export function withBorrowed(roster: Roster, borrowed: readonly Borrowed[]): Roster {
  if (borrowed.length === 0) return roster;
  const [teams, places] = [new Map(roster.teams), new Map(roster.places)];
  for (const { league, team: id, person } of borrowed) {
    const team = teams.get(id);
    if (!team || places.has(person)) continue;
    const role = 'substitute' as const;
    const member = {
      league,
      team: id,
      person,
      role,
      listed_as: '',
      email: null,
      placeholder: false,
      position: 0,
    };
    teams.set(id, { ...team, members: [...team.members, member] });
    places.set(person, { id, name: team.name, role });
  }
  return { teams, places };
}
