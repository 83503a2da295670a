import { DESKTOP, describeInBrowser, eventually } from '@tradecraft/testing';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { button, cardsShownAs, expectSound, giveClue, giveName, pick, serverForFile } from './at-the-table';

const server = serverForFile();

const WHOLE_EVENT = 300_000;
const ROSTER = 'Team\tCaptain\tPlayer 2\nOwls\tAda\tBen\nFoxes\tCy\tDee\nHares\tEve\tFin\n=Moles\tGus\tHal';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name });
const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });
const dialogGone = (page: Page) => page.getByRole('dialog').waitFor({ state: 'hidden' });
const matchOf = (page: Page, pairing: RegExp) =>
  page.getByRole('tabpanel').getByRole('link', { name: pairing });

async function createLeague(page: Page, name: string) {
  await link(page, 'New league').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('radio', { name: /^Relaxed/ }).check();
  await button(page, 'Create the league').click();
  await giveName(page, 'Olive');
}

async function previewRoster(page: Page, text: string) {
  await page.getByLabel('Or paste from a spreadsheet').fill(text);
  await button(page, 'Preview').click();
}

async function createTournament(page: Page, name: string, preset: RegExp, adjust?: () => Promise<unknown>) {
  await link(page, 'Create a tournament').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('radio', { name: preset }).check();
  await page.getByLabel('Seeding').selectOption('manual');
  await adjust?.();
  // The first answer is lost on its way back, and the retry is a double click. Still one tournament is made.
  const made = new Set<string>();
  await page.route('**/leagues/*/tournaments', async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    const response = await route.fetch();
    const isFirst = made.size === 0;
    made.add((await response.json()).id);
    await (isFirst ? route.abort() : route.fulfill({ response }));
  });
  await button(page, 'Create the tournament').click();
  await page.getByText('The server did not answer').waitFor();
  await button(page, 'Create the tournament').dblclick();
  await page.waitForURL('**/tournaments/*');
  await page.unrouteAll({ behavior: 'wait' });
  expect(made.size).toBe(1);
}

async function start(page: Page) {
  await button(page, 'Start the tournament').click();
  await inDialog(page, 'Start').click();
}

/** From the tournament's page and back to it. */
async function enterResult(page: Page, pairing: RegExp, kind: 'Physical box' | 'Forfeit', team: string) {
  await matchOf(page, pairing).click();
  await button(page, 'Enter a result or forfeit').click();
  await page.getByRole('radio', { name: kind }).check();
  await page.getByLabel(kind === 'Forfeit' ? 'Who forfeits' : 'Winner').selectOption({ label: team });
  await button(page, 'Save the result').click();
  await dialogGone(page);
  await page.goBack();
}

async function lineUp(page: Page, spymaster: string, operative: string) {
  await page.getByRole('group', { name: spymaster }).getByLabel('Spymaster').check();
  await page.getByRole('group', { name: operative }).getByLabel('Operative').check();
  await button(page, 'We are ready').click();
}

