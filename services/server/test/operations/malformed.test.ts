import { ClientMessage, type OverlayLink } from '@tradecraft/contracts';
import {
  describeOnRealServices,
  eventually,
  openTable,
  startServer,
  type Client,
  type TestServer,
} from '@tradecraft/testing';
import fc from 'fast-check';
import { z } from 'zod';
import { answerChecker } from './api-document';
import { madeUpCursors, samplesOf, spoiled, type Schema, type World } from './samples';
import { playSeason } from './season/season';
import { contentsOf, expectCaughtUp } from './sql';

interface Operation {
  parameters?: { name: string; in: 'path' | 'query'; schema?: Schema }[];
  requestBody?: { content: { 'application/json'?: { schema: Schema } } };
}
interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}
interface Sent {
  url: string;
  body?: string | Uint8Array;
}

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 10);
const HANG_MS = 30_000;
const BAD_SEGMENTS = ['%00', 'a%00b', '%ed%a0%80', '%ff', '%'];
const ODD_SEGMENTS = [
  '0',
  '-1',
  '1e999',
  '99999999999999999999',
  '2147483648',
  '__proto__',
  'constructor',
  '%20',
  'a'.repeat(3000),
];

describeOnRealServices('input made from the API’s own document', () => {
  let server: TestServer;
  let database: string;
  let world: World;
  let routes: (Operation & { method: string; path: string })[];
  let callers: Client[];
  let checker: ReturnType<typeof answerChecker>;
  /** An id for each kind of thing, by the segment that comes before it in a path. */
  let existing: Record<string, string>;

  beforeAll(async () => {
    server = await startServer();
    database = server.env.DATABASE_URL as string;
    const { club, pack, finished, running } = await playSeason(server);
    // A busy machine would add time to its clock, which would look like a change of state.
    await running.send('red operative', { type: 'resign' });
    const [admin, table] = await Promise.all([server.admin(), openTable(server)]);
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 3 }] }, { name: 'Open Cup' });
    await cup.nextRound();
    await Promise.all([cup.table(1), cup.table(2), table.play('ocean', 2)]);
    const person = club.team(1).guesser.id;
    existing = {
      games: table.id,
      leagues: club.id,
      tournaments: cup.id,
      teams: club.team(1).id,
      people: person,
      players: person,
      members: person,
      staff: person,
      packs: pack.id,
      overlays: (await admin.post<OverlayLink>(`/games/${table.id}/overlays`)).token,
    };
    callers = [admin, admin, table.person('red operative'), table.person('blue spymaster')];

    const document = await server.visitor.get<ApiDocument>('/openapi.json');
    checker = answerChecker(document);
    world = {
      definitions: document.components.schemas,
      ids: [
        ...new Set([table.id, club.id, cup.id, club.team(1).id, person, pack.id, ...finished.slice(0, 2)]),
      ],
    };
    routes = Object.entries(document.paths)
      .flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => ({
          ...operation,
          method: method.toUpperCase(),
          path,
        })),
      )
      .sort((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
  });
  afterAll(() => server.stop());

  const bodySchemaOf = (route: Operation) => route.requestBody?.content['application/json']?.schema;
  const runsFor = (schema: Schema = {}) => {
    const { oneOf, anyOf } = world.definitions[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
    return RUNS * Math.ceil(((oneOf ?? anyOf)?.length ?? 1) / 2);
  };
  const realPath = (path: string) =>
    path.replace(/([^/]*)\/\{[^}]+\}/g, (_all, kind: string) => `${kind}/${existing[kind] ?? '1'}`);
  const endingIn = (path: string, segments: string[]) =>
    fc.constantFrom(...segments).map((segment) => realPath(path.replace(/\{[^}]+\}(?!.*\{)/, () => segment)));

  function malformedFor(route: (typeof routes)[number]): fc.Arbitrary<Sent> {
    const [url, schema] = [realPath(route.path), bodySchemaOf(route)];
    const name = route.parameters?.find((parameter) => parameter.in === 'query')?.name ?? 'q';
    const inUrl = fc.oneof(
      fc.constant(`${url}?${name}=a%00`),
      ...(url === route.path ? [] : [endingIn(route.path, BAD_SEGMENTS)]),
    );
    const inBody = schema && spoiled(samplesOf(schema, world, false)).map((body) => ({ url, body }));
    return fc.oneof(
      inUrl.map((spoilt) => ({ url: spoilt })),
      ...(inBody ? [{ arbitrary: inBody, weight: 9 }] : []),
    );
  }

  function oddFor(route: (typeof routes)[number]): fc.Arbitrary<Sent> {
    const schema = bodySchemaOf(route);
    const fields = (route.parameters ?? [])
      .filter((parameter) => parameter.in === 'query')
      .map(
        ({ name, schema = {} }) =>
          [
            name,
            name === 'cursor' ? madeUpCursors(world.ids) : samplesOf(schema, world, true).map(String),
          ] as const,
      );
    const search = fc.record(Object.fromEntries(fields), { requiredKeys: [] });
    const path = fc.oneof(
      { arbitrary: fc.constant(realPath(route.path)), weight: 4 },
      endingIn(route.path, ODD_SEGMENTS),
    );
    const bytes = route.method === 'GET' ? fc.constant(undefined) : fc.uint8Array({ maxLength: 200 });
    return fc.record({
      url: fc
        .tuple(path, search)
        .map(([to, values]) => `${to}?${new URLSearchParams({ ...values } as Record<string, string>)}`),
      body: schema ? samplesOf(schema, world, true).map((value) => JSON.stringify(value)) : bytes,
    });
  }

  /** Gives a line for each request whose status is not as it should be, or whose answer is not as the document says. */
  async function faultsOf(
    chosen: typeof routes,
    requestsFor: typeof oddFor,
    isRight: (status: number) => boolean,
  ) {
    const faults: string[] = [];
    for (const route of chosen) {
      const requests = fc.sample(requestsFor(route), { seed: SEED, numRuns: runsFor(bodySchemaOf(route)) });
      const sending = requests.map(async ({ url, body }, index) => {
        const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
        const response = await fetch(server.url + url, {
          method: route.method,
          headers: {
            authorization: `Bearer ${callers[index % callers.length]?.token}`,
            'content-type': type,
          },
          body: typeof body === 'object' ? new Uint8Array(body) : body,
          signal: AbortSignal.timeout(HANG_MS),
        });
        faults.push(...(await checker.faultsIn(route, response)));
        if (!isRight(response.status))
          faults.push(
            `${response.status} ${route.method} ${url.slice(0, 200)} ${String(body).slice(0, 300)}`,
          );
      });
      await Promise.all(sending);
    }
    return faults;
  }

  async function answersTo(frames: string[]) {
    const socket = await (callers[2] as Client).connect();
    const answers = () => socket.received.filter(({ type }) => ['ok', 'pong', 'refused'].includes(type));
    for (let sent = 0; sent < frames.length;) {
      for (const frame of frames.slice(sent, (sent += 100))) socket.socket.send(frame);
      await eventually(() => expect(answers()).toHaveLength(Math.min(sent, frames.length)));
    }
    await socket.close();
    return answers();
  }

  function messages(odd: boolean) {
    const schema = z.toJSONSchema(ClientMessage, { io: 'input' }) as Schema & { $defs: World['definitions'] };
    const [commands = {}] = schema.oneOf ?? [];
    return samplesOf(
      { oneOf: [schema, commands] },
      { definitions: schema.$defs, ids: [existing.games as string] },
      odd,
    );
  }

  test('real answers are as the document says', async () => {
    const reads = routes.filter(({ method }) => method === 'GET');
    for (const route of reads) {
      for (const { token } of [server.visitor, ...callers.slice(1)]) {
        const response = await fetch(server.url + realPath(route.path), {
          headers: token ? { authorization: `Bearer ${token}` } : {},
        });
        expect(await checker.faultsIn(route, response)).toEqual([]);
        if (response.status === 401) expect(response.headers.get('www-authenticate')).toBe('Bearer');
      }
    }
    expect(checker.succeeded.size).toBeGreaterThan(0.8 * reads.length);
  });

  test('every route of the document is served, and says what it takes', () => {
    expect(routes.filter(({ operationId }) => !operationId)).toEqual([]);
    const find = (method, path) =>
      routes.find((route) => route.method === method && route.path === `/api/v1${path}`);
    expect(find('POST', '/pictures').requestBody.content).toHaveProperty('application/octet-stream');
    expect(find('GET', '/games/{id}').security).toEqual([{ bearer: [] }, {}]);
  });

  test('malformed requests and messages are all refused, and change nothing', async () => {
    await eventually(() => expectCaughtUp(database));
    const before = await contentsOf(database);
    expect(routes.map(({ path }) => path.split('/')[3])).toEqual(
      expect.arrayContaining(['games', 'leagues', 'leaderboards', 'archive', 'overlays', 'packs', 'cases']),
    );

    expect(await faultsOf(routes, malformedFor, (status) => status >= 400 && status < 500)).toEqual([]);
    const frames = fc.sample(spoiled(messages(false)), { seed: SEED, numRuns: 40 * RUNS });
    const answers = await answersTo([...frames, '', 'null', '[]', '7']);
    expect(answers.filter((answer) => answer.type !== 'refused' || answer.status !== 400)).toEqual([]);
    expect(await contentsOf(database)).toEqual(before);
  });

  test('well-formed but extreme input is never a server error, and halts no follower', async () => {
    const frames = fc
      .sample(messages(true), { seed: SEED, numRuns: 40 * RUNS })
      .map((sent) => JSON.stringify(sent));
    const answers = await answersTo(frames);
    expect(answers.filter((answer) => answer.type === 'refused' && answer.status >= 500)).toEqual([]);

    // Those that take no input at all include signing out, which would leave the rest untested.
    const takingInput = routes.filter(
      (route) =>
        route.path.includes('{') || (route.method !== 'DELETE' && !route.path.includes('/admin/server/')),
    );
    expect(await faultsOf(takingInput, oddFor, (status) => status < 500)).toEqual([]);
    for (const caller of callers) await caller.get('/me');
    await eventually(() => expectCaughtUp(database));
    expect(server.output.split('\n').filter((line) => line.includes('"level":"error"'))).toEqual([]);
  });
});
