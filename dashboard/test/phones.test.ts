import {
  describeInBrowser,
  eventually,
  openTable,
  PHONE_ON_ITS_SIDE,
  screenshots,
  sidewaysScroll,
} from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import { bandSays, button, card, giveClue, pick, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

/** A headless browser has no screen to keep on, so the page's requests are counted in its place. */
const RECORD_WAKE_LOCKS = `window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { released: false, release: async () => void (lock.released = true) };
  locks.push(lock);
  return lock;
}`;
const expectLocksHeld = (page: Page, held: boolean[]) =>
  eventually(async () => expect(await page.evaluate('locks.map((lock) => !lock.released)')).toEqual(held));

const OLD_BROWSERS = {
  'Safari 16.3': `window.RegExp = new Proxy(RegExp, { construct(Real, given) {
    if (String(given[0]).includes('(?<=')) throw new SyntaxError('Invalid regular expression');
    return new Real(...given);
  } })`,
  'Chrome 110': `CSS.supports = (...given) => !given.join().includes('color-mix')`,
  'Firefox 120': `CSS.supports = (...given) => !given.join().includes(':has')`,
};

describeInBrowser('a phone at the table', (open) => {
  test('stays awake while its game lasts, and shows its turn without a sound', async () => {
    const table = await openTable(server());
    const page = await sitAt(open, table, 'red operative');
    await page.addInitScript(RECORD_WAKE_LOCKS);
    await page.reload();
    await expectLocksHeld(page, [true]);
    await page.evaluate(`locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))`);
    await expectLocksHeld(page, [false, true]);

    const frame = page.locator('[data-beacon]');
    expect(await frame.count()).toBe(0);
    await table.play('treasure', 2);
    await frame.waitFor();
    await screenshots(page, 'phone-called');
    await card(page, 0).click();
    await frame.waitFor({ state: 'hidden' });

    await table.send('red spymaster', { type: 'resign' });
    await expectLocksHeld(page, [false, false]);
  });

  test('with no socket, it follows the game, plays and counts as present', async () => {
    const table = await openTable(server());
    const page = await sitAt(open, table, 'red operative');
    await page.routeWebSocket('**/live', (socket) => socket.close());
    await page.reload();
    await page.getByText('Updates may come a few seconds late').waitFor({ state: 'attached' });
    await table.play('treasure', 2);
    await pick(page, 0);
    await table.send('red spymaster', { type: 'resign' });
    await bandSays(page, 'Blue wins');
    expect(await page.getByText('You are offline').count()).toBe(0);
    await eventually(async () =>
      expect((await table.person('blue operative').post(`/games/${table.id}/presence`)).connected).toContain(
        table.person('red operative').id,
      ),
    );
  });

  test("on its side, a spymaster's keeps the score, Hide the key and the menu", async () => {
    const table = await openTable(server(), { rules: { clock: 'fixed' } });
    const page = await sitAt(open, table, 'red spymaster', PHONE_ON_ITS_SIDE);
    await page.getByLabel('Your clue').fill('harbour');
    await page.getByText('The referee sees nothing wrong').waitFor();
    await screenshots(page, 'phone-on-its-side', [PHONE_ON_ITS_SIDE]);
    for (const part of [
      page.getByRole('img', { name: /^Red.*9/ }),
      page.getByRole('img', { name: /^Blue.*8/ }),
      button(page, 'Hide the key'),
      button(page, 'Game menu'),
      button(page, 'Give clue'),
      page.getByRole('timer'),
      card(page, 0),
      card(page, 24),
    ]) {
      const { y, height } = (await part.boundingBox()) ?? { y: NaN, height: NaN };
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y + height).toBeLessThanOrEqual(PHONE_ON_ITS_SIDE.height);
    }
    expect(await sidewaysScroll(page)).toBe(0);
    await giveClue(page, 'harbour', 2);
    await bandSays(page, 'harbour');
    await screenshots(page, 'phone-on-its-side-waiting', [PHONE_ON_ITS_SIDE]);
  });

  test.each(Object.entries(OLD_BROWSERS))('one that lacks what %s lacks gets a message', async (_, lack) => {
    const page = await open('about:blank');
    await page.addInitScript(lack);
    await page.goto(server().url, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'This browser is too old' }).waitFor();
    expect(await page.getByRole('main').innerText()).toContain('Safari 16.4');
    // This fails on a page that is never painted.
    expect((await page.screenshot()).length).toBeGreaterThan(0);
    await screenshots(page, 'phone-too-old');
  });
});
