import {
  DEAL,
  describeInBrowser,
  openTable,
  PHONE,
  PHONE_WITH_KEYBOARD,
  screenshots,
  sidewaysScroll,
} from '@tradecraft/testing';
import {
  bandSays,
  button,
  card,
  cardsShownAs,
  expectSound,
  pick,
  serverForFile,
  sitAt,
} from './at-the-table';

const server = serverForFile();

describeInBrowser('the play screen on a bad day', (open) => {
  test('it says that it is offline, and catches up without a reload', async () => {
    const table = await openTable(server());
    const page = await sitAt(open, table, 'blue operative');
    await bandSays(page, 'Red to play');
    let loads = 0;
    page.on('load', () => (loads += 1));
    const banner = page.getByText('You are offline');

    await page.context().setOffline(true);
    await banner.waitFor();
    await table.play('treasure', 2, 0, 1, 17);
    await expectSound(page, 'offline');
    expect(await page.locator('[data-state="covered"]').count()).toBe(0);
    await page.context().setOffline(false);
    await bandSays(page, 'Blue to play');
    await banner.waitFor({ state: 'hidden' });
    expect(await page.locator('[data-state="covered"]').count()).toBe(3);

    await server().kill();
    await banner.waitFor();
    await server().start();
    await table.play('music', 1);
    await pick(page, 9);
    await banner.waitFor({ state: 'hidden' });
    expect(loads).toBe(0);
  }, 240_000);

  test('a guess goes on the socket. If its answer is lost, HTTP sends it under the same id, and it counts once', async () => {
    const table = await openTable(server());
    await table.play('treasure', 3);
    const page = await sitAt(open, table, 'red operative');
    const ids = { socket: [] as string[], http: [] as string[] };
    let isLosing = false;
    await page.routeWebSocket('**/live', (socket) => {
      const upstream = socket.connectToServer();
      socket.onMessage((frame) => {
        const { command } = JSON.parse(String(frame));
        if (command) ids.socket.push(command.commandId);
        upstream.send(frame);
      });
      upstream.onMessage((frame) => isLosing || socket.send(frame));
    });
    await page.route('**/commands', async (route) => {
      if (ids.http.push(route.request().postDataJSON().commandId) > 1) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await page.reload();
    await table.send('red operative', { type: 'guess', turn: 1, card: 2 });
    await page.locator('[data-state="covered"]').waitFor();

    await pick(page, 0);
    expect([ids.socket.length, ids.http]).toEqual([1, []]);

    isLosing = true;
    const answered = page.waitForResponse('**/commands');
    await pick(page, 1);
    expect((await answered).status()).toBe(200);
    expect(ids.http).toEqual([ids.socket[1], ids.socket[1]]);
    expect((await table.view('red operative')).turn?.guessesMade).toBe(3);
  });

  test('each identity on the key has its own symbol and label', async () => {
    const page = await sitAt(open, await openTable(server()), 'red spymaster');
    const faces = [0, 9, 17, 24].map((index) => card(page, index));
    const shapes = await Promise.all(faces.map((face) => face.locator('path').getAttribute('d')));
    expect(new Set(shapes).size).toBe(4);
    const labels = await Promise.all(faces.map(async (face) => (await face.innerText()).split('\n')[0]));
    expect(labels).toEqual(['RED', 'BLUE', 'BYSTANDER', 'ASSASSIN']);
  });

  test('long and right-to-left words are readable at 360 px, also with the keyboard open', async () => {
    const hard = [
      'DONAUDAMPFSCHIFFFAHRT',
      'Mikroskop',
      'Wolkenkratzer',
      'مكتبة عامة',
      'מגדלור',
      '図書館',
      'ice cream van',
    ];
    const table = await openTable(server(), {
      deal: { ...DEAL, words: [...hard, ...DEAL.words.slice(hard.length)] },
      rules: { clock: 'fixed' },
    });
    const page = await sitAt(open, table, 'red spymaster');
    await page.getByLabel('Your clue').fill('harbour');
    await page.getByText('The referee sees nothing wrong').waitFor();

    for (const viewport of [PHONE, PHONE_WITH_KEYBOARD]) {
      await page.setViewportSize(viewport);
      await page.evaluate(() =>
        document.fonts.ready.then(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        ),
      );
      const unreadable = await page
        .locator('[data-card] [lang]')
        .evaluateAll((words) =>
          words
            .filter(
              (word) =>
                word.scrollWidth > word.clientWidth ||
                word.clientHeight > (word.parentElement?.clientHeight ?? 0) ||
                parseFloat(getComputedStyle(word).fontSize) < 10,
            )
            .map((word) => word.textContent),
        );
      await screenshots(page, `long-words-${viewport.height}`, [viewport]);
      expect(unreadable).toEqual([]);
      expect(await sidewaysScroll(page)).toBe(0);
      for (const part of [
        card(page, 0),
        card(page, 24),
        page.getByLabel('Your clue'),
        page.getByRole('timer'),
      ]) {
        const { y, height } = (await part.boundingBox()) ?? { y: NaN, height: NaN };
        expect(y).toBeGreaterThanOrEqual(0);
        expect(y + height).toBeLessThanOrEqual(viewport.height);
      }
    }
    expect(
      await card(page, 3)
        .locator('[lang]')
        .evaluate((word) => getComputedStyle(word).direction),
    ).toBe('rtl');
  });

  test('a spymaster continues on another device, in the same seat and with the same key', async () => {
    const table = await openTable(server());
    const old = await sitAt(open, table, 'red spymaster');
    const key = await cardsShownAs(old, 'red');
    await button(old, 'Game menu').click();
    await button(old, 'Change device').click();
    const link = await old.getByLabel('Sign-in link', { exact: true }).inputValue();
    await expectSound(old, 'change-device');
    await old.context().close();

    const fresh = await open(link);
    const redeem = button(fresh, 'Continue as Guest red spymaster');
    await redeem.waitFor();
    await expectSound(fresh, 'enter');
    await redeem.click();
    await bandSays(fresh, 'Give a clue');
    expect(await cardsShownAs(fresh, 'red')).toEqual(key);

    await (await open(link)).getByText('This link does not work', { exact: true }).waitFor();
  });

  test('it loads under 250 kB of compressed script, and nothing from another host', async () => {
    const page = await sitAt(open, await openTable(server()), 'red spymaster');
    await bandSays(page, 'Give a clue');
    const loaded = await page.evaluate(() =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map(
        ({ name, encodedBodySize }) => ({ name, encodedBodySize }),
      ),
    );
    const scriptBytes = loaded
      .filter(({ name }) => new URL(name).pathname.endsWith('.js'))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    expect(scriptBytes).toBeGreaterThan(50_000);
    expect(scriptBytes).toBeLessThan(250_000);
    expect(loaded.filter(({ name }) => !name.startsWith(server().url))).toEqual([]);
  });

  test('a page whose texts fail to come asks again, and then works', async () => {
    const page = await sitAt(open, await openTable(server()), 'red spymaster');
    await page.route('**/texts/*', (route) => route.abort(), { times: 1 });
    await page.reload();
    await bandSays(page, 'Give a clue');
  });
});
