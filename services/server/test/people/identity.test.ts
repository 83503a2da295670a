import { DAY_MS } from '@tradecraft/contracts';
import { Client, describeOnRealServices, eventually, openTable, startServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { winCoOp } from '../leaderboards/wins';
import { Club, rosterOf } from '../leagues/club';
import { query } from '../operations/sql';
import { wordCards } from '../packs/cards';

let server;
let admin;
beforeAll(async () => {
  server = await startServer();
  admin = await server.admin();
});
afterAll(() => server.stop());

const password = 'a long enough password';
const tokenIn = ({ path }) => path.split('#')[1];
const outcome = async (answer) => answer.then(({ status, body }) => `${status} ${body.code ?? 'ok'}`);
const account = (name) => server.visitor.enter('/accounts', { name, email: `${name}@example.org`, password });
const signIn = (name) => ({ email: `${name}@example.org`, password, merge: true });
const redeem = (who, link, more = {}) =>
  who.request('POST', '/links/redeem', { token: tokenIn(link), ...more });
const planOf = async (who, link) => (await who.post('/links/preview', { token: tokenIn(link) })).merge;
const relink = (club, number, person) =>
  club.organiser.request(
    'POST',
    `/leagues/${club.id}/teams/${club.team(number).id}/members/${person.id}/claim-link`,
  );
const withCookieOf = ({ token }, method, path, body) =>
  server.visitor.request(method, path, body, { cookie: `tradecraft_session=${token}`, origin: server.url });

async function leagueOf(organiser, name) {
  const path = `/leagues/${(await organiser.post('/leagues', { name })).id}`;
  await organiser.post(`${path}/roster`, rosterOf(2));
  return { path, links: (await organiser.post(`${path}/claim-links`)).items };
}

describe('one person', () => {
  test('keeps their league and adds places, but never two in one league', async () => {
    const ada = await server.guest('Ada');
    const [own, other] = [await leagueOf(ada, 'Spring'), await leagueOf(await server.guest('Bo'), 'Autumn')];
    expect(await planOf(ada, own.links[0])).toMatchObject({
      keeps: 'caller',
      brings: [{ text: 'The captaincy of Team 01, in Spring' }],
      obstacles: [],
    });
    for (const { links } of [own, other])
      expect((await redeem(ada, links[0], { merge: true })).body.person).toEqual({ id: ada.id, name: 'Ada' });
    expect((await ada.get(own.path)).you).toMatchObject({ organiser: true, team: { role: 'captain' } });
    expect((await ada.get('/me/matches')).teams).toHaveLength(2);

    expect((await planOf(ada, own.links[2])).obstacles[0].text).toMatch('one person has one team in Spring');
    for (const link of own.links.slice(1, 3))
      expect(await outcome(redeem(ada, link, { merge: true }))).toBe('409 cannot-merge');
    expect((await redeem(ada, own.links[2])).body.person.name).toBe('Captain 2');
  });

  test('signs in during a game, and brings the seat, the key, chat and packs', async () => {
    const { id } = await account('cy');
    const table = await openTable(server, { start: false });
    const guest = table.person('red spymaster');
    await guest.post(`/games/${table.id}/chat`, { id: randomUUID(), channel: 'table', text: 'Hello' });
    await guest.post('/packs', { name: 'Mine', kind: 'words', cards: wordCards(25) });
    await table.send(guest, { type: 'start' });

    const cy = await guest.enter('/sessions', signIn('cy'));
    expect((await table.view(cy)).cards[24].identity).toBe('assassin');
    await table.send(cy, { type: 'give-clue', word: 'ocean', count: 1 });
    expect(await cy.get('/me/data')).toMatchObject({
      profile: [{ id }],
      chat: [{ text: 'Hello' }],
      packs: [{ name: 'Mine' }],
    });
    expect(await outcome(guest.request('GET', '/me'))).toBe('401 bad-token');

    const rival = table.person('blue operative');
    expect((await rival.request('POST', '/sessions', signIn('cy'))).body.detail).toMatch('opposite sides');
    await table.send(rival, { type: 'resign' });
    await rival.enter('/sessions', signIn('cy'));
    await eventually(async () =>
      expect((await cy.get('/games?list=mine')).items).toMatchObject([{ id: table.id }]),
    );
  });

  test('who has opened a key as staff cannot take a place in that game', async () => {
    const club = await Club.found(server, 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const table = await cup.begin((await cup.nextRound())[0].number);
    await table.send(club.moderator, { type: 'open-key' });
    const link = (await relink(club, 1, club.team(1).guesser)).body;
    expect((await redeem(club.moderator, link, { merge: true })).body.detail).toMatch(
      'nobody moderates their own',
    );
  });

  test('takes a place after its round is published, and plays that match and the next', async () => {
    const club = await Club.found(server, 3);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const [match] = await cup.nextRound();
    await cup.table(match.number);
    const crew = club.crew(match.home.team.id);
    const link = (await relink(club, club.crews.indexOf(crew) + 1, crew.captain)).body;
    crew.captain = await account('latecomer');
    await redeem(crew.captain, link, { merge: true });

    await cup.playAll([match]);
    for (let round = 2; round <= 3; round++) await cup.playAll(await cup.nextRound());
    expect(
      (await crew.captain.get('/me/matches')).recent.filter(({ games }) => games.length > 0),
    ).toHaveLength(2);
  });

  test('has the archive entries and ratings of both', async () => {
    const clubs = [await Club.found(server, 2), await Club.found(server, 2)];
    for (const club of clubs) {
      const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
      await cup.playAll(await cup.nextRound());
    }
    const [first, second] = clubs.map((club) => club.team(1).captain);
    const link = (await relink(clubs[1], 1, second)).body;
    expect(await planOf(first, link)).toMatchObject({ signsOut: 1 });
    await redeem(first, link, { merge: true });
    await eventually(async () => {
      expect((await first.get(`/archive?player=${first.id}`)).items).toHaveLength(2);
      const { id, ratings } = await first.get(`/players/${second.id}`);
      expect(id).toBe(first.id);
      expect(ratings.find(({ league }) => league === null)).toMatchObject({ role: 'spymaster', games: 2 });
      expect(JSON.stringify(await first.get('/leaderboards?role=spymaster'))).not.toContain(second.id);
    });
  });

  test('has the best scores of both', async () => {
    const table = await openTable(server, { mode: 'co-op', rules: { referee: 'off' } });
    await winCoOp(table);
    const { id } = await account('scorer');
    const guest = table.person('red spymaster');
    const best = async () => JSON.stringify(await admin.get('/best-scores?board=co-op'));
    await eventually(async () => expect(await best()).toContain(guest.id));
    await guest.enter('/sessions', signIn('scorer'));
    await eventually(async () => expect(await best()).toContain(id));
    expect(await best()).not.toContain(guest.id);
  });

  test("stays their device link's person, and two accounts stay two", async () => {
    const [phone, laptop] = [await server.guest('Phone'), await server.guest('Laptop')];
    const { id } = await laptop.post('/leagues', { name: 'Made on the laptop' });
    const link = await phone.post('/me/device-links?next=/leagues');
    expect((await redeem(laptop, link, { merge: true })).body).toMatchObject({
      person: { id: phone.id },
      next: '/leagues',
    });
    expect((await phone.get(`/leagues/${id}`)).you.organiser).toBe(true);

    await account('di');
    expect(await outcome((await account('ed')).request('POST', '/sessions', signIn('di')))).toBe(
      '409 cannot-merge',
    );
  });
});

describe('a suspension', () => {
  const suspend = ({ id }) => admin.call('PUT', `/people/${id}/suspension`, { reason: 'Rudeness', days: 2 });

  test('tells a guest why and until when, ends their links, and gives them back themselves', async () => {
    const guest = await server.guest('Rude');
    const link = await guest.post('/me/device-links');
    await suspend(guest);
    expect((await withCookieOf(guest, 'GET', '/me')).body).toEqual({
      person: null,
      suspension: { name: 'Rude', guest: true, reason: 'Rudeness', until: expect.any(Number) },
    });
    expect(await outcome(withCookieOf(guest, 'POST', '/guests', { name: 'New' }))).toBe('403 suspended');

    await admin.call('DELETE', `/people/${guest.id}/suspension`);
    expect((await guest.get('/me')).person.id).toBe(guest.id);
    expect(await outcome(redeem(server.visitor, link))).toBe('410 link-expired');
  });

  test('keeps a player out of a line-up', async () => {
    const club = await Club.found(server, 2);
    const team = `/leagues/${club.id}/teams/${club.team(1).id}`;
    const { members } = await club.organiser.post(`${team}/members`, { name: 'Sub', role: 'substitute' });
    const sub = members.find(({ name }) => name === 'Sub');
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const table = await cup.table((await cup.nextRound())[0].number);
    await suspend(sub);

    const { id, captain } = club.team(1);
    const seats = [
      { role: 'spymaster', person: captain.id },
      { role: 'operative', person: sub.id },
    ];
    const colour = table.latest.fixture.squads.red.id === id ? 'red' : 'blue';
    expect(await outcome(table.attempt(captain, { type: 'set-line-up', team: colour, seats }))).toBe(
      '409 is-suspended',
    );
  });

  test('bars a seat and a role, and follows a guest into an account', async () => {
    const [guest, { path }] = [await server.guest('Barred'), await leagueOf(admin, 'Strict')];
    const table = await openTable(server, { moderator: true });
    await suspend(guest);
    const swap = { type: 'substitute', out: table.person('red operative').id, in: guest.id };
    expect(await outcome(table.attempt('moderator', swap))).toBe('409 is-suspended');
    expect(
      await outcome(admin.request('POST', `${path}/staff`, { role: 'moderator', person: guest.id })),
    ).toBe('409 is-suspended');

    await account('fay');
    const { body } = await withCookieOf(guest, 'POST', '/sessions', signIn('fay'));
    expect((await withCookieOf(body, 'GET', '/me')).body.suspension).toMatchObject({ name: 'fay' });
  });
});

test('a captain who signed up by link gets a new link, unless they have more than the league may hand out', async () => {
  const organiser = await server.guest('Olu');
  const path = `/leagues/${(await organiser.post('/leagues', { name: 'Phones' })).id}`;
  const form = `/sign-ups/${tokenIn((await organiser.call('PUT', `${path}/sign-up-link`)).signUps)}`;
  const captain = await server.guest('Kim');
  await captain.post(form, { name: 'Larks', teammates: [{ name: 'Lee' }] });
  const [signUp] = (await organiser.get(`${path}/sign-ups`)).items;
  await organiser.post(`${path}/sign-ups/${signUp.id}/decision`, { approve: true });
  const [team] = (await organiser.get(`${path}/teams`)).items;
  const newLink = () =>
    organiser.request('POST', `${path}/teams/${team.id}/members/${captain.id}/claim-link`);

  expect((await redeem(server.visitor, (await newLink()).body)).body.person.id).toBe(captain.id);
  await captain.post('/leagues', { name: 'Their own' });
  expect(await outcome(newLink())).toBe('409 own-sign-in');
});

describeOnRealServices('a session', () => {
  const sql = (text, { token }) => query(server.env.DATABASE_URL, `${text} where token = $1`, [token]);

  test('is extended by use, with its cookie, until it has run out', async () => {
    const [regular, lapsed] = [await server.guest('Regular'), await server.guest('Lapsed')];
    await sql(`update sessions set "expiresAt" = now() + interval '2 days'`, regular);
    await sql(`update sessions set "expiresAt" = now() - interval '1 day'`, lapsed);

    const { headers } = await withCookieOf(regular, 'GET', '/me');
    expect(headers.get('set-cookie')).toContain(`${regular.token}; Max-Age=${(400 * DAY_MS) / 1000}`);
    await eventually(async () => {
      const [{ expiresAt }] = await sql('select "expiresAt" from sessions', regular);
      expect(expiresAt.getTime()).toBeGreaterThan(Date.now() + 399 * DAY_MS);
    });
    expect((await withCookieOf(regular, 'GET', '/me')).headers.get('set-cookie')).toBeNull();
    expect((await withCookieOf(lapsed, 'GET', '/me')).body).toEqual({ person: null });
  });
});

test('signing out of an account ends its device link', async () => {
  const ida = await account('ida');
  const link = await ida.post('/me/device-links');
  await ida.call('DELETE', '/sessions/current');
  expect(await outcome(redeem(server.visitor, link))).toBe('410 link-expired');
});

test('a new password ends unused links', async () => {
  const gil = await account('gil');
  const device = await gil.post('/me/device-links');
  const reset = await redeem(server.visitor, await admin.post(`/people/${gil.id}/recovery-links`), {
    password,
  });
  expect(await outcome(redeem(server.visitor, device))).toBe('410 link-expired');

  const unused = await admin.post(`/people/${gil.id}/recovery-links`);
  await new Client(server.url, reset.body).call('PUT', '/me/password', { current: password, password });
  expect(await outcome(redeem(server.visitor, unused, { password }))).toBe('410 link-expired');
});

test('the only organiser hands the league on before erasure, and is then gone with no way in', async () => {
  const hal = await server.guest('Hal');
  const { path } = await leagueOf(hal, 'Orphan');
  const { link } = await hal.post(`${path}/staff`, { role: 'organiser', name: 'Heir' });
  expect((await admin.request('DELETE', `/people/${hal.id}`)).body).toMatchObject({
    code: 'last-organiser',
    detail: expect.stringContaining('Orphan'),
  });
  await redeem(server.visitor, link);
  await hal.call('DELETE', '/me');

  expect(JSON.stringify(await admin.get('/people?limit=100'))).not.toContain(hal.id);
  expect(await outcome(admin.request('POST', `/people/${hal.id}/recovery-links`))).toBe('404 not-found');
  expect(await outcome(admin.request('POST', `${path}/staff`, { role: 'moderator', person: hal.id }))).toBe(
    '404 not-found',
  );
});

test('two teams with a Sam each sign up, and their captains see the answer after sign-ups close', async () => {
  const path = `/leagues/${(await admin.post('/leagues', { name: 'Open' })).id}`;
  const form = `/sign-ups/${tokenIn((await admin.call('PUT', `${path}/sign-up-link`)).signUps)}`;
  const captains = [await server.guest('Ivy'), await server.guest('Jo')];
  for (const captain of captains)
    await captain.post(form, { name: `${captain.name} team`, teammates: [{ name: 'Sam' }] });
  await admin.call('DELETE', `${path}/sign-up-link`);
  for (const { id } of (await admin.get(`${path}/sign-ups`)).items)
    await admin.post(`${path}/sign-ups/${id}/decision`, { approve: true });

  expect(await captains[1].get(form)).toMatchObject({
    closed: true,
    yours: { status: 'approved' },
    team: { name: 'Jo team' },
  });
  expect(await outcome(server.visitor.request('GET', form))).toBe('410 link-expired');
  const { text } = await admin.request('GET', `${path}/roster.csv`);
  expect(await admin.post(`${path}/roster`, Buffer.from(text))).toMatchObject({ newPlayers: 0 });
});
