import { describeInBrowser, eventually, openTable } from '@tradecraft/testing';
import { button, expectSound, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

describeInBrowser('the lobby', (open) => {
  test('settings reach the server and everyone at the table', async () => {
    const table = await openTable(server(), { start: false, deal: undefined });
    const [page, other] = [
      await sitAt(open, table, 'blue operative'),
      await sitAt(open, table, 'red operative'),
    ];
    await page.getByLabel('Way to play').selectOption('family');
    await other.getByRole('heading', { name: 'Family' }).waitFor();
    await page.getByLabel('Cards', { exact: true }).selectOption('english');
    await page.getByText('Mix in other packs').click();
    await page.getByRole('switch', { name: /^Fran|^French/ }).check();
    await page.getByRole('radio', { name: 'Timed' }).check();
    await page.getByLabel('Each clue').selectOption('60');
    await page.getByRole('radio', { name: 'Strict' }).check();
    await page.getByRole('radio', { name: 'Warning' }).check();
    await page.getByText('Allow more kinds of clue').click();
    await page.getByRole('switch', { name: /^Rhymes/ }).check();

    await eventually(async () =>
      expect(await table.view('red operative')).toMatchObject({
        mode: 'family',
        pack: { ids: ['english', 'french'] },
        rules: { clock: 'fixed', clueSeconds: 60, referee: 'strict', penalty: 'warning', allow: ['rhymes'] },
      }),
    );
    await other.getByRole('radio', { name: 'Warning', checked: true }).waitFor();
    await expectSound(page, 'lobby-settings');
  });

  test('the creator removes a player, and the rest are offered a mode for three', async () => {
    const table = await openTable(server(), { start: false, deal: undefined });
    const page = await sitAt(open, table, 'red spymaster');
    await button(page, 'Remove Guest blue operative').click();
    await button(page, 'Remove').click();
    await page.getByText('Still needed: Blue operative.').waitFor();
    await button(page, 'Shared guesser').click();
    await page.getByText('Every seat is filled').waitFor();

    const { version } = await table.view('red spymaster');
    await button(page, 'Shuffle teams').click();
    await eventually(async () => expect((await table.view('red spymaster')).version).toBe(version + 1));
    await button(page, 'Join as moderator').click();
    await page.getByText(/^Still needed/).waitFor();
    await button(page, 'Leave my seat').click();
    await button(page, 'Join as moderator').waitFor();
    expect((await table.view('red spymaster')).seats).toHaveLength(2);
  });
});
