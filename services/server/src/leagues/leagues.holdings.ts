import { sql } from 'kysely';
import { by, moves, type Holding } from '../platform/holdings';
import { keepOrganisers } from './staff';

/** Whether a teammate on a sign-up form is the person, as their league has listed them. */
const isListed = (id: string) => sql`exists (
  select from team_members member where member.person = ${id} and member.league = sign_ups.league
    and (member.listed_as = teammate ->> 'name' or member.email = teammate ->> 'email'))`;

export const leaguesHoldings: Holding[] = [
  {
    table: 'team_members',
    where: by('person'),
    shown: [
      'teams',
      '(select name from teams where id = team_members.team) as team, league, role, listed_as as name, email',
    ],
    erase: ({ standIn }) => sql`listed_as = ${standIn}, email = null, placeholder = false`,
    merge: ({ from, into }) => [
      // A change to the roster that was planned with the old id is planned again.
      sql`update leagues set roster_version = roster_version + 1
        where id in (select league from team_members where person = ${from})`,
      sql`update team_members set person = ${into}, placeholder = false where person = ${from}`,
    ],
  },
  {
    table: 'leagues',
    where: (id) => sql`id in (select league from team_members where person = ${id})`,
    // Every node then reads the roster again, and forgets their address.
    erase: () => sql`roster_version = roster_version + 1`,
    merge: 'stay',
  },
  {
    table: 'sign_ups',
    where: by('captain'),
    shown: ['signUps', 'league, name as team, email, teammates, status, created_at as at'],
    erase: 'delete',
    merge: moves('captain'),
  },
  // Listed after `team_members`, and so erased before it, since it is found through those rows.
  {
    table: 'sign_ups',
    where: (id) => sql`exists (select from json_array_elements(teammates) teammate where ${isListed(id)})`,
    erase: ({ id }) => sql`teammates = (
      select coalesce(json_agg(teammate), '[]') from json_array_elements(teammates) teammate where not ${isListed(id)})`,
    merge: 'stay',
  },
  {
    table: 'roster_changes',
    where: (id) => sql`person = ${id} or asked_by = ${id}`,
    shown: [
      'rosterChanges',
      'league, (select name from teams where id = team) as team, kind, status, created_at as at',
    ],
    erase: 'delete',
    merge: (merger, table) => [...moves('person')(merger, table), ...moves('asked_by')(merger, table)],
  },
  {
    table: 'pool_members',
    where: by('person'),
    shown: ['pools', 'league, wish, note, approved, created_at as at'],
    erase: 'delete',
    merge: moves('person', { unless: ['league'] }),
  },
  {
    table: 'announcements',
    where: by('author'),
    shown: ['announcements', 'league, title, text, created_at as at'],
    erase: 'delete',
    merge: moves('author'),
  },
  {
    table: 'leagues',
    where: (id) => sql`id in (select league from grants where person = ${id})`,
    beforeErasure: keepOrganisers,
    merge: 'stay',
  },
];
