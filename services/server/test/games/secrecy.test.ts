import { DEAL, openTable, startServer } from '@tradecraft/testing';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

/** Ids, times and the deal's hash differ between any two games. */
const withoutIdsAndTimes = (text, table) =>
  text
    .replaceAll(table.id, 'GAME')
    .replace(/\b1\d{12}\b/g, 'TIME')
    .replace(/\b[\da-f]{64}\b/g, 'HASH');

/** Every byte that one person can get from a game: each route, each version, each refusal, and their socket. */
async function allSeenBy(table, who, socket) {
  const person = table.person(who);
  const game = `/games/${table.id}`;
  const { version } = await table.view(who);
  const versions = Array.from({ length: version + 1 }, (_, index) => `${game}?version=${index + 1}`);
  const answers = [];
  for (const path of [game, `${game}/replay`, `${game}/record`, `${game}/chat`, ...versions]) {
    answers.push(await person.request('GET', path));
  }
  for (let card = 0; card < 25; card++) answers.push(await table.attempt(who, { type: 'cover-agent', card }));
  for (const type of ['open-key', 'claim-case']) answers.push(await table.attempt(who, { type }));
  answers.push(await table.attempt(who, { type: 'answer-question', allow: true }));

  await socket.waitForView((view) => view.version === version);
  await socket.ask({ type: 'ping' });
  // Presence is sent on a timer, so where it falls among the other frames varies.
  const frames = socket.frames.filter((frame) => !frame.includes('"presence"'));
  return withoutIdsAndTimes(
    [...answers.map(({ status, text }) => `${status} ${text}`), ...frames].join('\n'),
    table,
  );
}

async function watch(table, who) {
  const socket = await table.person(who).connect();
  await socket.watch(table.id);
  return socket;
}

/** Swaps the identities of cards that no twin reveals. */
const swapped = (key, ...pairs) =>
  pairs.reduce((now, [one, other]) => now.with(one, now[other]).with(other, now[one]), key);

test('twin classic games give an operative, even an admin, the same bytes, whatever the spymasters do in private', async () => {
  let people = { 'red operative': await server.admin() };
  const seen = [];
  for (const twin of [false, true]) {
    const key = twin ? swapped(DEAL.key, [1, 24], [2, 12], [3, 20]) : DEAL.key;
    const table = await openTable(server, { people, deal: { ...DEAL, key }, rules: { referee: 'strict' } });
    people = table.people;
    const watchers = ['red operative', server.visitor];
    const sockets = await Promise.all(watchers.map((who) => watch(table, who)));

    if (twin) await table.people['red spymaster'].post(`/games/${table.id}/clue-checks`, { word: 'mice' });
    await table.send('red spymaster', {
      type: 'give-clue',
      word: 'ocean',
      count: 2,
      targets: twin ? [0, 4] : [],
    });
    await table.send('red operative', { type: 'guess', card: 0 });
    await table.send('red operative', { type: 'guess', card: 17 });
    if (twin) {
      await table.send('blue spymaster', { type: 'ask-first', word: 'summer' });
      await table.send('red spymaster', { type: 'answer-question', allow: false });
    }
    await table.play('winter', 1, 9);
    const note = twin ? 'The assassin is the barrel' : 'The assassin is the zebra';
    await table.send('red spymaster', { type: 'challenge-clue', rule: 'form', note });
    await table.send('blue spymaster', { type: 'concede-clue' });
    await table.send('red spymaster', { type: 'cover-agent', card: 4 });
    if (twin) {
      const held = await table.send('red spymaster', { type: 'give-clue', word: 'hamer', count: 1 });
      expect(held.question.held).toBe(true);
    }

    const texts = [];
    for (const [index, who] of watchers.entries()) texts.push(await allSeenBy(table, who, sockets[index]));
    seen.push({ texts, key: (await table.view('red spymaster')).cards.map(({ identity }) => identity) });
  }
  expect(seen[1].key).not.toEqual(seen[0].key);
  expect(seen[1].texts).toEqual(seen[0].texts);
  expect(seen[0].texts[0]).toContain('winter');
});

test("twin Duet games give a side the same bytes, whatever the other side's key", async () => {
  const keyFrom = (letters) =>
    [...letters].map((letter) => ({ G: 'agent', '.': 'bystander', X: 'assassin' })[letter]);
  const [a, b] = ['GGGGGGGGG.............XXX', 'GGG.....XGGGGG.......XG.X'].map(keyFrom);
  let people;
  const seen = [];
  for (const twin of [false, true]) {
    const keys = { a, b: twin ? swapped(b, [1, 8], [10, 21]) : b };
    const table = await openTable(server, {
      people,
      mode: 'duet',
      deal: { words: DEAL.words, keys, first: 'a' },
    });
    people = table.people;
    const socket = await watch(table, 'a player');

    await table.send('a player', { type: 'give-clue', word: 'ocean', count: 1 });
    for (const card of [0, 14]) await table.send('b player', { type: 'guess', card });
    await table.send('b player', {
      type: 'give-clue',
      word: 'winter',
      count: 1,
      targets: twin ? [9, 21] : [],
    });
    await table.send('a player', { type: 'guess', card: 9 });
    seen.push(await allSeenBy(table, 'a player', socket));
  }
  expect(seen[1]).toBe(seen[0]);
  expect(seen[0]).toContain('winter');
});
