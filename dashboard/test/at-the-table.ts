import type { Identity } from '@tradecraft/contracts';
import {
  accessibilityFaults,
  eventually,
  type OpenPage,
  screenshots,
  sidewaysScroll,
  startServer,
  type Table,
  type TestServer,
  type Visitor,
} from '@tradecraft/testing';
import type { Page } from 'playwright-core';

/** One server for the tests of a file. */
export function serverForFile(env?: Record<string, string>): () => TestServer {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ env });
  });
  afterAll(() => server.stop());
  return () => server;
}

/** Opens the game as whoever sits in that seat. */
export async function sitAt(open: OpenPage, table: Table, seat: string, viewport?: Visitor['viewport']) {
  const { url, token } = table.person(seat);
  return open(`${url}/games/${table.id}`, { token, viewport });
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const card = (page: Page, index: number) => page.locator(`[data-card="${index}"]`);
export const band = (page: Page) => page.getByRole('region', { name: 'State of play' });

export const says = (page: Page, text: string | RegExp) => page.getByText(text).waitFor();

/** Waits until the band above the board says this. */
export const bandSays = (page: Page, text: string | RegExp) => band(page).getByText(text).waitFor();

export async function giveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Continue').click();
}

export async function giveClue(page: Page, word: string, count: number | 'unlimited') {
  await page.getByLabel('Your clue').fill(word);
  await page.getByLabel('Count', { exact: true }).selectOption(String(count));
  await button(page, 'Give clue').click();
}

/** Taps each card, confirms it as a guess or a cover, and waits for the outcome. */
export async function pick(page: Page, ...cards: number[]) {
  for (const index of cards) {
    await card(page, index).click();
    await button(page, /^(Guess|Cover) /).click();
    await card(page, index)
      .and(page.getByLabel(/covered|met a bystander/))
      .waitFor();
  }
}

/** The uncovered cards that this page shows with that identity's symbol. */
export async function cardsShownAs(page: Page, identity: Identity): Promise<number[]> {
  await card(page, 0).waitFor();
  return page
    .locator(`[data-card]:has([data-state="keyed"] [data-emblem="${identity}"])`)
    .evaluateAll((cards) => cards.map((each) => Number(each.getAttribute('data-card'))));
}

/** The themes differ only in colour. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
/** Axe takes its time, and can catch a page between two states. */
const SETTLING = { timeout: 8000 };

/** What every screen must pass: no fault by axe in either theme, and no sideways scroll. */
export async function expectSound(page: Page, name: string) {
  await screenshots(page, name);
  await page.emulateMedia({ colorScheme: 'dark' });
  await eventually(async () => expect(await accessibilityFaults(page, COLOUR_RULES)).toEqual([]), SETTLING);
  await page.emulateMedia({ colorScheme: 'light' });
  await eventually(async () => {
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
  }, SETTLING);
}
