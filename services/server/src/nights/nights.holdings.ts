import { sql } from 'kysely';
import { by, type Holding, moves } from '../platform/holdings';

const isOfWish = (id: string) => sql`${id} in (one, other)`;

export const nightsHoldings: Holding[] = [
  {
    table: 'night_people',
    where: by('person'),
    shown: ['nights', '(select name from tournaments where id = night_people.night) as night, presence'],
    erase: () => sql`presence = 'left', called_at = null`,
    merge: moves('person', { unless: ['night'] }),
  },
  {
    table: 'night_wishes',
    where: isOfWish,
    erase: 'delete',
    merge: ({ from, into }) => [
      sql`insert into night_wishes
        select night, least(partner, ${into}::uuid), greatest(partner, ${into}::uuid), kind
        from night_wishes, lateral (select case when one = ${from} then other else one end as partner) as pair
        where ${isOfWish(from)} and partner <> ${into} on conflict do nothing`,
      sql`delete from night_wishes where ${isOfWish(from)}`,
    ],
  },
  {
    table: 'nights',
    where: (id) => sql`id in (select night from night_people where person = ${id})`,
    // Every node then reads the night again.
    erase: () => sql`version = version + 1`,
    merge: ({ from }) => [
      sql`update nights set version = version + 1 where id in (select night from night_people where person = ${from})`,
    ],
  },
];
