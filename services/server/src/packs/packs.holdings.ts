import { sql } from 'kysely';
import { by, moves, type Holding } from '../platform/holdings';

export const packsHoldings: Holding[] = [
  {
    table: 'packs',
    where: by('owner'),
    merge: moves('owner'),
    shown: ['packs', 'id, name, description, credit, language, cards, deleted'],
    // The cards stay, as with any deleted pack, for the lobbies and leagues that have chosen it.
    erase: () =>
      sql`name = 'Erased pack', description = '', credit = '', team_names = 'null', shared = false, deleted = true`,
    async afterChange(id, db, signals) {
      for (const pack of await db.selectFrom('packs').select('id').where('owner', '=', id).execute())
        signals.send('pack-changed', pack.id);
    },
  },
  {
    table: 'pictures',
    where: by('uploader'),
    merge: moves('uploader'),
    shown: ['pictures', `'/api/v1/pictures/' || hash as path, size`],
  },
  // One that a pack has held may be a card of somebody's game.
  {
    table: 'pictures',
    where: (id) => sql`uploader = ${id} and expires_at is not null`,
    merge: 'stay',
    erase: 'delete',
  },
];
