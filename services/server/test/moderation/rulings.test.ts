import type {
  CaseFile,
  GameRecord,
  GameView,
  Judgement,
  Page,
  PastRuling,
  Replay,
  ServerStatus,
} from '@tradecraft/contracts';
import {
  type Client,
  eventually,
  openTable,
  runCli,
  startServer,
  type Table,
  type TestServer,
} from '@tradecraft/testing';
import { auditOf, caseOf, casesOf, disputed, refusal, siteModerator } from './staff';

let server: TestServer;
let admin: Client, mona: Client, milo: Client;

beforeAll(async () => {
  server = await startServer();
  admin = await server.admin();
  [mona, milo] = [await siteModerator(server, 'Mona'), await siteModerator(server, 'Milo')];
});
afterAll(() => server.stop());

/** Doubtful beside GARDEN, which is card 6. */
const DOUBTFUL = 'gardener';
const clue = (word: string) => ({ type: 'give-clue', word, count: 1 });
const ruling = (verdict: string, more = {}) => ({ type: 'rule-on-clue', verdict, ...more });
const resign = (table: Table) => table.send('blue spymaster', { type: 'resign' });
const book = async (search: string) =>
  (await server.visitor.get<Page<PastRuling>>(`/precedents?${search}`)).items;

describe('the referee at the table', () => {
  test('in advise, an invalid clue is refused with no penalty, and a doubtful one is marked', async () => {
    const table = await openTable(server);
    const before = table.latest.version;
    const refused = await table.attempt('red spymaster', clue('mice'));
    expect(refused.body).toMatchObject({
      status: 422,
      code: 'invalid-clue',
      detail: expect.stringContaining('MOUSE'),
    });
    expect(await table.view('red operative')).toMatchObject({
      version: before,
      turn: { team: 'red', phase: 'clue' },
    });

    await table.send('red spymaster', clue(DOUBTFUL));
    for (const reader of ['blue spymaster', mona]) {
      expect((await table.view(reader)).clues[0]?.findings).toMatchObject([{ verdict: 'doubtful', card: 6 }]);
    }
    expect((await table.view('red operative')).clues).toEqual([
      { turn: 1, team: 'red', word: DOUBTFUL, count: 1, guesses: [] },
    ]);
  });

  test('in strict, a doubtful clue waits at the desk, and is given once it is allowed', async () => {
    const table = await openTable(server, { rules: { referee: 'strict' } });
    await table.send('red spymaster', clue(DOUBTFUL));
    const file = await caseOf(mona, table, 'held-clue');
    expect(file).toMatchObject({
      case: { blocking: true, clue: { word: DOUBTFUL } },
      findings: [{ word: 'garden' }],
    });
    expect((await table.view('red operative')).clues).toEqual([]);

    await table.send(mona, { type: 'answer-question', allow: true, word: DOUBTFUL });
    expect((await table.view('red operative')).clues).toMatchObject([{ word: DOUBTFUL }]);
    await eventually(async () => expect(await casesOf(mona, table)).toEqual([]));
  });

  test('a clue that was allowed on asking cannot be challenged', async () => {
    const table = await openTable(server);
    await table.send('red spymaster', { type: 'ask-first', word: 'strudel' });
    await caseOf(mona, table, 'question');
    await table.send('blue spymaster', { type: 'answer-question', allow: true });
    await table.send('red spymaster', clue('strudel'));
    const challenge = table.attempt('blue operative', { type: 'challenge-clue', rule: 'foreign-word' });
    expect(await refusal(challenge)).toBe('409 clue-was-allowed');
  });

  test('a question leaves the desk when it is replaced, and when another clue is given', async () => {
    const table = await openTable(server);
    await table.send('red spymaster', { type: 'ask-first', word: 'first' });
    await table.send('red spymaster', { type: 'ask-first', word: 'second' });
    await eventually(async () =>
      expect(await casesOf(mona, table)).toMatchObject([{ clue: { word: 'second' } }]),
    );
    await table.send('red spymaster', clue('third'));
    await eventually(async () => expect(await casesOf(mona, table)).toEqual([]));
  });

  test.each([
    ['', 'is empty'],
    ['\u200b\u2060', 'only invisible characters'],
    ['x'.repeat(5000), 'longer than 40 characters'],
  ])('an unusable clue gets a clear message (%#)', async (word, message) => {
    const table = await openTable(server);
    const answers = [
      await table.attempt('red spymaster', clue(word)),
      await table.attempt('red spymaster', { type: 'ask-first', word }),
      await server.visitor.request('POST', '/clue-checks', { clue: word, board: ['moon'] }),
    ];
    for (const { body } of answers)
      expect(body).toMatchObject({ status: 400, detail: expect.stringContaining(message) });
  });

  test('a bad line in a clue file is reported by its number', () => {
    const input = '{"board":["mouse"],"clue":"mice"}\n{"board":\n';
    const { stdout, stderr } = runCli(['clues', 'check', '-'], { input });
    expect(stdout + stderr).toMatch(/line 2/i);
  });
});

