import { describeInBrowser, eventually, openTable } from '@tradecraft/testing';
import { bandSays, button, expectSound, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();
const password = 'a long enough password';
const link = (page, name) => page.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const whoIsIn = async (page) => (await (await page.request.get(`${server().url}/api/v1/me`)).json()).person;

async function leagueOf(organiser, name) {
  const path = `/leagues/${(await organiser.post('/leagues', { name })).id}`;
  await organiser.post(`${path}/roster`, Buffer.from('Team,Captain,Player 2\nOwls,Ada,Ben\nFoxes,Cy,Di'));
  const { items } = await organiser.post(`${path}/claim-links`);
  return { path, linkOf: (who) => server().url + items.find(({ person }) => person.name === who).path };
}

async function giveCredentials(page, email) {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
}

describeInBrowser('one person', (open) => {
  test('a guest organiser adds their own place, and is warned before a link replaces them', async () => {
    const organiser = await server().guest('Adelaide Featherstone');
    const { path, linkOf } = await leagueOf(organiser, 'Thursday Night Club');
    const page = await open(linkOf('Ada'), { token: organiser.token });
    await page.getByText('The captaincy of Owls, in Thursday Night Club').waitFor();
    await page.getByRole('radio', { name: /^That is me too/ }).check();
    await expectSound(page, 'identity-merge');
    await button(page, 'Continue as one person').click();
    await link(page, 'Owls').waitFor();
    expect((await organiser.get(path)).you).toMatchObject({ organiser: true, team: { name: 'Owls' } });

    await page.goto(linkOf('Cy'));
    await page.getByText('one person has one team').waitFor();
    await expectSound(page, 'identity-obstacle');
    await button(page, 'Switch to Cy').click();
    await button(page, 'Cancel').click();
    expect((await whoIsIn(page)).id).toBe(organiser.id);
    await button(page, 'Switch to Cy').click();
    await button(page, 'Leave Adelaide Featherstone behind').click();
    await link(page, 'Foxes').waitFor();
  });

  test('a player who has claimed a place moves to another browser, and adds a password', async () => {
    const { linkOf } = await leagueOf(await server().guest('Organiser'), 'Spring');
    const chatApp = await open(linkOf('Ben'));
    await chatApp.getByText('Opened this inside a chat app?').click();
    await expectSound(chatApp, 'identity-claim');
    await button(chatApp, 'Continue as Ben').click();
    await link(chatApp, 'Add a password').waitFor();
    await expectSound(chatApp, 'identity-keep');
    await button(chatApp, 'Use another browser').click();

    const usual = await open(await chatApp.getByLabel('Sign-in link', { exact: true }).inputValue());
    await button(usual, 'Continue as Ben').click();
    await link(usual, 'Add a password').click();
    await giveCredentials(usual, 'ben@example.org');
    await button(usual, 'Create my account').click();
    await link(usual, 'Owls').waitFor();
    expect(await whoIsIn(usual)).toMatchObject({ name: 'Ben', guest: false });
    expect(await link(usual, 'Add a password').count()).toBe(0);
  });

  test('a guest signs in during a game, and keeps the seat', async () => {
    const email = 'eve@example.org';
    const eve = await server().visitor.enter('/accounts', { name: 'Eve', email, password });
    const table = await openTable(server());
    const { token } = table.person('red spymaster');
    const page = await open(`${server().url}/account?next=/games/${table.id}`, { token });
    await page.getByRole('tab', { name: 'Sign in' }).click();
    await giveCredentials(page, email);
    await expectSound(page, 'identity-sign-in');
    await button(page, 'Sign in').click();
    await bandSays(page, 'Give a clue');
    expect((await whoIsIn(page)).id).toBe(eve.id);
  });

  test('a suspended guest sees why and until when, and comes back to their seat', async () => {
    const [admin, table] = [await server().admin(), await openTable(server())];
    const page = await sitAt(open, table, 'red spymaster');
    await bandSays(page, 'Give a clue');
    const suspension = `/people/${table.person('red spymaster').id}/suspension`;
    await admin.call('PUT', suspension, { reason: 'Insults in the chat', days: 2 });
    const notice = page.getByRole('alert').filter({ hasText: 'Insults in the chat' });
    await notice.locator('time').waitFor();
    await expectSound(page, 'identity-suspended');

    await admin.call('DELETE', suspension);
    await bandSays(page, 'Give a clue');
    await eventually(async () => expect(await notice.count()).toBe(0));
  });

  test('a captain sees the answer and the team after sign-ups have closed', async () => {
    const organiser = await server().guest('Organiser');
    const path = `/leagues/${(await organiser.post('/leagues', { name: 'Autumn' })).id}`;
    const { signUps } = await organiser.call('PUT', `${path}/sign-up-link`);
    const page = await open(server().url + signUps.path);
    await page.getByLabel('Team name').fill('Larks');
    await page.getByLabel('Your name').fill('Ivy');
    await page.getByLabel('Teammates').fill('Sam');
    await button(page, 'Sign up').click();
    await button(page, 'Update the sign-up').waitFor();

    await organiser.call('DELETE', `${path}/sign-up-link`);
    await page.reload();
    await page.getByText('This link takes no more sign-ups').waitFor();
    await expectSound(page, 'identity-closed');
    const [{ id }] = (await organiser.get(`${path}/sign-ups`)).items;
    await organiser.post(`${path}/sign-ups/${id}/decision`, { approve: true });
    await page.reload();
    await page.getByText('Larks is in the league').waitFor();
    await expectSound(page, 'identity-approved');
    await link(page, 'My team').click();
    await heading(page, 'Larks');
  });
});
