import { DAY_MS, HOUR_MS, MINUTE_MS, type NotificationSettings } from '@tradecraft/contracts';
import {
  type Client,
  eventually,
  type MailServer,
  PushBrowser,
  Receiver,
  startMailServer,
  startServer,
  type TestServer,
} from '@tradecraft/testing';
import { Club } from '../leagues/club';
import { told } from './inboxes';

const SETTINGS = '/me/notification-settings';
const KNOCKOUT = { stages: [{ format: 'single-elimination' as const }] };

let server: TestServer;
let smtp: MailServer;
let service: Receiver;
beforeAll(async () => {
  [smtp, service] = [await startMailServer(), await Receiver.start()];
  server = await startServer({ storage: {}, env: { ...smtp.env, OUTBOUND_ALLOW: '127.0.0.1' } });
});
afterAll(() => Promise.all([server.stop(), smtp.stop(), service.stop()]));

async function subscribe(who: Client, path: string): Promise<PushBrowser> {
  const browser = new PushBrowser(service.urlOf(path));
  await who.post('/me/push-devices', browser.subscription);
  return browser;
}

const devicesOf = async (who: Client) => (await who.get<NotificationSettings>(SETTINGS)).devices;

test('a push is sealed and signed, is tried again where it failed, and ends with its subscription', async () => {
  const club = await Club.found(server, 2);
  const { captain } = club.team(1);
  service.willAnswer('/flaky', 500);
  service.willAnswer('/gone', 410);
  const [phone, flaky] = [await subscribe(captain, '/phone'), await subscribe(captain, '/flaky')];
  await subscribe(captain, '/gone');
  const cup = await club.plan(KNOCKOUT);
  await cup.nextRound();

  const [, second] = await service.waitFor('/flaky', 2);
  const alert = {
    title: 'Test League',
    body: 'Test Cup, Final: you play Team 02.',
    path: `${cup.path}/matches/1`,
  };
  expect([flaky.read(second!), ...service.at('/phone').map((push) => phone.read(push))]).toMatchObject([
    alert,
    alert,
  ]);
  const { publicKey } = await captain.get<{ publicKey: string }>('/push-key');
  expect(flaky.isSignedBy(second!, publicKey)).toBe(true);
  expect(await devicesOf(captain)).toHaveLength(2);

  await cup.send({ type: 'propose-time', match: 1, startsAt: Date.now() + HOUR_MS }, club.team(2).captain);
  expect(Number((await service.waitFor('/phone', 2))[1]?.headers.ttl)).toBeLessThanOrEqual(3600);
  expect(server.output).not.toContain('/flaky');

  const broken = { ...phone.subscription, keys: { p256dh: 'AAAA', auth: 'AAAA' } };
  expect((await captain.request('POST', '/me/push-devices', broken)).body.detail).toContain('keys');
});

test('quiet hours hold pushes back, and then one brings what is wanted and still true', async () => {
  const club = await Club.found(server, 2);
  const [{ captain, guesser }, other] = [club.team(1), club.team(2).captain];
  const phone = await subscribe(captain, '/quiet');
  await subscribe(guesser, '/awake');
  const hour = (hours: number) => new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 16);
  const quietHours = { from: hour(-1), to: hour(1) };
  expect((await captain.request('PATCH', SETTINGS, { quietHours })).body.detail).toContain('time zone');
  await captain.call('PATCH', SETTINGS, { quietHours, timeZone: 'UTC', kinds: { results: { push: false } } });

  const cup = await club.plan(KNOCKOUT);
  await cup.nextRound();
  await cup.send({ type: 'propose-time', match: 1, startsAt: Date.now() + 2 * DAY_MS }, other);
  await cup.send({ type: 'move-match', match: 1, startsAt: Date.now() + 3 * DAY_MS });
  await cup.send({ type: 'set-result', match: 1, ruling: { kind: 'forfeit', absent: [club.team(2).id] } });
  await told(captain, 'champion');
  await service.waitFor('/awake');
  expect(service.at('/quiet')).toEqual([]);

  await captain.call('PATCH', SETTINGS, { quietHours: null });
  const { title, body } = phone.read((await service.waitFor('/quiet'))[0]!);
  expect(title).toBe('2 new notifications');
  expect(body.split('\n')).toEqual([
    expect.stringContaining('has moved'),
    expect.stringContaining('you play'),
  ]);
});

test('mail goes to a confirmed address, with a calendar file, until one click stops it', async () => {
  const club = await Club.found(server, 2);
  const name = '<b>Owls</b> & "Co"';
  await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(2).id}`, { name });
  const register = (who: Client, email: string) =>
    who.enter('/accounts', { name: who.name, email, password: 'a long enough password' });
  const ada = await register(club.team(1).captain, 'ada@example.org');
  await register(club.team(1).guesser, 'unconfirmed@example.org');
  const [link = ''] = (await smtp.next('ada@example.org', /Confirm/)).links;
  await ada.post('/links/redeem', { token: link.split('#')[1] });
  expect(await ada.call('PATCH', SETTINGS, { timeZone: 'Asia/Tokyo' })).toMatchObject({ mailState: 'ready' });

  const schedule = { firstRound: '2100-01-04T10:00', every: 1, unit: 'weeks' } as const;
  const cup = await club.plan({ stages: [{ format: 'single-elimination', schedule }] });
  await cup.nextRound();
  const mail = await smtp.next('ada@example.org', /you play/);
  expect(mail.text).toContain(`you play ${name} on Mon 4 Jan, 19:00 GMT+9`);
  expect(mail.html).toContain('&lt;b&gt;Owls');
  expect(mail.links[0]).toBe(`${server.url}${cup.path}/matches/1`);
  expect(Buffer.from(mail.attachments[0]?.content as ArrayBuffer).toString()).toContain(
    'DTSTART:21000104T100000Z',
  );

  // The offer can't wait for the next mail, so it brings along the move that could.
  await cup.send({ type: 'move-match', match: 1, startsAt: Date.now() + 2 * DAY_MS });
  await cup.send(
    { type: 'propose-time', match: 1, startsAt: Date.now() + 5 * MINUTE_MS },
    club.team(2).captain,
  );
  expect((await smtp.next('ada@example.org', /2 new notifications/)).text).toMatch(
    /has moved.*offers to play/s,
  );

  expect(mail.header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  const address = mail.header('list-unsubscribe')?.slice(1, -1) ?? '';
  expect((await fetch(address, { method: 'POST', body })).status).toBe(200);
  await eventually(async () => expect(await ada.get(SETTINGS)).toMatchObject({ mail: false }));
  const strays = smtp.received.filter(({ recipients }) => recipients.includes('unconfirmed@example.org'));
  expect(strays.map(({ subject }) => subject)).toEqual([expect.stringContaining('Confirm')]);

  await subscribe(ada, '/erased');
  expect(await ada.get('/me/data')).toMatchObject({
    notificationSettings: [{ mail: false, timeZone: 'Asia/Tokyo' }],
    pushDevices: [{ service: expect.stringContaining('127.0.0.1') }],
  });
});
