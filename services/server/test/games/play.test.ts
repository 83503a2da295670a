import { GameView, LIMITS, Replay } from '@tradecraft/contracts';
import { DEAL, eventually, openTable, runCli, startServer } from '@tradecraft/testing';
import { createHash, randomUUID } from 'node:crypto';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const refusal = ({ status, body }) => [status, body.code];

test('a whole game gives a replay, a record and a deal that can be verified', async () => {
  const table = await openTable(server);
  const { commitment, version: dealtAt } = table.latest;
  await table.play('ocean', 1, 0, 17);
  expect(refusal(await server.visitor.request('GET', `/games/${table.id}/record`))).toEqual([
    409,
    'not-finished',
  ]);
  const end = GameView.parse(await table.play('stripes', 1, 24));

  expect(await server.visitor.get(`/games/${table.id}/record`)).toMatchObject({
    mode: 'classic',
    deal: DEAL,
    moves: [
      { type: 'give-clue', team: 'red', word: 'ocean', count: 1 },
      { type: 'guess', team: 'red', card: 0 },
      { type: 'guess', team: 'red', card: 17 },
      { type: 'give-clue', team: 'blue', word: 'stripes', count: 1 },
      { type: 'guess', team: 'blue', card: 24 },
    ],
    result: { winner: 'red', reason: 'assassin' },
  });
  const { steps } = Replay.parse(await server.visitor.get(`/games/${table.id}/replay`));
  expect(steps.map(({ view }) => view.cards.filter(({ revealed }) => revealed).length)).toEqual([
    0, 0, 1, 2, 2, 3,
  ]);
  expect((await server.visitor.get(`/games/${table.id}?version=${dealtAt}`)).status).toBe('playing');
  expect(createHash('sha256').update(`${end.salt}:${DEAL.key.join()}`).digest('hex')).toBe(commitment);
});

test.each([true, false])("a move's answer is its sender's own view (watched: %s)", async (isWatched) => {
  const table = await openTable(server);
  const socket = await table.person('red spymaster').connect();
  if (isWatched) await socket.watch(table.id);
  const moves = [
    ['red spymaster', { type: 'give-clue', word: 'ocean', count: 1 }],
    ['red operative', { type: 'guess', card: 17 }],
    ['blue spymaster', { type: 'give-clue', word: 'stripes', count: 1 }],
    ['blue operative', { type: 'guess', card: 24 }],
  ];
  const known = [];
  for (const [who, order] of moves) {
    const { headers, body } = await table.attempt(who, order);
    expect(headers.get('content-type')).toBe('application/json; charset=utf-8');
    expect(body).toEqual(await table.view(who));
    known.push(body.cards.filter(({ identity }) => identity).length);
  }
  expect(known).toEqual([25, 1, 25, 25]);
  await socket.close();
});

test('a double tap makes one move', async () => {
  const table = await openTable(server);
  await table.play('ocean', 3);
  const guess = { type: 'guess', card: 0, commandId: randomUUID() };
  const answers = await Promise.all([1, 2, 3].map(() => table.send('red operative', guess)));
  expect(answers.map(({ turn }) => turn.guessesMade)).toEqual([1, 1, 1]);
});

test('of two teammates confirming at once, one is told that the board has changed', async () => {
  const table = await openTable(server);
  const teammate = await server.guest('Teammate');
  await table.send(teammate, { type: 'take-seat', team: 'red', role: 'operative' });
  await table.play('ocean', 3);
  const answers = await Promise.all(
    ['red operative', teammate].map((who, card) =>
      table.attempt(who, { type: 'guess', card, guessesMade: 0 }),
    ),
  );
  expect(answers.map(({ body }) => body.code).sort()).toEqual(['board-changed', undefined]);
  expect((await table.view(teammate)).turn.guessesMade).toBe(1);
});

