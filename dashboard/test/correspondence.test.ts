import { correspondenceClocks, DAY_SECONDS, MINUTE_MS } from '@tradecraft/contracts';
import { describeInBrowser, openTable } from '@tradecraft/testing';
import { bandSays, button, expectSound, giveClue, serverForFile } from './at-the-table';

const server = serverForFile();

describeInBrowser('correspondence', (open) => {
  test('a game over days is started from Home, and can go back to being live', async () => {
    const page = await open(server().url, await server().guest('Ada'));
    await button(page, 'Play over days').click();
    const time = page.getByLabel('Time for each move');
    expect(await time.locator('option:checked').textContent()).toBe('1 day');
    await time.selectOption({ label: '3 days' });
    await page.getByText('with 3 days for each move').waitFor();
    await expectSound(page, 'slow-lobby');

    await page.getByRole('radio', { name: 'Timed' }).check();
    expect(await page.getByLabel('Each clue').locator('option:checked').textContent()).toBe('2:00');
  });

  test('Home lists the games that wait for me, with the time left in words', async () => {
    const slow = await openTable(server(), { rules: correspondenceClocks(3 * DAY_SECONDS) });
    const table = await openTable(server(), {
      rules: correspondenceClocks(DAY_SECONDS),
      people: slow.people,
    });
    const page = await open(server().url, table.person('red spymaster'));
    const turns = page.locator('section', {
      has: page.getByRole('heading', { name: 'Your turn in 2 games' }),
    });
    const first = turns.getByRole('link').first();
    await first.getByText(/^(1 day|23 h 5\d min) left$/).waitFor();
    await expectSound(page, 'slow-home');

    await first.click();
    await bandSays(page, /^(1 day|23 h 5\d min)$/);
    await giveClue(page, 'ocean', 2);
    await bandSays(page, /ocean/i);
    await page.clock.setFixedTime(Date.now() + 5 * MINUTE_MS);
    await bandSays(page, /^23 h 5\d min$/);
    await expectSound(page, 'slow-table');
    await page.goBack();
    await page.getByRole('heading', { name: 'Your turn', exact: true }).waitFor();
  });

  test('a league takes the correspondence ruleset, and its builder warns of a short grace period', async () => {
    const page = await open(`${server().url}/leagues/new`, await server().guest('Olga'));
    await page.getByLabel('Name', { exact: true }).fill('Slow League');
    await page.getByText('A day for each move').click();
    await page.getByText('Adjust the rules').click();
    expect(await page.getByLabel('Time for a ruling').inputValue()).toBe('12');
    await expectSound(page, 'slow-league');
    await page.locator('main button[type=submit]').click();
    await page.waitForURL(/leagues\/[\da-f-]{36}/);

    await page.goto(`${/.*[\da-f-]{36}/.exec(page.url())?.[0]}/new-tournament`);
    await page.getByLabel('Grace period').fill('15');
    await page
      .getByText('Players have 1 day for a move, but a team that is not ready within 15 minutes')
      .waitFor();
  });
});
