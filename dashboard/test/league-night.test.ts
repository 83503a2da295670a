import type { StageView } from '@tradecraft/contracts';
import { describeInBrowser, eventually, screenshots } from '@tradecraft/testing';
import { Club, favourite } from '../../services/server/test/leagues/club';
import { serverForFile } from './at-the-table';

const server = serverForFile();

describeInBrowser('league night', (open) => {
  test('with 20 pages open, every player’s page gets its game, and the table explains a place when asked', async () => {
    const club = await Club.found(server(), 10);
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 3 }] });
    await cup.send({ type: 'start-stage', stage: 1 });
    const pages = [];
    for (const { id, captain, guesser } of club.crews) {
      for (const { token } of [captain, guesser]) {
        const page = await open(`${server().url}/me/matches`, { token });
        await page.getByText('Test Cup').first().waitFor();
        pages.push({ team: id, page });
      }
    }

    const matches = await cup.nextRound();
    for (const { team, page } of pages) {
      const { currentGame } = matches.find(({ home, away }) =>
        [home.team?.id, away.team?.id].includes(team),
      )!;
      await page.locator(`a[href*="${currentGame}"]`).first().waitFor();
    }

    const { page } = pages[0]!;
    const winner = favourite(matches[0]!);
    await page.goto(`${server().url}${cup.path}?tab=standings`);
    await cup.play(matches[0]!.number, winner);
    await page.getByRole('button', { name: new RegExp(club.crew(winner).name) }).click();
    await page
      .getByRole('dialog')
      .getByText(/Ahead of/)
      .waitFor();
    await screenshots(page, 'place');
  }, 400_000);

  test('a long table comes in part, with your own place, and whole when asked for or searched', async () => {
    const club = await Club.found(server(), 70);
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 3 }] });
    await cup.send({ type: 'start-stage', stage: 1 });
    await cup.nextRound();
    const { groups } = await club.organiser.get<StageView>(`${cup.path}/stages/1`);
    const { team, rank } = groups[0]!.rows.at(-1)!;

    const { token } = club.crew(team.id).captain;
    const page = await open(`${server().url}${cup.path}?tab=standings`, { token });
    await page.getByText(`Your team, ${team.name}, is number ${rank}.`).waitFor();
    expect(await page.getByRole('rowheader').count()).toBe(64);
    await screenshots(page, 'long-table');

    const lastRow = page.getByRole('rowheader', { name: team.name });
    await page.getByLabel('Find a team').fill(team.name);
    await lastRow.waitFor();
    await page.getByLabel('Find a team').clear();
    await page.getByRole('button', { name: 'Show the whole table' }).click();
    await lastRow.waitFor();
    await eventually(async () => expect(await page.getByRole('rowheader').count()).toBe(70));
  });
});
