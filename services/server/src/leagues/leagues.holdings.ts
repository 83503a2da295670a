import { sql } from 'kysely';
import { by, type Holding } from '../platform/holdings';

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
      '(select name from teams where id = team) as team, league, role, listed_as as name, email',
    ],
    // A placeholder's league could make a link that signs someone in as them.
    erase: ({ standIn }) => sql`listed_as = ${standIn}, email = null, placeholder = false`,
  },
  {
    table: 'sign_ups',
    where: by('captain'),
    shown: ['signUps', 'league, name as team, email, teammates, status, created_at as at'],
    erase: 'delete',
  },
  // Listed after `team_members`, and so erased before it, since it is found through those rows.
  {
    table: 'sign_ups',
    where: (id) => sql`exists (select from json_array_elements(teammates) teammate where ${isListed(id)})`,
    erase: ({ id }) => sql`teammates = (
      select coalesce(json_agg(teammate), '[]') from json_array_elements(teammates) teammate where not ${isListed(id)})`,
  },
];
