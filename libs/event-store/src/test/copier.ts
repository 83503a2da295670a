export const CREATE_COPIES = 'create table copies (id serial, position int, stream text, n int)';

/** Copies each event, with no key that would hide a double, and numbers the rows in the order applied. */
export const copier = (before = async () => {}) => ({
  name: 'copies',
  version: 1,
  tables: ['copies'],
  categories: ['game'],
  types: ['added'],
  async apply(trx, batch) {
    const rows = batch.map(({ position, stream, event }) => ({ position, stream, n: event.n }));
    await trx.insertInto('copies').values(rows).execute();
    await before(trx, batch);
  },
  reset: (trx) => trx.deleteFrom('copies').execute(),
});

export const copies = (db) =>
  db.selectFrom('copies').select(['position', 'stream', 'n']).orderBy('id').execute();