test('a bad command gets a 4xx with a code and a cause, and changes nothing', async () => {
  const table = await openTable(server);
  const before = await table.view('red spymaster');
  const clue = { type: 'give-clue', word: 'ocean', count: 1 };
  for (const [who, order, status, code, cause] of [
    ['red spymaster', { ...clue, word: 'ANCHOR' }, 422, 'invalid-clue', 'ANCHOR'],
    ['red spymaster', { ...clue, word: 'ａｎ\u200bｃｈｏｒ' }, 422, 'invalid-clue', 'ANCHOR'],
    ['red spymaster', { ...clue, word: '\u200b' }, 400, 'bad-request', 'invisible'],
    ['red spymaster', { ...clue, word: 'x'.repeat(41) }, 400, 'bad-request', '40 characters'],
    ['red spymaster', { ...clue, word: 'x'.repeat(LIMITS.bodyBytes) }, 413, 'too-large', '65,536 bytes'],
    ['red spymaster', { ...clue, count: 10 }, 400, 'bad-request', 'count'],
    ['red spymaster', { ...clue, commandId: 'one' }, 400, 'bad-request', 'not a whole id'],
    ['red spymaster', { ...clue, turn: 2 }, 409, 'stale-turn', 'turn'],
    ['red spymaster', { type: 'expire' }, 400, 'bad-request', 'type'],
    ['blue spymaster', clue, 403, 'not-your-turn', 'turn'],
    [server.visitor, clue, 401, 'not-signed-in', 'sign in'],
  ]) {
    const answer = await table.attempt(who, order);
    expect(answer.body).toMatchObject({ status, code, detail: expect.stringContaining(cause) });
    expect(answer.headers.get('content-type')).toContain('application/problem+json');
  }
  expect(await table.view('red spymaster')).toEqual(before);
});

test('a table word is refused in any script, until it is covered', async () => {
  const words = ['Straße', 'МОСКВА', 'cafe\u0301', ...DEAL.words.slice(3)];
  const table = await openTable(server, { deal: { ...DEAL, words } });
  for (const word of ['STRASSE', 'москва', 'CAFÉ']) {
    expect(refusal(await table.attempt('red spymaster', { type: 'give-clue', word, count: 1 }))).toEqual([
      422,
      'invalid-clue',
    ]);
  }
  await table.play('ocean', 1, 1, 17);
  expect((await table.play('москва', 1)).turn.phase).toBe('guess');
});

test('a rematch has fresh words, the same settings and rotated spymasters', async () => {
  const table = await openTable(server, { pack: 'french', rules: { penalty: 'warning' } });
  const { cards } = await table.send('blue operative', { type: 'resign' });
  const { rematch } = await table.send('red operative', { type: 'rematch' });
  expect((await table.send('blue spymaster', { type: 'rematch' })).rematch).toBe(rematch);

  table.latest = await server.visitor.get(`/games/${rematch}`);
  const next = await table.send('red operative', { type: 'start' });
  expect(next).toMatchObject({
    pack: { ids: ['french'] },
    rules: { penalty: 'warning' },
    audience: 'key-holder',
  });
  expect(new Set([...cards, ...next.cards].map(({ word }) => word)).size).toBe(50);
});

test("with every browser closed, the server ends each turn once, also in a series' second game", async () => {
  const table = await openTable(server, {
    rules: { clock: 'fixed', firstClueSeconds: 1, clueSeconds: 1, timeoutsToAbandon: 2 },
  });
  const finished = () =>
    eventually(async () => expect((await table.view(server.visitor)).status).toBe('finished'));
  await finished();
  table.latest = await server.visitor.get(
    `/games/${(await table.send('red operative', { type: 'rematch' })).rematch}`,
  );
  await table.send('red operative', { type: 'start' });
  await finished();

  const { moves, result } = await server.visitor.get(`/games/${table.id}/record`);
  expect(
    moves
      .filter(({ type }) => type === 'timeout')
      .map(({ team }) => team)
      .sort(),
  ).toEqual(['blue', 'red']);
  expect(result.reason).toBe('abandoned');
});

test('guessers chat to their team, and a spymaster cannot chat during play', async () => {
  const table = await openTable(server);
  const path = `/games/${table.id}/chat`;
  const say = (who, channel) =>
    table.person(who).request('POST', path, { id: randomUUID(), channel, text: `<b>${channel}` });
  await say('red operative', 'team');
  await say('red operative', 'table');
  for (const channel of ['team', 'table'])
    expect(refusal(await say('red spymaster', channel))).toEqual([403, 'cannot-chat']);

  const read = async (who) => (await table.person(who).get(path)).lines.map(({ text }) => text).sort();
  expect(await read('red spymaster')).toEqual(['<b>table', '<b>team']);
  expect(await read('blue operative')).toEqual(['<b>table']);
  expect(await read(server.visitor)).toEqual(['<b>table']);
});

