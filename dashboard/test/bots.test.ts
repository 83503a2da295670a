import { describeInBrowser, type Table, openTable } from '@tradecraft/testing';
import { band, button, expectSound, giveName, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

async function alone(options: { pack?: string } = {}): Promise<Table> {
  const table = await openTable(server(), { start: false, deal: undefined, ...options });
  for (const seat of ['red operative', 'blue spymaster', 'blue operative'])
    await table.send(seat, { type: 'leave-seat' });
  return table;
}

describeInBrowser('bots', (open) => {
  test('a newcomer practises with one tap, and hears a clue', async () => {
    const page = await open(server().url);
    await expectSound(page, 'home-practise');
    await button(page, 'Practise with bots').click();
    await giveName(page, 'Newcomer');
    await page.waitForURL(/\/games\//);
    // The other team's bots may start, and may meet the assassin at once.
    await band(page)
      .getByText(/Your guess|assassin/)
      .first()
      .waitFor();
    await expectSound(page, 'practise');
  });

  test('the creator adds a bot, fills the other seats and starts', async () => {
    const table = await alone();
    const page = await sitAt(open, table, 'red spymaster');
    await button(page, /^Add a bot as blue spymaster$/i).click();
    await button(page, 'Remove Bot').waitFor();
    await expectSound(page, 'lobby-bots');
    await button(page, 'Fill the empty seats with bots').click();
    await button(page, 'Start the game').click();
    await page.locator('[data-card="0"]').waitFor();
    expect((await table.view('red spymaster')).seats.filter(({ bot }) => bot)).toHaveLength(3);
  });

  test('no bot is offered for cards in another language', async () => {
    const page = await sitAt(open, await alone({ pack: 'french' }), 'red spymaster');
    await button(page, 'Start the game').waitFor();
    expect(await button(page, /bots?\b/).count()).toBe(0);
  });
});
