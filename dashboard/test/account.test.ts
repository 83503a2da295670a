import { describeInBrowser, openTable } from '@tradecraft/testing';
import { bandSays, button, expectSound, serverForFile } from './at-the-table';

const server = serverForFile();

describeInBrowser('accounts', (open) => {
  test('a guest signs up, changes name and password, and finds their game after signing in again', async () => {
    const table = await openTable(server(), { start: false });
    const page = await open(`${server().url}/account`, { token: table.person('red spymaster').token });
    await page.getByLabel('E-mail').fill('ada@example.org');
    await page.getByLabel('Password', { exact: true }).fill('first password');
    await button(page, 'Create my account').click();
    await page.getByText('This server sends no mail, so your address').waitFor();
    await page.getByLabel('Current password').fill('first password');
    await page.getByLabel('New password').fill('second password');
    await button(page, 'Change my password').click();
    await page.getByText('Your password is changed').waitFor();
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Change my name').click();
    await page.getByRole('heading', { name: 'Ada' }).waitFor();

    await button(page, 'Make a token').click();
    const authorization = `Bearer ${await page.getByLabel('Token', { exact: true }).inputValue()}`;
    const me = await server().visitor.request('GET', '/me', undefined, { authorization });
    expect(me.body).toMatchObject({ person: { name: 'Ada' } });
    await expectSound(page, 'account');
    await button(page, 'Sign out').click();
    await button(page, 'Sign in').waitFor();

    await page.goto(`${server().url}/games/${table.id}`);
    await button(page, 'Join as Red operative').click();
    await expectSound(page, 'name-prompt');
    await page.getByRole('link', { name: 'I have an account' }).click();
    await page.getByLabel('E-mail').fill('ada@example.org');
    await page.getByLabel('Password', { exact: true }).fill('first password');
    await button(page, 'Sign in').click();
    await page.getByRole('main').getByRole('alert').waitFor();
    await page.getByText('This server sends no mail, so ask its admin').waitFor();
    await expectSound(page, 'sign-in');
    await page.getByLabel('Password', { exact: true }).fill('second password');
    await button(page, 'Sign in').click();
    await button(page, 'Start the game').click();
    await bandSays(page, 'Give a clue');
  });

  test('the link that the server prints makes the first admin', async () => {
    const page = await open(server().url + /\/enter#\S+/.exec(server().output)?.[0]);
    await page.getByLabel('Your name').fill('Root');
    await page.getByLabel('E-mail').fill('root@example.org');
    await page.getByLabel('Password').fill('a long password');
    await expectSound(page, 'first-admin');
    await button(page, 'Create the admin account').click();
    await page.getByRole('link', { name: 'Account: Root' }).waitFor();
    const me = await page.request.get(`${server().url}/api/v1/me`);
    expect((await me.json()).person.grants).toEqual([{ role: 'admin', league: null }]);
  });

  test('signing in never leads on to another site', async () => {
    const page = await open(`${server().url}/account?next=${encodeURIComponent('/\\127.0.0.1:1/')}`);
    await page.getByRole('tab', { name: 'Create an account' }).click();
    await page.getByLabel('Your name').fill('Cy');
    await page.getByLabel('E-mail').fill('cy@example.org');
    await page.getByLabel('Password').fill('a long password');
    await button(page, 'Create my account').click();
    await button(page, 'Make a token').click();
    await page.getByLabel('Token', { exact: true }).waitFor();
    expect(new URL(page.url()).origin).toBe(server().url);
  });

  test('an unknown page or game offers a way on, and the theme is remembered', async () => {
    const page = await open(`${server().url}/nowhere`);
    await page.getByText('There is nothing at this address').waitFor();
    await expectSound(page, 'not-found');
    await button(page, 'Menu').click();
    await expectSound(page, 'menu');
    await button(page, 'Light or dark').click();

    await page.goto(`${server().url}/games/00000000-0000-4000-8000-000000000000`);
    await page.getByRole('link', { name: 'Go to the home page' }).waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      'rgb(14, 22, 19)',
    );
  });
});