describeInBrowser('a league, by clicks alone', (open) => {
  test(
    'a Swiss night, from the roster to its winner',
    async () => {
      const page = await open(`${server().url}/leagues`, { viewport: DESKTOP });
      await createLeague(page, 'Thursday Club');
      await link(page, 'Import a roster').click();
      await previewRoster(page, `${ROSTER}\nLoners\tIvy\t`);
      await page.getByRole('row', { name: /^6 .*Loners/ }).waitFor();
      expect(await button(page, 'Import the roster').count()).toBe(0);
      await previewRoster(page, ROSTER);
      await button(page, 'Import the roster').click();

      await link(page, 'Hand out claim links').click();
      await button(page, 'Make their links').click();
      async function claim(name: string) {
        const phone = await open(await page.getByLabel(`Link for ${name}`).inputValue());
        await button(phone, `Continue as ${name}`).click();
        await phone.getByRole('heading', { name: 'My matches' }).waitFor();
        return phone;
      }
      const [ada, ben, cy] = [await claim('Ada'), await claim('Ben'), await claim('Cy')];
      await link(page, 'Done').click();

      await createTournament(page, 'March night', /^Swiss night/);
      await button(page, 'Seed by hand').click();
      for (const [index, team] of ['Owls', 'Foxes', 'Hares'].entries()) {
        await page.getByLabel(`Place of ${team}`).fill(String(index + 1));
        await page.keyboard.press('Enter');
      }
      await button(page, 'Save the seeds').click();
      await dialogGone(page);
      await start(page);
      await button(page, 'Pair round 1').click();
      await matchOf(page, /Owls.*Hares/).waitFor();
      for (const name of ['Swap teams', 'Hares', 'Foxes', 'Swap teams']) await button(page, name).click();
      await matchOf(page, /Owls.*Foxes/).waitFor();
      await button(page, 'Publish “Round 1”').click();

      // The players' pages have been open since before there was a tournament.
      await link(cy, 'Match details').click();
      await button(cy, 'Offer times').click();
      await cy.getByLabel('Another time').fill('2127-03-21T19:30');
      await inDialog(cy, 'Offer this time').click();
      await button(ada, /^Accept /).click();
      await ben.getByText(/Starts .*21 Mar.*19:30/).waitFor();
      await expectSound(ben, 'league-my-next-match');

      for (const phone of [ada, ben, cy]) await link(phone, 'Go to the game').click();
      await lineUp(cy, 'Cy', 'Dee');
      await ada.getByRole('region', { name: 'Foxes' }).getByText('Ready', { exact: true }).waitFor();
      await expectSound(ada, 'league-lobby');
      await lineUp(ada, 'Ada', 'Ben');

      await button(page, 'Open the control room').click();
      await page.getByRole('group', { name: 'Match 1' }).getByText('Absent: Dee').waitFor();
      const [assassin = -1] = await cardsShownAs(ada, 'assassin');
      await giveClue(ada, 'xylophonist', 1);
      await page.getByText('Owls to guess').waitFor();
      await pick(ben, assassin);
      await link(ben, 'Back to the match').click();
      await ben.getByText('Foxes won 1–0').waitFor();

      await tab(page, 'Matches').click();
      await enterResult(page, /Hares/, 'Physical box', '=Moles');
      await button(page, 'Pair round 2').click();
      await button(page, 'Publish “Round 2”').click();
      await button(page, 'Open the control room').waitFor();
      await enterResult(page, /Foxes/, 'Physical box', 'Foxes');
      await enterResult(page, /Owls/, 'Forfeit', 'Hares');

      await page.getByText('Winner Foxes').waitFor();
      await tab(page, 'Standings').click();
      await eventually(async () =>
        expect(await page.getByRole('rowheader').getByRole('link').allInnerTexts()).toEqual([
          'Foxes',
          '=Moles',
          'Owls',
          'Hares',
        ]),
      );
      await expectSound(page, 'league-standings');
      await button(page, 'Why Owls is number 3').click();
      await page
        .getByRole('dialog')
        .getByText(/^Behind =Moles on /)
        .waitFor();
      await button(page, 'Close').click();
      const [file] = await Promise.all([page.waitForEvent('download'), link(page, 'CSV').click()]);
      expect(readFileSync(await file.path(), 'utf8')).toContain("'=Moles");
    },
    WHOLE_EVENT,
  );

  test(
    'a knockout on a phone, with a team that signs up and a corrected semi-final',
    async () => {
      const page = await open(`${server().url}/leagues`);
      await createLeague(page, 'Box Cup');
      await link(page, 'Import a roster').click();
      const buffer = Buffer.from(ROSTER.replace(/\n=Moles.*/, ''));
      await page
        .getByLabel('Roster file')
        .setInputFiles({ name: 'roster.tsv', mimeType: 'text/plain', buffer });
      await button(page, 'Import the roster').click();
      await tab(page, 'Sign-ups').click();
      await button(page, 'Open sign-ups').click();

      const captain = await open(await page.getByRole('textbox', { name: 'Sign-up link' }).inputValue());
      await captain.getByLabel('Team name').fill('Wrens');
      await captain.getByLabel('Your name').fill('Wyn');
      await captain.getByLabel('Teammates').fill('Xan\nYul');
      await button(captain, 'Sign up').click();
      await button(page, 'Approve Wrens').click();
      await page.getByText('No sign-ups here').waitFor();

      await createTournament(page, 'The Cup', /^Knockout/, () => expectSound(page, 'league-builder'));
      await start(page);
      await button(page, 'Publish “Semi-finals”').click();
      await button(page, 'Open the control room').waitFor();
      await tab(page, 'Bracket').click();
      await enterResult(page, /^Semi-final.*Foxes.*Wrens/, 'Physical box', 'Foxes');
      await enterResult(page, /^Semi-final.*Hares.*Owls/, 'Physical box', 'Owls');
      await enterResult(page, /^Final.*Foxes.*Owls/, 'Physical box', 'Foxes');
      await page.getByText('Winner Foxes').waitFor();
      await expectSound(page, 'league-bracket');
      await link(page, 'See the final').click();
      await page.getByText('Foxes won 1–0 with the physical box', { exact: true }).waitFor();
      await link(page, 'Foxes').first().click();
      await page.getByRole('link', { name: /^The Cup · Final.*Foxes.*Owls/ }).click();
      await link(page, 'The Cup').click();

      await captain.reload();
      await link(captain, 'Go to my matches').click();
      await matchOf(page, /^Semi-final.*Wrens/).click();
      await button(page, 'Correct the result').click();
      await page.getByLabel('Winner').selectOption({ label: 'Wrens' });
      await button(page, 'Preview the change').click();
      await page.getByText(/Final Foxes v Owls\s+Wrens v Owls/).waitFor();
      await page.getByLabel('Reason').fill('The score sheet was misread.');
      expect(await page.getByRole('radio', { checked: true }).count()).toBe(0);
      await page.getByRole('radio', { name: /^Replay them/ }).check();
      await inDialog(page, 'Correct the result').click();
      await dialogGone(page);
      await page.getByText('The score sheet was misread.').waitFor();

      await captain.getByText('The Cup · Final').waitFor();
      await link(page, 'The Cup').click();
      await button(page, 'Publish “Final”').waitFor();
    },
    WHOLE_EVENT,
  );
});
