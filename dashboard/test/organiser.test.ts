import type { TournamentView } from '@tradecraft/contracts';
import { type Client, describeInBrowser, eventually } from '@tradecraft/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { Club } from '../../services/server/test/leagues/club';
import { button, expectSound, says, serverForFile } from './at-the-table';

const server = serverForFile();

const WEEKLY = { firstRound: '2127-03-07T19:30', every: 1, unit: 'weeks' as const };

const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name });

describeInBrowser('an organiser puts things right', (open) => {
  const visit = (path: string, who: Client) => open(`${server().url}${path}`, { token: who.token });

  test('the settings say which rounds a new date moves, and keep one that was set by hand', async () => {
    const club = await Club.found(server(), 4, { timeZone: 'UTC' });
    const cup = await club.plan({ stages: [{ format: 'round-robin', schedule: WEEKLY }], graceMinutes: 15 });
    await cup.nextRound();
    const byHand = Date.UTC(2127, 3, 20, 12);
    await cup.send({ type: 'move-round', stage: 1, round: 3, startsAt: byHand });

    const page = await visit(`${cup.path}/settings`, club.organiser);
    await page.getByLabel('First round').fill('2127-03-14T19:30');
    await says(page, /Round 1 moves from .*7 Mar.* to .*14 Mar/);
    await says(page, /Round 3 keeps .*20 Apr.*set by hand/);
    await expectSound(page, 'organiser-round-moves');
    await button(page, 'Save the settings').click();
    await tab(page, 'Matches').waitFor();

    expect((await cup.view()).stages[0]!.rounds.map(({ startsAt }) => startsAt)).toEqual([
      Date.UTC(2127, 2, 14, 19, 30),
      Date.UTC(2127, 2, 21, 19, 30),
      byHand,
    ]);
  });

  test('play-offs follow the groups, a week off scores nothing, and an unstarted tournament is deleted', async () => {
    const club = await Club.found(server(), 5, { timeZone: 'UTC' });
    const page = await visit(`/leagues/${club.id}`, club.organiser);
    await page.getByRole('link', { name: 'Create a tournament' }).click();
    await page.getByLabel('Name', { exact: true }).fill('Spring');
    await page.getByRole('radio', { name: /^Season/ }).check();
    expect(await page.getByLabel('Run by itself').isChecked()).toBe(true);
    await page.getByText('Break weeks').click();
    await button(page, 'Add a break').click();
    const [groups, playOffs] = [
      page.getByLabel('First round').first(),
      page.getByLabel('First round').last(),
    ];
    await groups.fill('');
    await groups.fill(WEEKLY.firstRound);
    await eventually(async () => expect(await playOffs.inputValue()).toBe('2127-04-11T19:30'));

    await playOffs.fill('2127-03-10T19:30');
    await button(page, 'Create the tournament').click();
    await says(page, /would start before .* is over.* 19:30\.$/);
    await expectSound(page, 'organiser-impossible-order');
    await playOffs.fill('2127-05-02T19:30');
    await groups.fill('2127-03-08T19:30');
    expect(await playOffs.inputValue()).toBe('2127-05-02T19:30');
    await button(page, 'Create the tournament').click();

    await tab(page, 'About').click();
    await says(page, /bye 0/i);
    const path = new URL(page.url()).pathname;
    const player = await visit(path, club.team(1).guesser);
    await tab(player, 'About').waitFor();
    await page.getByRole('link', { name: 'Settings' }).click();
    await button(page, 'Delete the tournament').click();
    await says(page, 'Delete Spring?');
    await expectSound(page, 'organiser-delete');
    await inDialog(page, 'Delete the tournament').click();
    await page.getByRole('link', { name: 'Create a tournament' }).waitFor();
    await eventually(async () => expect(await page.getByRole('link', { name: /Spring/ }).count()).toBe(0));
    expect((await club.organiser.request<TournamentView>('GET', path)).status).toBe(404);
    await tab(player, 'About').waitFor({ state: 'detached' });
  });

  test('a captain withdraws by mistake, and is brought back', async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({ stages: [{ format: 'single-elimination' }] });
    await cup.nextRound();
    const captain = await visit(cup.path, club.team(2).captain);
    await tab(captain, 'Teams').click();
    await button(captain, 'Withdraw Team 02').click();
    await inDialog(captain, 'Withdraw').click();
    await says(captain, 'Withdrew');

    const page = await visit(`${cup.path}/matches/1`, club.organiser);
    await button(page, 'Correct the result').click();
    await page.getByRole('radio', { name: /^Reopen/ }).check();
    await button(page, 'Preview the change').click();
    await says(page, 'Bring that team back, and its forfeits are undone.');
    await expectSound(page, 'organiser-reopen-withdrawn');

    await page.goto(`${server().url}${cup.path}`);
    await tab(page, 'Teams').click();
    await button(page, 'Bring back Team 02').waitFor();
    await expectSound(page, 'organiser-bring-back');
    await button(page, 'Bring back Team 02').click();
    await inDialog(page, 'Bring back').click();
    await button(captain, 'Withdraw Team 02').waitFor();
    expect(await cup.match(1)).toMatchObject({ status: 'open', result: null });
  });

  test('each game of a series shows its deadline, and a forfeit is previewed as taking the ratings back', async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({ stages: [{ format: 'single-elimination', bestOf: 3 }], graceMinutes: 30 });
    await cup.nextRound();
    await cup.play(1, club.team(1).id);
    const player = await visit(`/games/${(await cup.table(1)).id}`, club.team(1).captain);
    await says(player, /A team that isn’t ready forfeits in \d+:\d\d/);
    await expectSound(player, 'organiser-series-deadline');
    await cup.play(1, club.team(1).id);

    const page = await visit(`${cup.path}/matches/1`, club.organiser);
    await button(page, 'Correct the result').click();
    await page.getByRole('radio', { name: /^Forfeit/ }).check();
    await page.getByLabel('Who forfeits').selectOption({ label: 'Team 01' });
    await button(page, 'Preview the change').click();
    const ratings = page.getByRole('heading', { name: 'Ratings' }).locator('..');
    await eventually(async () =>
      expect(await ratings.innerText()).toMatch(/Team 01\s+1,?[6-9]\d\d\s+1,?500/),
    );
    await expectSound(page, 'organiser-forfeit-preview');
  });

  test('a match that fell due while the server was off waits for a new time', async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({
      stages: [{ format: 'swiss', rounds: 1, schedule: WEEKLY }],
      graceMinutes: 15,
    });
    await cup.nextRound();
    await cup.table(1);
    const startsAt = Date.now() + 5000;
    await cup.send({ type: 'move-match', match: 1, startsAt });
    await server().kill();
    await sleep(startsAt - Date.now());
    await server().start();

    const player = await visit('/me/matches', club.team(1).guesser);
    await says(player, 'The server was off when this match was due, so nobody forfeits.');
    await expectSound(player, 'organiser-outage-player');
    const page = await visit(cup.path, club.organiser);
    await says(page, 'Needs a new time');
    await expectSound(page, 'organiser-outage');

    await page.getByRole('link', { name: 'Open the match' }).click();
    await button(page, 'Move the match').click();
    await page.getByLabel('New time').fill('2127-03-21T19:30');
    await inDialog(page, 'Move the match').click();
    await says(player, /forfeits on .*21 Mar.*19:45/);
  });
});