describe('challenges', () => {
  test('play and clocks stop, the ruling applies the penalty, and the replay shows it all', async () => {
    const table = await openTable(server, { rules: { clock: 'fixed' } });
    await disputed(table, DOUBTFUL, { cards: [6], note: 'It names the card' });
    const stopped = await server.visitor.get<GameView>(`/games/${table.id}`);
    expect(stopped.turn).toMatchObject({ phase: 'ruling', deadline: null, remaining: expect.any(Number) });
    expect(await refusal(table.attempt('red operative', { type: 'guess', card: 0 }))).toBe(
      '409 under-review',
    );

    const file = await caseOf(mona, table);
    expect(file.case).toMatchObject({
      rule: 'form',
      team: 'blue',
      note: 'It names the card',
      deadline: stopped.case?.deadline,
    });
    expect([file.atClue.cards[6]?.revealed, file.game.cards[6]?.revealed]).toEqual([false, true]);

    const ruled = await table.send(mona, ruling('invalid', { note: 'A plain form' }));
    expect(ruled.turn).toMatchObject({ team: 'blue', phase: 'cover' });
    expect(await refusal(table.attempt('blue spymaster', { type: 'cover-agent', card: 0 }))).toBe(
      '422 bad-cover',
    );
    await table.send('blue spymaster', { type: 'cover-agent', card: 9 });
    await resign(table);

    const { moves } = await server.visitor.get<GameRecord>(`/games/${table.id}/record`);
    expect(moves.map(({ type }) => type)).toEqual([
      'give-clue',
      'guess',
      'challenge-clue',
      'rule-on-clue',
      'cover-agent',
      'resign',
    ]);
    const { steps } = await server.visitor.get<Replay>(`/games/${table.id}/replay`);
    expect(steps.find(({ move }) => move?.type === 'rule-on-clue')).toMatchObject({
      by: 'Mona',
      note: 'A plain form',
    });
  });

  test('the giver may concede, or with no moderator at the table stand by the clue', async () => {
    const table = await openTable(server, { rules: { penalty: 'end-turn' } });
    await disputed(table, 'ocean');
    expect((await table.send('red spymaster', { type: 'concede-clue' })).turn).toMatchObject({
      team: 'blue',
      phase: 'clue',
    });
    await disputed(table, 'desert');
    const { clues } = await table.send('blue spymaster', { type: 'stand-by-clue' });
    expect(clues.map((given) => given.ruling)).toMatchObject([
      { verdict: 'invalid', how: 'conceded' },
      { verdict: 'valid', how: 'stood-by' },
    ]);
  });

  test('a seated moderator rules without the key', async () => {
    const table = await openTable(server, { moderator: true });
    await disputed(table, 'ocean');
    expect(await refusal(table.attempt('red spymaster', { type: 'stand-by-clue' }))).toBe(
      '409 moderator-decides',
    );
    expect(await refusal(table.attempt('moderator', { type: 'open-key' }))).toBe('403 keyless-seat');
    expect((await table.send('moderator', ruling('valid'))).turn?.phase).toBe('guess');
  });

  test('a team runs out of failed challenges', async () => {
    const table = await openTable(server, { rules: { failedChallenges: 1 } });
    await disputed(table, 'ocean');
    await table.send(mona, ruling('valid'));
    await table.send('red operative', { type: 'guess', card: 17 });
    await table.play('desert', 1, 18);
    await table.play('forest', 1);
    expect(await refusal(table.attempt('blue operative', { type: 'challenge-clue', rule: 'form' }))).toBe(
      '409 no-challenges-left',
    );
  });

  test('at the deadline the clue stands, and the challenge does not count as failed', async () => {
    const table = await openTable(server, { rules: { caseSeconds: 1 } });
    await disputed(table, 'ocean');
    await eventually(async () =>
      expect((await table.view(mona)).clues[0]?.ruling).toMatchObject({ verdict: 'valid', how: 'deadline' }),
    );
    expect(await table.view(mona)).toMatchObject({
      turn: { phase: 'guess' },
      teams: [{}, { challengesLeft: 2 }],
    });
    await eventually(async () => expect(await casesOf(mona, table)).toEqual([]));
  });

  test('a challenge outside its window, or from the wrong side, is refused', async () => {
    const table = await openTable(server);
    const challenge = (who: string, more = {}) =>
      refusal(table.attempt(who, { type: 'challenge-clue', rule: 'form', ...more }));
    expect(await challenge('blue operative')).toBe('409 no-clue');
    await table.play('ocean', 1, 17);
    expect(await challenge('red operative')).toBe('403 own-clue');
    await table.play('desert', 1);
    expect(await challenge('blue operative', { turn: 1 })).toBe('409 challenge-closed');
    await resign(table);
    expect(await challenge('red operative')).toBe('409 not-playing');
  });

  test('nobody but a moderator rules, and nobody in their own game', async () => {
    const table = await openTable(server, { people: { 'blue operative': milo } });
    await disputed(table, 'ocean');
    for (const who of ['red spymaster', 'blue spymaster', milo, await server.guest('Passer-by')]) {
      expect(await refusal(table.attempt(who, ruling('invalid')))).toBe('403 not-moderator');
    }
    expect(await refusal(table.person('red spymaster').request('GET', '/cases'))).toBe('403 forbidden');
  });

  test('of two moderators at once, one claims and one ruling is made', async () => {
    const table = await openTable(server, { rules: { penalty: 'warning' } });
    await disputed(table, 'ocean');
    const claims = await Promise.all([mona, milo].map((who) => table.attempt(who, { type: 'claim-case' })));
    expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);
    const [holder, other] = claims[0]?.status === 200 ? [mona, milo] : [milo, mona];
    expect((await caseOf(other, table)).case.claimedBy?.name).toBe(holder.name);
    expect(await refusal(table.attempt(other, ruling('valid')))).toBe('409 case-claimed');

    await table.send(holder, { type: 'release-case' });
    const rulings = await Promise.all([
      refusal(table.attempt(mona, ruling('valid'))),
      refusal(table.attempt(milo, ruling('invalid'))),
    ]);
    expect(rulings.sort()).toEqual(['200 undefined', '409 no-case']);
  });

  test('the key stays closed until a moderator opens it, which is recorded and bars them from guessing', async () => {
    const table = await openTable(server);
    await disputed(table, 'ocean');
    const known = ({ atClue }: CaseFile) => atClue.cards.filter(({ identity }) => identity).length;
    expect(known(await caseOf(mona, table))).toBe(0);
    await table.send(mona, { type: 'open-key' });
    expect([known(await caseOf(mona, table)), known(await caseOf(milo, table))]).toEqual([25, 0]);
    await eventually(async () =>
      expect(await auditOf(admin)).toContainEqual(
        expect.objectContaining({ game: table.id, action: 'key-opened' }),
      ),
    );
    const swap = { type: 'substitute', out: table.person('red operative').id, in: mona.id };
    expect(await refusal(table.attempt(milo, swap))).toBe('403 saw-key');
  });
});

