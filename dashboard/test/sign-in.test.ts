import type { LeagueView } from '@tradecraft/contracts';
import {
  describeInBrowser,
  type IdentityProvider,
  type MailServer,
  screenshots,
  startIdentityProvider,
  startMailServer,
  startServer,
  type TestServer,
} from '@tradecraft/testing';
import { button, expectSound, says } from './at-the-table';

let smtp: MailServer;
let outside: IdentityProvider;
let server: TestServer;
beforeAll(async () => {
  [smtp, outside] = await Promise.all([startMailServer(), startIdentityProvider()]);
  server = await startServer({ env: { ...smtp.env, ...outside.env } });
});
afterAll(() => Promise.all([server.stop(), smtp.stop(), outside.stop()]));

const linkIn = async (email: string, subject: RegExp) => (await smtp.next(email, subject)).links[0] ?? '';

describeInBrowser('mail and outside sign-in', (open) => {
  test('someone confirms their address, forgets their password and comes back by mail', async () => {
    const email = 'ada@example.org';
    const { token } = await server.visitor.enter('/accounts', {
      name: 'Ada',
      email,
      password: 'a long password',
    });
    const page = await open(`${server.url}/account`, { token });
    await says(page, 'We sent a link to');
    await expectSound(page, 'mail-unconfirmed');
    await page.goto(await linkIn(email, /^Confirm/));
    await button(page, 'Confirm my address').click();
    await page.getByText('Confirmed', { exact: true }).waitFor();

    const other = await open(`${server.url}/account?next=/leagues`);
    await button(other, 'Forgot your password?').waitFor();
    await expectSound(other, 'mail-sign-in');
    await button(other, 'Forgot your password?').click();
    await other.getByLabel('E-mail').fill(email);
    await other.getByText('A link to choose a new password').click();
    await expectSound(other, 'mail-forgotten');
    await button(other, 'Mail me the link').click();
    await says(other, 'Check your mail');
    await other.setContent((await smtp.next(email, /new password/)).html ?? '');
    await screenshots(other, 'mail-itself');
    await other.getByRole('link', { name: 'Choose a new password' }).click();
    await other.getByLabel('Password').fill('another long password');
    await button(other, 'Save and sign in').click();
    await other.waitForURL('**/leagues');
  });

  test('a guest signs up through a provider that gives no address, and a second guest joins them', async () => {
    outside.user = { sub: 'ben', preferred_username: 'ben77' };
    const page = await open(`${server.url}/account`, await server.guest('Ben'));
    await button(page, 'Continue with Club ID').click();
    await says(page, 'Linked as ben77');
    await says(page, 'Your account has no e-mail address');
    await expectSound(page, 'mail-provider-account');
    await button(page, 'Unlink Club ID').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Unlink Club ID' }).click();
    await says(page, 'You could not sign in again without it');
    await button(page, 'Add an address').click();
    await page.getByLabel('New e-mail address').fill('ben@example.org');
    await button(page, 'Save the address').click();
    await button(page, 'Add a password').waitFor();

    const phone = await open(`${server.url}/account`, await server.guest('Benny'));
    await button(phone, 'Continue with Club ID').click();
    await phone.getByRole('radio').first().check({ force: true });
    await expectSound(phone, 'mail-provider-merge');
    await phone.locator('main button[type=submit]').click();
    await says(phone, 'Linked as ben77');

    await phone.goto(`${server.url}/signed-in?error=access_denied`);
    await says(phone, 'The sign-in was cancelled');
    await expectSound(phone, 'mail-provider-cancelled');
  });

  test('an admin tests the mail, and mails a roster its links', async () => {
    const admin = await server.admin();
    const page = await open(`${server.url}/admin/server`, admin);
    await button(page, 'Send a test mail').click();
    await says(page, 'The mail server took the mail');
    await expectSound(page, 'mail-admin');

    const { id } = await admin.post<LeagueView>('/leagues', { name: 'Tuesday League' });
    const roster = [
      'Team,Name,Email',
      'The Night Owls,Ann,ann@example.org',
      'The Night Owls,Bartholomew Featherstonehaugh,bartholomew.featherstonehaugh@mail.example.org',
      'Larks,Cy,cy@example.org',
      'Larks,Di,',
    ];
    await admin.post(`/leagues/${id}/roster`, Buffer.from(roster.join('\n')));
    smtp.refusals.set('cy@example.org', 550);
    await page.goto(`${server.url}/leagues/${id}/links`);
    await button(page, 'Mail 3 players their link').click();
    await says(page, 'The mail server said');

    await button(page, 'Add address').click();
    await page.getByLabel('E-mail address of Di').fill('di@example.org');
    await button(page, 'Save, and send the link').click();
    await smtp.next('di@example.org', /Tuesday League/);

    const ann = await open(await linkIn('ann@example.org', /Tuesday League/));
    await button(ann, 'Continue as Ann').click();
    await ann.waitForURL('**/me/matches');
    await page.reload();
    await page.getByRole('listitem').filter({ hasText: 'ann@' }).getByText('Joined').waitFor();
    await expectSound(page, 'mail-roster');
  });
});
