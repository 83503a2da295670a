import type { LeagueTeam, LeagueView, Page as Listing } from '@tradecraft/contracts';
import { describeInBrowser, eventually } from '@tradecraft/testing';
import type { Locator, Page } from 'playwright-core';
import { Club } from '../../services/server/test/leagues/club';
import { button, expectSound, says, serverForFile } from './at-the-table';

const server = serverForFile();

/** Loses the first answer on its way back, and retries with a double click. Gives the different answers that the server gave. */
async function sendAgain(page: Page, path: string, submit: Locator, done: () => Promise<unknown>) {
  const answers = new Set<string>();
  await page.route(`**/api/v1${path}`, async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    const response = await route.fetch();
    const isFirst = answers.size === 0;
    answers.add(await response.text());
    await (isFirst ? route.abort() : route.fulfill({ response }));
  });
  await submit.click();
  await says(page, 'The server did not answer');
  await submit.dblclick();
  await done();
  await page.unrouteAll({ behavior: 'wait' });
  return [...answers];
}

describeInBrowser('forms, searches and links', (open) => {
  test('a retry and a double click make one game, one league, one team and one player', async () => {
    const olga = await server().guest('Olga');
    const page = await open(server().url, { token: olga.token });
    const games = await sendAgain(page, '/games', button(page, 'New game'), () =>
      page.waitForURL('**/games/*'),
    );
    expect(games).toHaveLength(1);

    await page.goto(`${server().url}/leagues/new`);
    await page.getByLabel('Name', { exact: true }).fill('Twice');
    await sendAgain(page, '/leagues', button(page, 'Create the league'), () => says(page, 'Import a roster'));
    const { items } = await olga.get<Listing<LeagueView>>('/leagues?list=mine');
    expect(items).toHaveLength(1);

    const teams = `/leagues/${items[0]!.id}/teams`;
    await page.getByRole('tab', { name: 'Teams' }).click();
    await button(page, 'Add a team').click();
    await page.getByLabel('Team name').fill('Owls');
    await page.getByLabel('Players', { exact: true }).fill('Ada\nBen');
    const dialogGone = () => page.getByRole('dialog').waitFor({ state: 'hidden' });
    await sendAgain(page, teams, button(page, 'Add the team'), dialogGone);

    await page.getByRole('link', { name: 'Manage Owls' }).click();
    await button(page, 'Add a player').click();
    await page.getByLabel('Name', { exact: true }).fill('Cy');
    await sendAgain(page, `${teams}/*/members`, button(page, 'Add the player'), dialogGone);
    const made = await olga.get<Listing<LeagueTeam>>(teams);
    expect(made.items.map(({ members }) => members.length)).toEqual([3]);
  });

  test('the lists that a page filters by itself are blind to accents', async () => {
    const club = await Club.found(server(), 3);
    await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(2).id}`, {
      name: 'Bjørn’s Café',
    });
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const page = await open(`${server().url}${cup.path}`, { token: club.organiser.token });
    async function expectFound(list: Locator) {
      await list.getByText('Team 01').first().waitFor();
      await page.getByLabel('Find a team').fill("bjorn's cafe");
      await list.getByText('Team 01').waitFor({ state: 'detached' });
      await eventually(async () => expect(await list.innerText()).toContain('Bjørn’s Café'));
    }

    for (const name of ['Standings', 'Teams']) {
      await page.getByRole('tab', { name }).click();
      await expectFound(page.getByRole('tabpanel'));
    }
    await page.goto(`${server().url}/leagues/${club.id}/new-tournament`);
    await page.getByText('Teams: all 3').click();
    await expectFound(page.locator('details[open]'));
  });

  test('an empty name and a cut-off link get a sentence', async () => {
    const page = await open(server().url);
    await button(page, 'New game').click();
    await page.getByLabel('Your name').fill(' ');
    await button(page, 'Continue').click();
    await says(page, 'The name is empty, or has only invisible characters.');
    await expectSound(page, 'forms-empty-name');

    const cut = crypto.randomUUID().slice(0, 20);
    for (const path of [
      `/games/${cut}`,
      `/games/${cut}/replay`,
      `/leagues/${cut}`,
      `/tournaments/${cut}/matches/1`,
      `/packs/${cut}`,
      `/tournaments/${cut}`,
    ]) {
      await page.goto(`${server().url}${path}`);
      await says(page, /Check that all of it was copied/);
      expect(await page.getByRole('main').innerText()).not.toMatch(/uuid|“game”/i);
    }
    await expectSound(page, 'forms-cut-off-link');
  });
});