describe('appeals', () => {
  test('one waits behind blocking cases, goes to another moderator, and leaves both decisions on record', async () => {
    const [table, live] = [await openTable(server, { rules: { appealHours: 1 } }), await openTable(server)];
    await disputed(table, 'harbour', { rule: 'too-close' });
    await table.send(mona, ruling('valid', { note: 'Only a synonym' }));
    await resign(table);
    await table.send('blue operative', { type: 'file-appeal', clue: 1, note: 'It decided the game' });
    await disputed(live, 'ocean');
    await eventually(async () =>
      expect(await casesOf(milo, table, live)).toMatchObject([{ kind: 'challenge' }, { kind: 'appeal' }]),
    );

    const amend = { type: 'decide-appeal', outcome: 'amend', winner: 'blue', note: 'It was too close' };
    expect((await caseOf(mona, table, 'appeal')).case.recused).toBe(true);
    expect(await refusal(table.attempt(mona, amend))).toBe('403 already-ruled');
    const file = await caseOf(milo, table, 'appeal');
    expect(file.record).toMatchObject([{ closed: { by: { name: 'Mona' } }, decisionNote: 'Only a synonym' }]);

    expect(await table.send(milo, amend)).toMatchObject({
      result: { winner: 'blue' },
      originalResult: { winner: 'red' },
    });
    expect(await refusal(table.attempt(admin, amend))).toBe('409 no-appeal');
    await eventually(async () =>
      expect(await book('q=harbour')).toMatchObject([
        { ruling: { verdict: 'valid' }, by: { name: 'Mona' }, appeal: 'amend' },
      ]),
    );
  });
});