test('the lists come from the read models, page by page, and a rebuild gives the same', async () => {
  const host = await server.guest('Host');
  const tables = [];
  for (let game = 0; game < 3; game++)
    tables.push(await openTable(server, { people: { 'red spymaster': host } }));
  await tables[0].send(host, { type: 'resign' });

  const pages = async () => {
    const first = await host.get('/games?list=mine&limit=2');
    return [first, await host.get(`/games?list=mine&limit=2&cursor=${first.next}`)];
  };
  const listed = await eventually(async () => {
    const found = await pages();
    expect(found.map(({ items }) => items.map(({ status }) => status))).toEqual([
      ['playing', 'playing'],
      ['finished'],
    ]);
    return found;
  });
  const live = (await host.get('/games?limit=100')).items.map(({ id }) => id);
  expect(tables.map(({ id }) => live.includes(id))).toEqual([false, true, true]);

  const ended = await tables[0].view(host);
  expect(runCli(['rebuild'], { env: server.env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('boards'),
  });
  expect(await pages()).toEqual(listed);
  expect(await tables[0].view(host)).toEqual(ended);
});

test('the OpenAPI document comes from the contracts, and its reference can be browsed', async () => {
  const { paths, components } = await server.visitor.get('/openapi.json');
  expect(Object.keys(paths)).toContain('/api/v1/games/{id}/commands');
  expect(JSON.stringify(components.schemas.GameCommand)).toContain('challenge-clue');
  expect(await (await fetch(`${server.url}/api/docs`)).text()).toContain('swagger-ui');
});

describe('sockets', () => {
  const watching = async (table, who) => {
    const socket = await table.person(who).connect();
    await socket.watch(table.id);
    return socket;
  };

  test('take commands and push each audience its view', async () => {
    const table = await openTable(server);
    const [spymaster, onlooker] = await Promise.all(
      ['red spymaster', server.visitor].map((who) => watching(table, who)),
    );
    const command = { commandId: randomUUID(), type: 'give-clue', turn: 1, word: 'ocean', count: 1 };
    const { version } = await spymaster.ask({ type: 'command', game: table.id, command });

    expect(await spymaster.waitForView((view) => view.version === version)).toEqual(
      await table.view('red spymaster'),
    );
    expect(await onlooker.waitForView((view) => view.version === version)).toEqual(
      await table.view(server.visitor),
    );
  });

  test('answer every message, however bad', async () => {
    const socket = await server.visitor.connect();
    socket.socket.send('{not json');
    await socket.waitFor(({ code }) => code === 'bad-request');
    expect(await socket.ask({ type: 'dance' })).toMatchObject({ type: 'refused', code: 'bad-request' });
    expect(await socket.watch(randomUUID())).toMatchObject({ type: 'refused', code: 'not-found' });
    expect(await socket.ask({ type: 'ping' })).toMatchObject({ type: 'pong' });
    socket.socket.send('x'.repeat(LIMITS.frameBytes + 1));
    expect(await socket.closed).toBe(1009);
  });

  test('refuse a page of another origin', async () => {
    await expect(server.visitor.connect({ origin: 'https://elsewhere.example' })).rejects.toThrow('403');
    expect(await (await server.visitor.connect({ origin: server.url })).ask({ type: 'ping' })).toMatchObject({
      type: 'pong',
    });
  });

  test('show a suggestion to teammates only, and let no spymaster point', async () => {
    const table = await openTable(server);
    await table.play('ocean', 1);
    const [operative, spymaster, rival] = await Promise.all(
      ['red operative', 'red spymaster', 'blue operative'].map((who) => watching(table, who)),
    );
    const suggest = { type: 'suggest', game: table.id, turn: 1, cards: [3] };
    expect(await spymaster.ask(suggest)).toMatchObject({ code: 'not-your-turn' });
    await operative.ask(suggest);
    expect(await spymaster.waitFor(({ type }) => type === 'suggestion')).toMatchObject({ cards: [3] });
    await rival.ask({ type: 'ping' });
    expect(rival.received.filter(({ type }) => type === 'suggestion')).toEqual([]);
  });

  test('tell who is connected, and pause for a dropped player until they are back', async () => {
    const table = await openTable(server, { rules: { absenceSeconds: 120 } });
    const onlooker = await watching(table, server.visitor);
    const [, operative] = await Promise.all(
      ['red spymaster', 'red operative'].map((who) => watching(table, who)),
    );
    await onlooker.waitFor(({ connected, spectators }) => connected?.length === 2 && spectators === 1);

    await operative.close();
    const paused = await onlooker.waitForView(({ pause }) => pause?.team === 'red');
    await watching(table, 'red operative');
    expect((await onlooker.waitForView(({ version }) => version > paused.version)).pause).toBeUndefined();
  });
});
