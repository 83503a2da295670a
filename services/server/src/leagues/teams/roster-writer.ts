import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type Person, message } from '@tradecraft/contracts';
import type { Insertable } from 'kysely';
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CreatePlaceholders } from '../../people/people.messages';
import { Database, type Tables, type Trx } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { announceLeague } from '../announce';
import { LeagueTournaments } from '../leagues.ports';
import type { LeagueRow } from '../leagues.tables';
import { named } from '../named';
import { squadOf, Squads } from '../squads';
import { CurrentRoster, type MergedRoster } from './roster-merge';

export interface RosterChange {
  /** People to create first. */
  people?: Person[];
  /** The teams that it adds or alters. */
  teams: string[];
  write: (trx: Trx) => Promise<unknown>;
}

const ROWS_AT_ONCE = 2000;

/** The change that stores what is new in a preview. `captain` is a person who exists, and is the first player. */
export function additions(
  league: string,
  roster: CurrentRoster,
  preview: MergedRoster,
  captain?: string,
): RosterChange {
  const [problem, ...others] = preview.problems;
  if (problem) {
    throw new Refusal(
      422,
      'bad-roster',
      message('refusal.leagues.rosterProblem', {
        row: problem.row,
        problem: problem.message,
        others: others.length,
      }),
    );
  }
  const teams: Tables['teams'][] = [];
  const members: Insertable<Tables['team_members']>[] = [];
  for (const { name, isNew, players } of preview.teams) {
    const team = roster.named(name)?.id ?? randomUUID();
    if (isNew) teams.push({ id: team, league, ...named(name) });
    for (const { name: listed_as, email, role } of players.filter((player) => player.isNew)) {
      const existing = members.length === 0 ? captain : undefined;
      members.push({
        league,
        team,
        person: existing ?? randomUUID(),
        role,
        listed_as,
        email,
        placeholder: !existing,
      });
    }
  }
  return {
    people: members
      .filter(({ placeholder }) => placeholder)
      .map(({ person, listed_as }) => ({ id: person, name: listed_as })),
    teams: [...new Set(members.map(({ team }) => team))],
    async write(trx) {
      if (teams.length > 0) await trx.insertInto('teams').values(teams).execute();
      for (let from = 0; from < members.length; from += ROWS_AT_ONCE) {
        await trx
          .insertInto('team_members')
          .values(members.slice(from, from + ROWS_AT_ONCE))
          .execute();
      }
    },
  };
}

/** The one way in which a league's teams change. */
@Injectable()
export class RosterWriter {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly signals: Signals,
    private readonly squads: Squads,
    private readonly tournaments: LeagueTournaments,
  ) {}

  async current(league: string): Promise<CurrentRoster> {
    const teams = await this.squads.teams(league);
    return CurrentRoster.of(teams, await this.squads.namesIn(teams));
  }

  /** Stores a change whole, or not at all. If another change gets in first, `plan` runs again on the new roster. */
  async change(
    league: string,
    plan: (roster: CurrentRoster, league: LeagueRow) => RosterChange | Promise<RosterChange>,
  ): Promise<string[]> {
    for (;;) {
      const row = await this.db
        .selectFrom('leagues')
        .selectAll()
        .where('id', '=', league)
        .executeTakeFirstOrThrow();
      const version = row.roster_version;
      const { people = [], teams, write } = await plan(await this.current(league), row);
      // Planning a large roster is enough for one turn of the event loop.
      await nextTurn();
      // Before the transaction, since the embedded database serves nothing else during one.
      if (people.length > 0) await this.commands.execute(new CreatePlaceholders(people));

      const isStored = await this.db.transaction().execute(async (trx) => {
        const { numUpdatedRows } = await trx
          .updateTable('leagues')
          .set({ roster_version: version + 1 })
          .where('id', '=', league)
          .where('roster_version', '=', version)
          .executeTakeFirst();
        if (numUpdatedRows > 0) await write(trx);
        return numUpdatedRows > 0;
      });
      if (!isStored) continue;
      announceLeague(this.signals, league);
      await this.tournaments.changeSquads(league, (await this.squads.teams(league, teams)).map(squadOf));
      return teams;
    }
  }
}