describe('the book of precedents', () => {
  test('a ruling enters it when its game ends, is offered in similar cases, and leaves when its clue is hidden', async () => {
    const table = await openTable(server);
    await disputed(table, 'Hammerer', { rule: 'part' });
    const { id } = (await caseOf(mona, table)).case;
    await table.send(mona, ruling('invalid', { note: 'Built 100% on the card' }));
    await eventually(async () =>
      expect((await mona.get<CaseFile>(`/cases/${id}`)).case.closed).toBeDefined(),
    );
    expect(await book('q=hammer')).toEqual([]);

    await resign(table);
    await eventually(async () =>
      expect(await book('q=HAMMER')).toMatchObject([
        { id, words: ['hammer'], note: 'Built 100% on the card' },
      ]),
    );
    expect(await book('q=%25')).toMatchObject([{ id }]);
    expect(await book('rule=part&verdict=invalid')).toMatchObject([{ id }]);
    expect(await book('rule=part&verdict=valid')).toEqual([]);

    const later = await openTable(server);
    await disputed(later, 'hammerer');
    expect((await caseOf(milo, later)).similar[0]).toMatchObject({ id });

    await table.send(mona, { type: 'hide-clue', clue: 1 });
    await eventually(async () => expect(await book('q=hammer')).toEqual([]));
    expect((await mona.request('GET', `/cases/${id}`)).text).not.toMatch(/hammerer/i);
  });

  test('a spectator delay holds a ruling back', async () => {
    const [late, prompt] = [
      await openTable(server, { rules: { spectatorDelaySeconds: 600 } }),
      await openTable(server),
    ];
    for (const table of [late, prompt]) {
      await disputed(table, 'lagoon');
      await table.send(mona, ruling('valid'));
      await resign(table);
    }
    await eventually(async () =>
      expect(await book('q=lagoon')).toContainEqual(expect.objectContaining({ game: prompt.id })),
    );
    expect(await book('q=lagoon')).toHaveLength(1);
  });

  test('the referee applies an allowed or banned pair at once, until it is removed', async () => {
    const table = await openTable(server);
    const check = async (word: string) =>
      (await table.person('red spymaster').post<Judgement>(`/games/${table.id}/clue-checks`, { word }))
        .verdict;
    expect([await check('stripes'), await check('rocketry')]).toEqual([
      'valid',
      expect.not.stringMatching(/^valid$/),
    ]);

    const banned = { clue: 'Stripes', word: 'ZEBRA', verdict: 'banned', rule: 'letters' };
    expect(await refusal(table.person('red spymaster').request('POST', '/precedents/pairs', banned))).toBe(
      '403 forbidden',
    );
    const { id } = await mona.post<{ id: string }>('/precedents/pairs', banned);
    await mona.post('/precedents/pairs', { clue: 'rocketry', word: 'rocket', verdict: 'allowed' });
    expect(await refusal(table.attempt('red spymaster', clue('stripes')))).toBe('422 invalid-clue');
    expect(await check('rocketry')).toBe('valid');
    expect(await refusal(table.attempt('red spymaster', clue('striped')))).toBe('422 invalid-clue');
    const tried = await server.visitor.post<Judgement>('/clue-checks', {
      clue: 'stripes',
      board: ['moon', 'zebra'],
    });
    expect(tried.findings).toMatchObject([{ rule: 'letters', verdict: 'invalid', card: 1 }]);

    await milo.call('DELETE', `/precedents/pairs/${id}`);
    expect(await check('stripes')).toBe('valid');
    const same = { clue: 'moon', word: 'MOON', verdict: 'allowed' };
    expect(await refusal(mona.request('POST', '/precedents/pairs', same))).toBe('422 same-word');
  });
});

