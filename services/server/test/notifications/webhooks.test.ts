import {
  MINUTE_MS,
  type NewWebhook,
  type Page,
  type WebhookDelivery,
  type WebhookMade,
  type WebhookView,
} from '@tradecraft/contracts';
import {
  describeOnRealServices,
  eventually,
  PushBrowser,
  type Received,
  Receiver,
  runCli,
  startServer,
  storageEnv,
  type TestServer,
} from '@tradecraft/testing';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { Club } from '../leagues/club';
import { expectCaughtUp, query } from '../operations/sql';
import { inboxOf, told } from './inboxes';

const env = { OUTBOUND_ALLOW: '127.0.0.1' };
const ROUND_ROBIN = { stages: [{ format: 'round-robin' as const }] };

const json = <Body>({ body }: Received) => JSON.parse(body.toString()) as Body;
const typeOf = (request: Received) => json<{ type: string }>(request).type;

describeOnRealServices("a league's webhooks", () => {
  let server: TestServer;
  let receiver: Receiver;
  beforeAll(async () => {
    receiver = await Receiver.start();
    server = await startServer({ env });
  });
  afterAll(() => Promise.all([server.stop(), receiver.stop()]));

  async function connect({ id, organiser }: Club, at: string, settings: Partial<NewWebhook> = {}) {
    const body = { kind: 'standard', url: receiver.urlOf(at), ...settings };
    const made = await organiser.post<WebhookMade>(`/leagues/${id}/webhooks`, body);
    const path = `/leagues/${id}/webhooks/${made.id}`;
    const log = async (who = organiser) => (await who.get<Page<WebhookDelivery>>(`${path}/deliveries`)).items;
    const expectLog = (entries: Partial<WebhookDelivery>[]) =>
      eventually(async () => expect(await log()).toMatchObject(entries));
    return { ...made, path, log, expectLog, test: () => organiser.post(`${path}/test`) };
  }

  test('an announcement is posted whole', async () => {
    const club = await Club.found(server, 2);
    await connect(club, '/announcements');
    const words = { title: 'Finals night', text: 'It is on Friday.\nBring a pen.' };
    await club.organiser.post(`/leagues/${club.id}/announcements`, words);
    const [post] = await receiver.waitFor('/announcements');
    expect(json<{ data: { text: string } }>(post!).data.text).toMatch(
      /Finals night.*\nIt is on Friday.\nBring a pen.$/,
    );
  });

  test('a program gets signed news once spectators may know it, and staff get theirs at once', async () => {
    const club = await Club.found(server, 2, { rules: { spectatorDelaySeconds: 3 } });
    const { secret = '' } = await connect(club, '/program');
    await connect(club, '/staff', { audience: 'staff' });
    const cup = await club.plan(ROUND_ROBIN);
    await cup.nextRound();
    const startsAt = Date.now() + 10 * MINUTE_MS;
    await cup.send({ type: 'propose-time', match: 1, startsAt }, club.team(1).captain);
    await cup.send({ type: 'answer-proposal', match: 1, startsAt, accept: true }, club.team(2).captain);
    await receiver.waitFor('/program', 3);

    const table = await cup.begin(1);
    await table.play('ocean', 1);
    await table.send('blue spymaster', { type: 'challenge-clue', rule: 'letters' });
    await table.send(club.moderator, { type: 'rule-on-clue', verdict: 'valid' });
    const beforeTheEnd = Date.now();
    await table.send('blue spymaster', { type: 'resign' });

    const posts = await receiver.waitFor('/program', 6);
    const bodies = posts.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
    expect(posts.map(typeOf).sort()).toEqual(
      'champion match-result match-soon round-published standings time-agreed'.split(' '),
    );
    expect(bodies[3]).toMatchObject({
      type: 'match-result',
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      data: { league: { id: club.id }, matches: [{ replays: [{ path: `/games/${table.id}/replay` }] }] },
    });
    expect(posts[3]!.at).toBeGreaterThanOrEqual(beforeTheEnd + 3000);
    expect(receiver.at('/staff').map(typeOf)).toEqual(['time-proposed', 'case-opened']);

    const listed = await club.organiser.request('GET', `/leagues/${club.id}/webhooks`);
    for (const text of [listed.text, server.output]) expect(text).not.toMatch(/whsec_|\/program/);
  });

  test('a chat gets names as text, times in its own markup, and a long round in parts', async () => {
    const club = await Club.found(server, 2);
    const name = '@everyone [a](b) <!here> *x*';
    await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(1).id}`, { name });
    const more = Array.from({ length: 60 }, (_, i) => `A team with a very long name ${i},A ${i},B ${i}`);
    await club.organiser.post(
      `/leagues/${club.id}/roster`,
      Buffer.from(['Team,Captain,Player 2', ...more].join('\n')),
    );
    const discordId = '123456789012345678';
    await query(
      server.env.DATABASE_URL as string,
      `insert into accounts (id, "userId", "accountId", "providerId", "createdAt", "updatedAt")
        values (gen_random_uuid(), $1, $2, 'discord', now(), now())`,
      [club.team(1).captain.id, discordId],
    );
    const hooks = [
      await connect(club, '/discord', { kind: 'discord' }),
      await connect(club, '/slack', { kind: 'slack' }),
    ];
    const schedule = { firstRound: '2100-01-04T10:00', every: 1, unit: 'weeks' } as const;
    await (await club.plan({ stages: [{ format: 'swiss', rounds: 1, schedule }] })).nextRound();
    for (const hook of hooks) await hook.expectLog([{ status: 'delivered', attempts: 1 }]);

    const seconds = Date.UTC(2100, 0, 4, 10) / 1000;
    const parts = receiver.at('/discord').map(json<{ content: string; allowed_mentions: object }>);
    expect(parts.map(({ content }) => content.length <= 2000)).toEqual([true, true]);
    expect(
      parts
        .map(({ content }) => content)
        .join('\n')
        .split(`<t:${seconds}:F>`),
    ).toHaveLength(32);
    expect(parts.find(({ content }) => content.includes(`<@${discordId}>`))).toMatchObject({
      content: expect.stringContaining(String.raw`\@everyone \[a\]\(b\) \<!here\> \*x\*`),
      allowed_mentions: { parse: [], users: [discordId] },
    });
    const slack = receiver
      .at('/slack')
      .map((part) => json<{ text: string }>(part).text)
      .join('\n');
    expect(slack).toContain('&lt;!here&gt;');
    expect(slack).toContain(`<!date^${seconds}^`);
  });

  test('a receiver is waited for, tried again, not followed elsewhere, and left alone once it is gone', async () => {
    const club = await Club.found(server, 2);
    const silent = await connect(club, '/silent', { audience: 'staff' });
    receiver.willAnswer('/silent', () => {});
    await silent.test();
    const hook = await connect(club, '/moody', { kind: 'discord' });
    receiver.willAnswer(
      '/moody',
      500,
      (response) => response.writeHead(429).end('{"retry_after": 0.75}'),
      (response) => response.writeHead(307, { location: receiver.urlOf('/elsewhere') }).end(),
      (response) => response.writeHead(200).write(Buffer.alloc(1_000_000)),
      404,
    );
    await hook.test();
    await hook.expectLog([{ status: 'failed', attempts: 3, problem: expect.stringContaining('redirect') }]);
    const [, limited, next] = receiver.at('/moody');
    expect(next!.at - limited!.at).toBeGreaterThanOrEqual(750);
    expect(receiver.at('/elsewhere')).toEqual([]);

    await club.organiser.post(`${hook.path}/deliveries/${(await hook.log())[0]?.id}/retry`);
    await hook.expectLog([{ status: 'delivered', attempts: 4 }]);
    await hook.test();
    await hook.expectLog([{ status: 'failed' }, { status: 'delivered' }]);
    const { items } = await club.organiser.get<Page<WebhookView>>(`/leagues/${club.id}/webhooks`);
    expect(items.at(-1)?.stopped).toContain('404');
    expect((await club.organiser.request('POST', `${hook.path}/test`)).body.code).toBe('webhook-stopped');
    await (await club.plan(ROUND_ROBIN)).nextRound();
    await told(club.team(1).captain, 'round-published');
    expect(await hook.log()).toHaveLength(2);
    await silent.expectLog([{ status: 'delivered', attempts: 2 }]);
  });

  test('only its organisers manage them', async () => {
    const [club, rival] = [await Club.found(server, 2), await Club.found(server, 2)];
    const { id, path } = await connect(club, '/guarded');
    const all = `/leagues/${club.id}/webhooks`;
    const ofOne = [
      ['PATCH', path, { muted: [] }],
      ['DELETE', path],
      ['POST', `${path}/test`],
      ['GET', `${path}/deliveries`],
      ['POST', `${path}/deliveries/${id}/retry`],
    ] as const;
    for (const [method, route, body] of [
      ['GET', all],
      ['POST', all, { kind: 'slack', url: receiver.urlOf('/') }],
      ...ofOne,
    ] as const)
      for (const who of [club.moderator, club.team(1).captain, rival.organiser])
        expect([route, (await who.request(method, route, body)).status]).toEqual([route, 403]);
    for (const [method, route, body] of ofOne)
      expect((await rival.organiser.request(method, route.replace(club.id, rival.id), body)).status).toBe(
        404,
      );
  });

  test('a worker killed in mid-delivery loses nothing, and neither that nor a restore repeats an item', async () => {
    const club = await Club.found(server, 2);
    const { captain } = club.team(1);
    const hook = await connect(club, '/slow');
    receiver.willAnswer('/slow', () => {});
    await (await club.plan(ROUND_ROBIN)).nextRound();
    await receiver.waitFor('/slow');
    await server.kill();

    const database = server.env.DATABASE_URL as string;
    await query(database, `update checkpoints set position = 0 where name like '%-notifications'`);
    const file = join(server.env.DATA_DIR as string, 'backup');
    expect(runCli(['backup', file], { env: server.env })).toMatchObject({ status: 0 });
    await query(database, 'update tasks set leased_until = 0');
    await server.start();
    await hook.expectLog([{ type: 'round-published', status: 'delivered' }]);
    await eventually(() => expectCaughtUp(database));
    const [cutOff, again] = receiver.at('/slow');
    expect(again?.headers['webhook-id']).toBe(cutOff?.headers['webhook-id']);
    expect(await inboxOf(captain)).toMatchObject([{ type: 'round-published' }]);

    // The copy has no OUTBOUND_ALLOW.
    const storage = await storageEnv();
    expect(runCli(['restore', file], { env: storage })).toMatchObject({ status: 0 });
    await query(storage.DATABASE_URL as string, 'update tasks set leased_until = 0');
    const copy = await startServer({ storage });
    try {
      const organiser = club.organiser.at(copy.url);
      await eventually(async () => expect(await hook.log(organiser)).toMatchObject([{ status: 'dropped' }]));
      expect(await inboxOf(captain.at(copy.url))).toHaveLength(1);

      await organiser.post(`${hook.path}/test`);
      await eventually(async () =>
        expect((await hook.log(organiser))[0]?.problem).toContain('OUTBOUND_ALLOW'),
      );
      for (const host of ['127.0.0.1', 'localhost', '0x7f.1', '[::ffff:127.0.0.1]']) {
        const url = receiver.urlOf('/refused').replace('127.0.0.1', host);
        const answers = [
          await organiser.request('POST', `/leagues/${club.id}/webhooks`, { kind: 'slack', url }),
          await organiser.request('POST', '/me/push-devices', new PushBrowser(url).subscription),
        ];
        expect(answers.map(({ body }) => body.code)).toEqual(['address-refused', 'address-refused']);
      }
      expect(receiver.at('/slow')).toHaveLength(2);
    } finally {
      await copy.stop();
    }
  });
});
