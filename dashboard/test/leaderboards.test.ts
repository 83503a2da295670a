import { describeInBrowser, openTable } from '@tradecraft/testing';
import { winDuet } from '../../services/server/test/leaderboards/wins';
import { Club, favourite, underdog } from '../../services/server/test/leagues/club';
import { expectSound, serverForFile } from './at-the-table';

const server = serverForFile();

const LONG_NAME = 'The Honourable Donaudampfschifffahrtsgesellschaft';

describeInBrowser('leaderboards', (open) => {
  test('a board fills as games end, and leads to a team, a player and a replay', async () => {
    const club = await Club.found(server(), 4);
    await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(1).id}`, { name: LONG_NAME });
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const page = await open(`${server().url}/leaderboards?league=${club.id}`);
    await page.getByText('No rated games yet').waitFor();

    for (const winnerOf of [underdog, favourite, underdog])
      await Promise.all((await cup.nextRound()).map((match) => cup.play(match.number, winnerOf(match))));
    await page.getByRole('row', { name: LONG_NAME }).getByText('2 won of 3 games').waitFor();
    await expectSound(page, 'leaderboard');

    await page.getByLabel('Find a name').fill('honour');
    await page.getByRole('link', { name: 'Team 02' }).waitFor({ state: 'detached' });
    await page.getByRole('link', { name: LONG_NAME }).click();
    await page.getByRole('img', { name: /From 1500 to \d+ in 3 games/ }).waitFor();
    await expectSound(page, 'team');
    const teamPage = page.url();
    await page.getByRole('link', { name: /^Test Cup · Round 1/ }).click();
    await page.getByRole('heading', { name: 'Games', exact: true }).waitFor();
    await expectSound(page, 'match');
    await page.goto(teamPage);

    await page.getByRole('link', { name: 'Captain 1' }).first().click();
    await page.getByRole('tab', { name: 'Trends' }).click();
    await page.getByRole('heading', { name: 'As spymaster' }).waitFor();
    await expectSound(page, 'player-trends');
    await page.getByRole('tab', { name: 'Rating' }).click();
    await page.getByRole('img', { name: /in 3 games/ }).waitFor();
    await expectSound(page, 'player');
    await page.getByRole('link', { name: 'Replay', exact: true }).first().click();
    await page.getByRole('list', { name: 'Board' }).waitFor();

    await winDuet(await openTable(server(), { mode: 'duet', rules: { referee: 'off' } }));
    await page.goto(`${server().url}/leaderboards`);
    await page.getByRole('tab', { name: 'Duet' }).click();
    await page.getByRole('row', { name: 'Guest a player' }).getByText('7', { exact: true }).waitFor();
    await expectSound(page, 'best-scores');
  });
});
