import { DAY_MS, matchTopic, type MyMatches, type StageView, type StandingView } from '@tradecraft/contracts';
import {
  type Client,
  describeOnRealServices,
  eventually,
  startServer,
  storageEnv,
  type TestServer,
  type TestSocket,
} from '@tradecraft/testing';
import { expectCaughtUp, query } from '../operations/sql';
import { Club, type Cup, favourite } from './club';

const SWISS = { stages: [{ format: 'swiss' as const, rounds: 3 }] };

const enter = (cup: Cup, match: number, winner: string) =>
  cup.send({ type: 'set-result', match, ruling: { kind: 'entered', games: [{ winner, margin: 2 }] } });

async function listening(who: Client, ...topics: string[]): Promise<TestSocket> {
  const socket = await who.connect();
  for (const topic of topics) await socket.ask({ type: 'subscribe', topic });
  return socket;
}

const toldOf = (socket: TestSocket) =>
  new Set(socket.received.flatMap((message) => (message.type === 'changed' ? [message.topic] : [])));

describe('on one node', () => {
  let server: TestServer;
  let club: Club;
  beforeAll(async () => {
    server = await startServer();
    club = await Club.found(server, 6);
  });
  afterAll(() => server.stop());

  test('an answer that has not changed is 304, until a result or a name changes it', async () => {
    const cup = await club.plan(SWISS);
    const [first] = await cup.nextRound();
    const ask = (etag = '') =>
      server.visitor.request<StageView>('GET', `${cup.path}/stages/1`, undefined, {
        'if-none-match': etag,
      });
    const tagOf = async (answer: ReturnType<typeof ask>) => (await answer).headers.get('etag')!;

    const drawn = await tagOf(ask());
    expect(await ask(drawn)).toMatchObject({ status: 304, text: '' });
    await enter(cup, first!.number, favourite(first!));
    expect((await ask(drawn)).body.groups[0]!.rows[0]).toMatchObject({ wins: 1 });

    const played = await tagOf(ask());
    await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${favourite(first!)}`, {
      name: 'Night Owls',
    });
    expect((await ask(played)).body.groups[0]!.rows[0]!.team.name).toBe('Night Owls');
  });

  test('a table can come without its reasons, and a place with all of its own', async () => {
    const cup = await club.plan(SWISS);
    for (const match of await cup.nextRound()) await enter(cup, match.number, match.home.team!.id);
    const rowsOf = async (detail: string) =>
      (await server.visitor.get<StageView>(`${cup.path}/stages/1${detail}`)).groups[0]!.rows;

    const whole = await rowsOf('');
    const withoutReasons = whole.map((row) => ({
      ...row,
      explanation: '',
      tieBreaks: row.tieBreaks.map((figure) => ({ ...figure, terms: [] })),
    }));
    expect(whole[0]).toMatchObject({
      explanation: expect.stringMatching(/\w/),
      results: [{ outcome: 'win' }],
    });
    expect(await rowsOf('?detail=results')).toEqual(withoutReasons);
    expect(await rowsOf('?detail=figures')).toEqual(withoutReasons.map((row) => ({ ...row, results: [] })));
    for (const row of whole)
      expect(await server.visitor.get<StandingView>(`${cup.path}/stages/1/teams/${row.team.id}`)).toEqual(
        row,
      );
    expect((await server.visitor.request('GET', `${cup.path}/stages/1/teams/${club.id}`)).status).toBe(404);
  });

  test('a shared view never shows one audience what is another’s', async () => {
    const cup = await club.plan(SWISS);
    const matches = await cup.nextRound();
    const { number, home } = matches[0]!;
    const [insider, outsider] = [
      club.crew(home.team!.id).captain,
      club.crew(matches[1]!.home.team!.id).captain,
    ];
    await cup.send({ type: 'propose-time', match: number, startsAt: Date.now() + DAY_MS }, insider);
    for (const [who, sees] of [
      [insider, true],
      [outsider, false],
      [club.moderator, true],
      [server.visitor, false],
      [insider, true],
    ] as const)
      expect((await cup.matches('', who))[0]!.proposal !== null).toBe(sees);

    for (const match of matches) await enter(cup, match.number, match.home.team!.id);
    await cup.send({ type: 'pair-round', round: 2 });
    for (const [who, count] of [
      [club.organiser, 3],
      [club.moderator, 0],
      [server.visitor, 0],
      [club.organiser, 3],
    ] as const)
      expect(await cup.matches('round=2', who)).toHaveLength(count);
  });

  test('a result reaches the pages of its match and its teams, and the end of a round reaches all', async () => {
    const cup = await club.plan(SWISS);
    const matches = await cup.nextRound();
    const [played, other] = [matches[0]!, matches[1]!];
    await Promise.all(matches.map(({ number }) => cup.table(number)));
    await eventually(() => expectCaughtUp(server.env.DATABASE_URL!));
    const pageOf = ({ number, home }: typeof played) =>
      listening(
        club.crew(home.team!.id).guesser,
        'my-matches',
        matchTopic(cup.id, number),
        `matches:${cup.id}`,
      );
    const [concerned, spared] = [await pageOf(played), await pageOf(other)];

    await enter(cup, played.number, favourite(played));
    await eventually(() =>
      expect(toldOf(concerned)).toEqual(new Set(['my-matches', matchTopic(cup.id, played.number)])),
    );
    await spared.ask({ type: 'ping' });
    expect(toldOf(spared)).toEqual(new Set());

    concerned.received.length = 0;
    for (const match of matches.slice(1)) await enter(cup, match.number, favourite(match));
    await eventually(() => expect(toldOf(concerned)).toEqual(new Set(['my-matches', `matches:${cup.id}`])));
    await Promise.all([concerned.close(), spared.close()]);
  });

  test('under a spectator delay, no topic says which match has news', async () => {
    const cup = await club.plan(SWISS, { rules: { spectatorDelaySeconds: 300 } });
    const [match] = await cup.nextRound();
    const stranger = await listening(
      server.visitor,
      matchTopic(cup.id, match!.number),
      `matches:${cup.id}`,
      'my-matches',
    );
    await cup.play(match!.number, favourite(match!));
    await eventually(() => expect(toldOf(stranger)).toEqual(new Set([`matches:${cup.id}`])));
    await stranger.close();
  });
});

describeOnRealServices('on several nodes', () => {
  const nodes: TestServer[] = [];
  let storage: Record<string, string>;
  let club: Club;
  const node = async (role: string) => {
    nodes.push(await startServer({ storage, args: ['serve', '--role', role] }));
    return nodes.at(-1)!;
  };
  beforeAll(async () => {
    storage = await storageEnv();
    club = await Club.found(await node('api'), 4);
  });
  afterAll(() => Promise.all(nodes.map((each) => each.stop())));

  test('with no worker, a write is read at once on another node; the rows that a worker then makes say the same', async () => {
    const other = await node('api');
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const { guesser } = club.team(1);
    const paths = [
      cup.path,
      `${cup.path}/stages/1`,
      `${cup.path}/matches`,
      `${cup.path}/matches/1`,
      '/me/matches',
    ];
    const pagesAt = ({ url }: TestServer) => Promise.all(paths.map((path) => guesser.at(url).get(path)));

    for (let round = 1; round <= 3; round++) {
      for (const match of await cup.nextRound()) {
        await enter(cup, match.number, favourite(match));
        expect((await cup.match(match.number, guesser.at(other.url))).result?.winner).toBe(favourite(match));
      }
    }
    await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(1).id}`, {
      name: 'Night Owls',
    });
    expect((await guesser.at(other.url).get<MyMatches>('/me/matches')).teams[0]!.name).toBe('Night Owls');
    const url = storage.DATABASE_URL!;
    expect(await query(url, 'select from fixtures')).toEqual([]);

    await node('worker');
    await eventually(() => expectCaughtUp(url));
    const folded = await pagesAt(other);
    // With its events long past and unreadable, a new node can answer only from the rows.
    await query(
      url,
      `set session_replication_role = replica;
      update events set recorded_at = recorded_at - interval '1 day', data = '{}' where stream = 'tournament:${cup.id}'`,
    );
    expect(await pagesAt(await node('api'))).toEqual(folded);
  });
});
