import { HOUR_MS } from '@tradecraft/contracts';
import { type Client, eventually, openTable, startServer, type TestServer } from '@tradecraft/testing';
import { caseOf, disputed, refusal, siteModerator } from './staff';

let server: TestServer;
let admin: Client, mona: Client, milo: Client;

beforeAll(async () => {
  server = await startServer();
  admin = await server.admin();
  [mona, milo] = [await siteModerator(server, 'Mona'), await siteModerator(server, 'Milo')];
});
afterAll(() => server.stop());

const clue = (word: string) => ({ type: 'give-clue', word, count: 1 });

describe('a question', () => {
  test('is due 15 s before the clue clock, stops in a pause, and is answered meanwhile', async () => {
    const rules = { referee: 'strict', clock: 'fixed', firstClueSeconds: 300, caseSeconds: 600 } as const;
    const table = await openTable(server, { rules });
    const { question, turn } = await table.send('red spymaster', clue('gardener'));
    expect(question?.deadline).toBe(Number(turn?.deadline) - 15_000);
    expect((await caseOf(mona, table, 'held-clue')).case.deadline).toBe(question?.deadline);

    const paused = await table.send(mona, { type: 'pause' });
    const { case: stopped } = await caseOf(mona, table, 'held-clue');
    expect([stopped.deadline, stopped.remaining]).toEqual([
      undefined,
      Number(paused.turn?.remaining) - 15_000,
    ]);
    await table.send('blue spymaster', { type: 'answer-question', allow: false });
    expect((await table.send(mona, { type: 'resume' })).clues).toEqual([]);
    expect(await refusal(table.attempt('red spymaster', clue('Gardener')))).toBe('422 invalid-clue');
  });

  test('about a word on the table is not allowed by silence', async () => {
    const table = await openTable(server, { rules: { caseSeconds: 1 } });
    await table.send('red spymaster', { type: 'ask-first', word: 'garden' });
    await eventually(async () =>
      expect((await table.view('red spymaster')).answers).toEqual([
        { word: 'garden', allowed: false, silent: true },
      ]),
    );
    expect(await refusal(table.attempt('red spymaster', clue('garden')))).toBe('422 invalid-clue');
  });
});

test('whoever amended a result does not hear the appeal against that, which has its own window', async () => {
  const table = await openTable(server, { rules: { appealHours: 1 } });
  const closesAt = async () =>
    (await mona.get<{ closesAt: number | null }>(`/games/${table.id}/appeal-window`)).closesAt;
  expect(await closesAt()).toBeNull();
  const { endedAt } = await table.send('blue spymaster', { type: 'resign' });
  const first = Number(await closesAt());
  expect(first).toBeGreaterThanOrEqual(Number(endedAt) + HOUR_MS);

  await table.send('blue operative', { type: 'file-appeal', note: 'A slip of the finger' });
  await table.send(mona, { type: 'decide-appeal', outcome: 'amend', winner: 'blue' });
  expect(await closesAt()).toBeGreaterThan(first);
  const { appeals } = await table.send('red operative', { type: 'file-appeal', note: 'They did resign' });
  expect(appeals?.map(({ against }) => against?.winner)).toEqual(['red', 'blue']);

  const uphold = { type: 'decide-appeal', outcome: 'uphold' };
  await eventually(async () =>
    expect((await caseOf(mona, table, 'appeal')).case).toMatchObject({ team: 'red', recused: true }),
  );
  expect(await refusal(table.attempt(mona, uphold))).toBe('403 already-ruled');
  expect((await table.attempt(milo, uphold)).status).toBe(200);
});

test.each([
  ['loses the role', (id: string) => admin.call('DELETE', `/people/${id}/roles/moderator`)],
  ['is suspended', (id: string) => admin.call('PUT', `/people/${id}/suspension`, { reason: 'Rude' })],
])('a claim is released when its holder %s', async (_how, remove) => {
  const holder = await siteModerator(server, 'Hal');
  const table = await openTable(server, { rules: { caseSeconds: 600 } });
  await disputed(table, 'ocean');
  await table.send(holder, { type: 'claim-case' });
  expect((await caseOf(mona, table)).case.claimedBy?.id).toBe(holder.id);

  await remove(holder.id);
  await eventually(async () => expect((await table.view(mona)).claimedBy).toBeUndefined());
  const ruled = await table.send(mona, { type: 'rule-on-clue', verdict: 'valid' });
  expect(ruled.turn?.phase).toBe('guess');
});
