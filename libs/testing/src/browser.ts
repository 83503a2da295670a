// Playwright is imported only when a browser test runs, since loading it takes seconds.
import type { Result, RunOptions } from 'axe-core';
import { readFileSync } from 'node:fs';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { findProgram } from './local-service';
import { waitForAnyMatch } from './wait-for-any-match';

export const PHONE = { width: 360, height: 740 };
export const PHONE_WITH_KEYBOARD = { width: 360, height: 340 };
export const PHONE_ON_ITS_SIDE = { width: 740, height: 340 };
export const DESKTOP = { width: 1440, height: 900 };

const AXE_SCRIPT = new URL('../../../node_modules/axe-core/axe.min.js', import.meta.url);

/** The first is the same engine without a browser's windows, and takes far less time over a new profile. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const PATIENCE_MS = 30_000;

const chromiumPath =
  process.env.CHROMIUM_PATH ?? CHROMIUM_NAMES.map((name) => findProgram(name)).find(Boolean);

export interface Visitor {
  /** The bearer token of the person to be signed in. Without one, the page is a stranger's. */
  token?: string;
  /** A phone, unless given. */
  viewport?: { width: number; height: number };
  /** An IANA name. By default, the machine's. */
  timeZone?: string;
  /** The browser's language. British English, unless given. */
  locale?: string;
}

/** Opens a whole URL in a browser profile of its own. */
export type OpenPage = (url: string, visitor?: Visitor) => Promise<Page>;

type Describe = (name: string, tests: () => void) => void;
type Hook = (run: () => Promise<void>) => void;
type Jest = { describe: Describe & { skip: Describe } } & Record<
  'beforeAll' | 'afterEach' | 'afterAll',
  Hook
>;

/** Gets the session cookie as a second device would. */
async function signIn({ request }: BrowserContext, origin: string, token: string) {
  const made = await fetch(`${origin}/api/v1/me/device-links`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
  });
  if (!made.ok) throw new Error(`No device link was given: ${await made.text()}`);
  const { path } = (await made.json()) as { path: string };
  await request.post(`${origin}/api/v1/links/redeem`, {
    data: { token: path.split('#')[1] },
    headers: { origin },
    failOnStatusCode: true,
  });
}

/** Tests with one Chromium. After each, its pages are closed, and an uncaught error in any of them fails it. */
export function describeInBrowser(name: string, tests: (open: OpenPage) => void): void {
  const { describe, beforeAll, afterEach, afterAll } = globalThis as unknown as Jest;
  let browser: Browser;
  const errors: string[] = [];

  const open: OpenPage = async (url, { token, viewport = PHONE, timeZone, locale = 'en-GB' } = {}) => {
    const context = await browser.newContext({
      viewport,
      reducedMotion: 'reduce',
      locale,
      timezoneId: timeZone,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (failure) => errors.push(failure.error().stack ?? failure.error().message));
    if (token) await signIn(context, new URL(url).origin, token);
    const page = await context.newPage();
    waitForAnyMatch(page);
    await page.goto(url);
    return page;
  };

  if (!chromiumPath) {
    console.warn(`Skipped "${name}": no Chromium is on PATH, and CHROMIUM_PATH is not set.`);
    describe.skip(name, () => tests(open));
    return;
  }
  describe(name, () => {
    beforeAll(async () => {
      const { chromium } = await import('playwright-core');
      browser = await chromium.launch({ executablePath: chromiumPath });
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      if (errors.length > 0) throw new Error(`A page threw:\n${errors.splice(0).join('\n')}`);
    });
    afterAll(() => browser.close());
    tests(open);
  });
}

/** What axe finds on the page as it stands, one line for each element at fault. It checks all its rules, or those named. */
export async function accessibilityFaults(page: Page, rules?: string[]): Promise<string[]> {
  // Its script is over a megabyte, so a page gets it once, minified.
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(readFileSync(AXE_SCRIPT, 'utf8'));
  const options: RunOptions = { resultTypes: ['violations'], runOnly: rules, preload: false };
  const violations = await page.evaluate<Result[]>(
    `axe.run(${JSON.stringify(options)}).then(({ violations }) => violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary ?? ''}`),
  );
}

/** How many pixels the page is wider than its window. */
export function sidewaysScroll(page: Page): Promise<number> {
  return page.evaluate<number>('document.documentElement.scrollWidth - document.documentElement.clientWidth');
}

/**
 * Saves `screenshots/NAME-WIDTH-SCHEME.png` for a phone and a desktop, light and dark, to be looked at.
 * It does so only if the SCREENSHOTS variable is `all`, or a pattern that the name matches.
 */
export async function screenshots(page: Page, name: string, viewports = [PHONE, DESKTOP]): Promise<void> {
  const wanted = process.env.SCREENSHOTS;
  if (!wanted || (wanted !== 'all' && !new RegExp(wanted).test(name))) return;
  const original = page.viewportSize() ?? PHONE;
  for (const viewport of viewports) {
    await page.setViewportSize(viewport);
    await page.evaluate('document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 200)))');
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: `screenshots/${name}-${viewport.width}-${colorScheme}.png`,
        fullPage: true,
      });
    }
  }
  await page.setViewportSize(original);
}
