import { type Client, describeInBrowser, eventually, PushBrowser, Receiver } from '@tradecraft/testing';
import { Club } from '../../services/server/test/leagues/club';
import { button, expectSound, says, serverForFile } from './at-the-table';

const server = serverForFile({ OUTBOUND_ALLOW: '127.0.0.1' });
let receiver: Receiver;
beforeAll(async () => (receiver = await Receiver.start()));
afterAll(() => receiver.stop());

/** Stands in for the browser's permission prompt and its push service. */
const pushingTo = (subscription: PushBrowser['subscription']) => `
  Object.defineProperty(Notification, 'permission', { get: () => sessionStorage.permission ?? 'default' });
  Notification.requestPermission = async () => (sessionStorage.permission = 'granted');
  const given = ${JSON.stringify(subscription)};
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ endpoint: given.endpoint, toJSON: () => given });`;

describeInBrowser('notifications', (open) => {
  const visit = (path: string, who?: Client) => open(`${server().url}${path}`, { token: who?.token });

  test('a captain accepts an offered time from the bell', async () => {
    const club = await Club.found(server(), 2, { name: 'Tuesday Night League' });
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const page = await visit('/packs', club.team(2).captain);
    await button(page, 'Notifications').click();
    await says(page, 'Nothing yet');
    await button(page, 'Close').click();

    const startsAt = Date.UTC(2100, 0, 4, 19);
    await cup.nextRound();
    await cup.send({ type: 'propose-time', match: 1, startsAt }, club.team(1).captain);
    await button(page, 'Notifications, 2 unread').waitFor();
    await expectSound(page, 'notifications-count');
    await button(page, 'Notifications, 2 unread').click();
    await says(page, /Team 01 offers to play you on/);
    await expectSound(page, 'notifications-bell');
    await button(page, 'Accept this time').click();
    await button(page, 'Accept this time').waitFor({ state: 'detached' });
    expect(await cup.match(1)).toMatchObject({ startsAt, proposal: null });
    await page.getByRole('link', { name: /you play Team 01/ }).click();
    await page.waitForURL(`**${cup.path}/matches/1`);
    await button(page, 'Notifications').waitFor();

    const inbox = await visit('/me/notifications', club.team(1).captain);
    await says(inbox, /^Agreed: /);
    await expectSound(inbox, 'notifications-inbox');
    await button(inbox, 'Mark all as read').click();
    await button(inbox, 'Notifications').waitFor();
  });

  test('a player turns push on where they wait for a match, and chooses what it brings', async () => {
    const { guesser } = (await Club.found(server(), 2)).team(1);
    const phone = new PushBrowser(receiver.urlOf('/phone'));
    const page = await visit('/unsubscribe#mistyped-or-cut-short', guesser);
    await button(page, 'Stop these e-mails').click();
    await says(page, 'This link is not valid');
    await expectSound(page, 'notifications-unsubscribe');

    await page.addInitScript(pushingTo(phone.subscription));
    await page.goto(`${server().url}/me/matches`);
    await button(page, 'Turn on notifications').waitFor();
    await expectSound(page, 'notifications-invitation');
    await button(page, 'Turn on notifications').click();
    await says(page, 'This device now gets your notifications.');

    await page.goto(`${server().url}/me/notifications/settings`);
    await button(page, 'Send a test').click();
    expect(phone.read((await receiver.waitFor('/phone'))[0]!).body).toBe(
      'Notifications work on this device.',
    );
    await page.getByLabel('Results: Devices').uncheck();
    await page.getByRole('switch', { name: /Keep quiet/ }).click();
    await page.getByLabel('Until', { exact: true }).fill('07:30');
    await button(page, 'Save these hours').click();
    await expectSound(page, 'notifications-settings');
    await button(page, 'Turn off').click();
    await eventually(async () =>
      expect(await guesser.get('/me/notification-settings')).toMatchObject({
        kinds: { results: { push: false } },
        quietHours: { from: '22:00', to: '07:30' },
        devices: [],
      }),
    );
  });

  test('an organiser connects a channel, tests it, and tries a failed post again', async () => {
    const club = await Club.found(server(), 2);
    const page = await visit(`/leagues/${club.id}/settings`, club.organiser);
    await page.getByRole('link', { name: 'Set up posting' }).click();
    await says(page, 'This league posts nowhere yet');
    await button(page, 'Add a channel').click();
    await page.getByLabel('Webhook URL').fill(receiver.urlOf('/discord'));
    await expectSound(page, 'notifications-new-webhook');
    await page.getByRole('dialog').getByRole('button', { name: 'Add a channel' }).click();

    receiver.willAnswer('/discord', 400);
    await button(page, 'Send a test').click();
    await says(page, 'The receiver answered with status 400. Tried once.');
    await page.getByText('What it gets').click();
    await page.getByRole('switch', { name: 'Agreed times' }).click();
    await expectSound(page, 'notifications-webhooks');
    await button(page, 'Try again now').click();
    await says(page, 'Delivered');
    await eventually(async () =>
      expect(await club.organiser.get(`/leagues/${club.id}/webhooks`)).toMatchObject({
        items: [{ kind: 'discord', muted: ['time-agreed'], failing: false }],
      }),
    );
  });
});
