import { Injectable } from '@nestjs/common';
import type { LeagueViewer } from '@tradecraft/contracts';
import { LRUCache } from 'lru-cache';
import type { LeagueRow } from './leagues.tables';
import { Squads, type Team } from './squads';

/** A league's teams as they stood at one `roster_version`. It is shared, so nobody may alter it. */
export interface Roster {
  teams: ReadonlyMap<string, Team>;
  /** By person. */
  places: ReadonlyMap<string, NonNullable<LeagueViewer['team']>>;
}

const rosterOf = (teams: Team[]): Roster => ({
  teams: new Map(teams.map((team) => [team.id, team])),
  places: new Map(
    teams.flatMap(({ id, name, members }) => members.map(({ person, role }) => [person, { id, name, role }])),
  ),
});

/** Reads each league's teams once for each change to them. */
@Injectable()
export class Rosters {
  private readonly known = new LRUCache<string, { version: number; roster: Promise<Roster> }>({ max: 200 });

  constructor(private readonly squads: Squads) {}

  /** At least as new as the row. */
  of({ id, roster_version: version }: LeagueRow): Promise<Roster> {
    const known = this.known.get(id);
    if (known?.version === version) return known.roster;
    const roster = this.squads.teams(id).then(rosterOf);
    this.known.set(id, { version, roster });
    roster.catch(() => this.known.delete(id));
    return roster;
  }
}