test('no note, finding or held clue reaches an operative during play, even one who is an admin', async () => {
  const table = await openTable(server, { rules: { referee: 'strict' }, people: { 'red operative': admin } });
  const [socket, deskSocket] = [await admin.connect(), await mona.connect()];
  await socket.watch(table.id);
  for (const topic of ['cases', `chat:${table.id}`]) await socket.ask({ type: 'subscribe', topic });
  await deskSocket.ask({ type: 'subscribe', topic: 'cases' });
  const game = `/games/${table.id}`;
  const paths = [
    game,
    `${game}?version=6`,
    `${game}/replay`,
    `${game}/record`,
    `${game}/chat`,
    `${game}/repairs`,
  ];
  paths.push(
    '/games',
    '/games?list=mine',
    '/cases',
    '/audit?limit=100',
    '/audit?limit=1',
    '/precedents',
    '/precedents/pairs',
  );
  const readAll = () => Promise.all(paths.map(async (path) => (await admin.request('GET', path)).text));

  // Once the desk has this later case, it has caught up with every earlier test.
  const marker = await openTable(server);
  await disputed(marker, 'marker');
  await marker.send(mona, { type: 'claim-case' });
  await eventually(async () => expect((await auditOf(admin)).at(-1)?.game).toBe(marker.id));
  await marker.send('red spymaster', { type: 'concede-clue' });
  await eventually(async () => expect(await casesOf(mona, marker)).toEqual([]));
  await eventually(async () => {
    const { followers } = await admin.get<ServerStatus>('/admin/server');
    expect(new Set(followers.map(({ lag }) => lag))).toEqual(new Set([0]));
  });
  const [before] = [
    await readAll(),
    await socket.ask({ type: 'ping' }),
    await deskSocket.ask({ type: 'ping' }),
  ];
  const [heard, heardAtDesk] = [socket.frames.length, deskSocket.frames.length];

  await table.send('red spymaster', clue('lanternist'));
  const held = await caseOf(mona, table, 'held-clue');
  paths.push(`/cases/${held.case.id}`);
  await table.send(mona, { type: 'answer-question', allow: false });
  await table.send(mona, { type: 'open-key' });
  await eventually(async () => expect(await casesOf(mona, table)).toEqual([]));
  await eventually(() => expect(deskSocket.frames.length).toBeGreaterThan(heardAtDesk));
  expect(await readAll()).toEqual([...before, expect.stringContaining('There is no such case')]);
  await socket.ask({ type: 'ping' });
  expect(socket.received.slice(heard)).toMatchObject([{ type: 'pong' }]);

  await table.send('red spymaster', clue(DOUBTFUL));
  await table.send('blue spymaster', { type: 'answer-question', allow: false });
  await disputed(table, 'ocean', { note: 'SECRET challenge' });
  const challenge = await caseOf(mona, table);
  paths.push(`/cases/${challenge.case.id}`);
  const during = await readAll();
  await table.send(mona, ruling('invalid', { note: 'SECRET ruling' }));
  const paused = await table.send(mona, { type: 'pause', note: 'SECRET pause' });
  await socket.waitForView(({ version }) => version === paused.version);
  await eventually(async () =>
    expect((await mona.request('GET', `/cases/${challenge.case.id}`)).text).toContain('SECRET ruling'),
  );

  const received = [...during, ...(await readAll()), ...socket.frames];
  expect(received.join()).not.toMatch(/SECRET|lanternist/i);
  const ofThisGame = received.filter((text) => text.includes(table.id));
  expect(ofThisGame.join()).not.toMatch(/findings|question|gardener|claimedBy/);

  await resign(table);
  await eventually(async () => expect(JSON.stringify(await auditOf(admin))).toContain('SECRET pause'));
  await Promise.all([socket.close(), deskSocket.close()]);
});
