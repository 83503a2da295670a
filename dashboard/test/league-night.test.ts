import type { StageView } from '@tradecraft/contracts';
import {
  describeInBrowser,
  describeOnRealServices,
  eventually,
  screenshots,
  startServer,
  storageEnv,
  type TestServer,
} from '@tradecraft/testing';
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

  test('a page that is refused while a round is published asks until it has its game', async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.send({ type: 'start-stage', stage: 1 });
    const page = await open(`${server().url}/me/matches`, { token: club.team(1).captain.token });
    await page.getByText('Test Cup').first().waitFor();

    let refused = 0;
    const json = { status: 503, code: 'try-again', detail: 'Busy' };
    await page.route('**/api/v1/me/matches', (route) => (refused++, route.fulfill({ status: 503, json })));
    const [match] = await cup.nextRound();
    // Each signal is worth three tries, and a round sends at most three.
    await eventually(() => expect(refused).toBeGreaterThan(9), { timeout: 90_000 });
    await page.unrouteAll();
    await page.locator(`a[href*="${match!.currentGame}"]`).first().waitFor();
  }, 200_000);

  test('whoever stays at their finished game is led to the next round', async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin', legs: 2 }] });
    const [first] = await cup.nextRound();
    await cup.play(first!.number, favourite(first!));
    const page = await open(`${server().url}/games/${first!.currentGame}`, {
      token: club.team(1).guesser.token,
    });
    await page.getByRole('link', { name: 'My matches' }).waitFor();

    const [second] = await cup.nextRound();
    const onward = page.getByRole('link', { name: 'Go to your next match' });
    await onward.waitFor();
    await screenshots(page, 'next-round');
    await onward.click();
    await page.waitForURL(`**/games/${second!.currentGame}`);
  });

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

describeOnRealServices('while no worker runs', () => {
  const nodes: TestServer[] = [];
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  describeInBrowser('a player who goes to their game', (open) => {
    test('waits for it, and gets it live when a worker is back', async () => {
      const storage = await storageEnv();
      const api = await startServer({ storage, args: ['serve', '--role', 'api'] });
      nodes.push(api);
      const club = await Club.found(api, 2);
      const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
      const [match] = await cup.nextRound();
      const address = `${api.url}/games/${match!.currentGame}`;
      const page = await open(address, { token: club.team(1).guesser.token });
      await page.getByText('Your game is being set up').waitFor();
      await screenshots(page, 'being-set-up');
      await (await open(address)).getByText('There is no such game.').waitFor();

      nodes.push(await startServer({ storage, args: ['serve', '--role', 'worker'] }));
      await page.getByText('The cards are dealt when both teams are ready.').waitFor();
      await cup.begin(match!.number);
      await page.getByRole('tab', { name: 'Clues' }).waitFor();
    });
  });
});
