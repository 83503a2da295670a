import { Injectable } from '@nestjs/common';
import { message, type PlayerFileList, type PlayerFileQuery } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Database } from '../../platform/database';
import { notFound } from '../../platform/refusal';
import { scopeOf } from '../../platform/scope';
import { contains } from '../../platform/search';
import type { Viewer } from '../../platform/viewer';
import { isOnDeskOf } from '../scope';

const MOST_FOUND = 20;

/** Who has a place in which scope, or a record there. */
const KNOWN = sql`(
  select person, league::text as scope from team_members
  union all select person, league::text from grants
  union all select person, league::text from pool_members
  union all select captain, league::text from sign_ups
  union all select person, scope from reports
  union all select person, scope from sanctions)`;

interface Member {
  id: string;
  name: string;
  team: { id: string; name: string } | null;
  isStaff: boolean;
  isKnown: boolean;
}

/** The people whom a league's staff have to do with. Anyone can found a league, so that is not everyone. */
@Injectable()
export class Members {
  constructor(private readonly db: Database) {}

  /** Someone who has a place or a record there, or has had a seat in one of its games. The site knows everyone. */
  async find(league: string | null, person: string): Promise<Member> {
    const scope = scopeOf(league);
    const { rows } = await sql<Member>`
      select id, name,
        (select json_build_object('id', teams.id, 'name', teams.name) from team_members join teams on teams.id = team
          where person = people.id and team_members.league = ${league}) as team,
        exists (
          select from grants where person = people.id and (league is not distinct from ${league} or role = 'admin')
        ) as "isStaff",
        exists (select from ${KNOWN} as known where person = people.id and scope = ${scope})
          or exists (
            select from board_people join boards on boards.id = board_people.game
            where person = people.id and boards.game -> 'fixture' ->> 'league' = ${scope}
          ) as "isKnown"
      from people where id = ${person} and present`.execute(this.db);
    const [member] = rows;
    if (!member) throw notFound(message('refusal.access.noPerson'));
    if (league && !member.isStaff && !member.isKnown)
      throw notFound(message('refusal.moderation.notInLeague'));
    return member;
  }

  /** Those whose files the viewer may open, by name. */
  async search(viewer: Viewer, { league, q }: PlayerFileQuery): Promise<PlayerFileList> {
    const { rows } = await sql<{
      id: string;
      name: string;
      league: { id: string; name: string };
      team: string | null;
    }>`
      select people.id, people.name, teams.name as team,
        json_build_object('id', leagues.id, 'name', leagues.name) as league
      from (select distinct person, scope from ${KNOWN} as known where ${isOnDeskOf(viewer, league)}) as found
        join people on people.id = found.person and present
        join leagues on leagues.id::text = found.scope
        left join team_members as place on place.person = people.id and place.league = leagues.id
        left join teams on teams.id = place.team
      where people.id <> ${viewer.id} and ${contains('people.name', q)}
        and not exists (select from team_members where person = ${viewer.id} and team = place.team)
      order by people.name, people.id, leagues.name limit ${MOST_FOUND + 1}`.execute(this.db);
    return {
      items: rows
        .slice(0, MOST_FOUND)
        .map(({ id, name, league, team }) => ({ person: { id, name }, league, team: team ?? undefined })),
      more: rows.length > MOST_FOUND,
    };
  }
}
