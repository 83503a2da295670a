import { startServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const LEAGUE = { name: 'Thursday Club', timeZone: 'Europe/Berlin' };
const keyed = (key = randomUUID()) => ({ 'idempotency-key': key });

test('a form that is sent at once and again makes one thing, and is audited once', async () => {
  const organiser = await server.guest('Olive');
  const headers = keyed();
  const send = () => organiser.request('POST', '/leagues', LEAGUE, headers);
  const answers = [...(await Promise.all([send(), send(), send()])), await send()];

  expect(answers.map(({ status, text }) => [status, text])).toEqual(Array(4).fill([200, answers[0].text]));
  expect((await organiser.get('/me')).person.grants).toHaveLength(1);
  expect((await organiser.get(`/audit?league=${answers[0].body.id}`)).items).toHaveLength(1);
});

test('a key is its caller’s alone, and stands for one request', async () => {
  const [ada, ben] = await Promise.all([server.guest('Ada'), server.guest('Ben')]);
  const headers = keyed();
  const made = [
    await ada.request('POST', '/leagues', LEAGUE, headers),
    await ben.request('POST', '/leagues', LEAGUE, headers),
    await ada.request('POST', '/leagues', { ...LEAGUE, name: 'Friday Club' }, headers),
  ];
  expect(new Set(made.map(({ body }) => body.id)).size).toBe(3);
});

test('a refusal is not kept, and a short key is refused', async () => {
  const [admin, ada] = await Promise.all([server.admin(), server.guest('Ada')]);
  const { id } = await admin.post('/leagues', LEAGUE);
  const headers = keyed();
  const rename = () => ada.request('PATCH', `/leagues/${id}`, { name: 'Renamed' }, headers);
  expect((await rename()).status).toBe(403);
  await admin.post(`/leagues/${id}/staff`, { person: ada.id, role: 'organiser' });
  expect((await rename()).body.name).toBe('Renamed');
  expect((await ada.request('POST', '/leagues', LEAGUE, keyed('1'))).body.detail).toMatch(/Idempotency-Key/);
});

test('a repeated sign-up gets the same session and its cookie', async () => {
  const headers = keyed();
  const account = { name: 'Quillon', email: 'quillon@example.org', password: 'a long enough password' };
  const first = await server.visitor.request('POST', '/accounts', account, headers);
  const again = await server.visitor.request('POST', '/accounts', account, headers);
  expect(again.body).toEqual(first.body);
  expect(again.headers.get('set-cookie')).toContain('HttpOnly');
  expect(again.headers.get('set-cookie')).toBe(first.headers.get('set-cookie'));
});
