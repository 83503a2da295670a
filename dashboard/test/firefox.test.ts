import { DEAL, findProgram, openTable, PHONE } from '@tradecraft/testing';
import type { Browser, Page } from 'puppeteer-core';
import { serverForFile } from './at-the-table';

// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr') ?? findProgram('firefox');
if (!executablePath) console.warn('Skipped "Firefox": none is on PATH, and FIREFOX_PATH is not set.');

const PATIENCE_MS = 90_000;
const OFFLINE = '::-p-text(You are offline)';

const press = (page: Page, name: string) =>
  page.locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`).click();
const sees = (page: Page, text: string) => page.waitForSelector(`::-p-text(${text})`);

async function guess(page: Page, ...cards: number[]) {
  for (const index of cards) {
    await page.locator(`[data-card="${index}"]`).click();
    await press(page, `Guess ${DEAL.words[index]}`);
    await page.waitForSelector(`[data-card="${index}"] [data-state="covered"]`);
  }
}

(executablePath ? describe : describe.skip)('Firefox', () => {
  const server = serverForFile();
  let browser: Browser;
  beforeAll(async () => {
    const { launch } = await import('puppeteer-core');
    browser = await launch({ browser: 'firefox', executablePath, timeout: PATIENCE_MS });
  }, 2 * PATIENCE_MS);
  afterAll(() => browser.close());

  test('a guest joins a game and wins it, through an outage and with no reload', async () => {
    const table = await openTable(server(), { listed: false, start: false });
    await table.send('red operative', { type: 'leave-seat' });
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport(PHONE);
    await page.goto(`${server().url}/games/${table.id}`);
    await page.evaluate('window.isFirstLoad = true');

    await press(page, 'Join as Red operative');
    await page.locator('dialog[open] input').fill('Fox');
    await press(page, 'Continue');
    await press(page, 'Start the game');
    await sees(page, 'Waiting for a clue');
    table.latest = await table.view('red spymaster');
    await table.play('treasure', 3);
    await guess(page, 0, 1, 17);

    await server().kill();
    await page.waitForSelector(OFFLINE);
    await server().start();
    table.latest = await table.view('red spymaster');
    await table.play('music', 1, 9, 18);
    await table.play('everything', 7);
    await sees(page, 'everything');
    await page.waitForSelector(OFFLINE, { hidden: true });
    await guess(page, 2, 3, 4, 5, 6, 7, 8);

    await sees(page, 'Red wins');
    expect((await table.view('blue spymaster')).result).toMatchObject({ winner: 'red' });
    expect(await page.evaluate('window.isFirstLoad')).toBe(true);
    // Firefox reports each socket that fails in the outage as an error of the page.
    expect(errors.filter((error) => !error.includes('/api/v1/live'))).toEqual([]);
  }, 400_000);
});
