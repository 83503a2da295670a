import { CATALOGUES, createLanguage, LANGUAGES, message } from '@tradecraft/contracts';
import {
  openTable,
  PushBrowser,
  Receiver,
  startMailServer,
  startServer,
  TestSocket,
} from '@tradecraft/testing';
import { Club } from '../leagues/club';
import { told } from '../notifications/inboxes';

const KNOCKOUT = { stages: [{ format: 'single-elimination' }] };
const [fr, de, es] = ['fr', 'de', 'es'].map((locale) =>
  createLanguage({ locale, catalogue: CATALOGUES[locale], timeZone: 'UTC' }),
);
const SEMI_FINAL = { en: /semi-final/i, fr: /demi-finale/i, de: /halbfinale/i, es: /semifinal/i };
const speaking = (language) => ({ 'accept-language': language });

let server, smtp, receiver;
beforeAll(async () => {
  [smtp, receiver] = [await startMailServer(), await Receiver.start()];
  server = await startServer({ storage: {}, env: { ...smtp.env, OUTBOUND_ALLOW: '127.0.0.1' } });
});
afterAll(() => Promise.all([server.stop(), smtp.stop(), receiver.stop()]));

test('a refusal is in the best language that the caller accepts, and otherwise in English', async () => {
  const detail = async (header, query = '') =>
    (await server.visitor.request('GET', `/me/matches${query}`, undefined, speaking(header))).body.detail;
  const english = await detail('en');
  const key = 'refusal.request.signIn';
  expect(new Set([english, fr.t(key), de.t(key), es.t(key)]).size).toBe(4);

  expect(await detail('de-AT,de;q=0.9,en;q=0.8')).toBe(de.t(key));
  expect(await detail('nl, en;q=0.3, es-MX;q=0.8')).toBe(es.t(key));
  expect(await detail('de', '?lang=fr')).toBe(fr.t(key));
  for (const header of ['ja', '*', ';;q=,', '__proto__']) expect(await detail(header)).toBe(english);
  expect(await detail('en', '?lang=constructor')).toBe(english);

  const socket = await TestSocket.open(`${server.url.replace('http', 'ws')}/api/v1/live?lang=es`, {});
  const command = { type: 'resign', commandId: crypto.randomUUID() };
  expect(await socket.ask({ type: 'command', game: crypto.randomUUID(), command })).toMatchObject({
    detail: es.t(key),
  });
  await socket.close();
});

test("the referee's findings and a game's sides are in the caller's language", async () => {
  const table = await openTable(server);
  const spymaster = table.person('red spymaster');
  const view = (await spymaster.request('GET', `/games/${table.id}`, undefined, speaking('fr'))).body;
  expect(view.teams.map(({ name }) => name)).toEqual(['Rouge', 'Bleu']);

  const path = `/games/${table.id}/clue-checks`;
  const { findings } = (await spymaster.request('POST', path, { word: view.cards[0].word }, speaking('de')))
    .body;
  expect(findings[0].reason).toBe(de.render(findings[0].message));
});

test('readers of one tournament, all at once, each get their own language', async () => {
  const club = await Club.found(server, 4);
  const cup = await club.plan(KNOCKOUT);
  await cup.nextRound();
  const read = (path, language) => server.visitor.request('GET', path, undefined, speaking(language));

  for (const path of [cup.path, `${cup.path}/matches`, `${cup.path}/venue`, `${cup.path}/matches.csv`]) {
    const asked = [...LANGUAGES, ...LANGUAGES];
    const answers = await Promise.all(asked.map((language) => read(path, language)));
    const spoken = answers.map(({ text }) => LANGUAGES.filter((language) => SEMI_FINAL[language].test(text)));
    expect([path, spoken]).toEqual([path, asked.map((language) => [language])]);
  }
  const { headers } = await read(`${cup.path}/matches`, 'de');
  expect(headers.get('vary')).toContain('accept-language');
});

test('a calendar is in the language that its address names, and another language is no revision', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan(KNOCKOUT);
  await cup.nextRound();
  const startsAt = Date.now() + 3_600_000;
  await cup.send({ type: 'propose-time', match: 1, startsAt }, club.team(1).captain);
  await cup.send({ type: 'answer-proposal', match: 1, startsAt, accept: true }, club.team(2).captain);
  const feeds = [];
  for (const lang of ['en', 'de', 'en'])
    feeds.push(await server.visitor.get(`/leagues/${club.id}/calendar.ics?lang=${lang}`));
  expect(feeds[1]).toContain(`SUMMARY:${de.t('term.versus', { home: 'Team 01', away: 'Team 02' })}`);
  expect(feeds[1]).toContain('Finale');
  expect(feeds[2]).toBe(feeds[0]);
});

test("a push is in its reader's language and a post in its league's, whoever caused them", async () => {
  const club = await Club.found(server, 2, { language: 'es' });
  await club.organiser.post(`/leagues/${club.id}/webhooks`, {
    kind: 'discord',
    url: receiver.urlOf('/chat'),
  });
  const [german, english] = [club.team(1).captain, club.team(2).captain];
  const { person } = await german.call('PUT', '/me/language', { language: 'de' });
  expect([person.language, (await german.get('/me')).person.language]).toEqual(['de', 'de']);
  expect((await german.request('PUT', '/me/language', { language: 'xx' })).status).toBe(400);
  const [handy, phone] = ['/handy', '/phone'].map((path) => new PushBrowser(receiver.urlOf(path)));
  await german.post('/me/push-devices', handy.subscription);
  await english.post('/me/push-devices', phone.subscription);

  const cup = await club.plan(KNOCKOUT);
  const order = { type: 'start-stage', stage: 1, commandId: crypto.randomUUID() };
  expect((await club.organiser.request('POST', `${cup.path}/commands`, order, speaking('fr'))).status).toBe(
    200,
  );
  await cup.nextRound();

  expect(phone.read((await receiver.waitFor('/phone'))[0]).body).toBe('Test Cup, Final: you play Team 01.');
  const pushed = handy.read((await receiver.waitFor('/handy'))[0]).body;
  expect(pushed).toMatch(/Finale.*gegen Team 02/);
  await told(german, 'round-published');
  const inbox = await german.request('GET', '/me/notifications', undefined, speaking('de'));
  expect(inbox.body.items[0].text).toBe(pushed);
  const [post] = await receiver.waitFor('/chat');
  expect(JSON.parse(post.body).content).toContain(`[${es.render(message('post.open'))}]`);
});

test('a mailed link and a new league take the language of their request', async () => {
  const body = { name: 'Léa', email: 'lea@example.org', password: 'a long enough password' };
  const { token } = (await server.visitor.request('POST', '/accounts', body, speaking('fr'))).body;
  const mail = await smtp.next(body.email);
  expect(mail.subject).toBe(fr.t('mail.link.confirm-email.subject'));
  expect(mail.html).toContain('<html lang="fr">');

  const headers = { ...speaking('fr'), authorization: `Bearer ${token}` };
  const league = await server.visitor.request('POST', '/leagues', { name: 'Ligue' }, headers);
  expect(league.body.language).toBe('fr');
});
