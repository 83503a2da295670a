import type { Locator, Page } from 'playwright-core';

const changed = new WeakSet<Locator>();

/**
 * Playwright's `waitFor` fails if two elements match. On a page that loads in parts, that turns on which part came first.
 * So in our tests it waits until any match is in that state or, for `hidden` and `detached`, until all are.
 * Clicks and reads stay strict. Playwright has no setting for this, so the change is made to the class of locators.
 */
export function waitForAnyMatch(page: Page): void {
  const locators = Object.getPrototypeOf(page.locator('html')) as Locator;
  if (changed.has(locators)) return;
  changed.add(locators);
  const strictly = Reflect.get(locators, 'waitFor');
  locators.waitFor = function (this: Locator, options) {
    const isAboutSight = options?.state !== 'attached' && options?.state !== 'detached';
    return strictly.call((isAboutSight ? this.filter({ visible: true }) : this).first(), options);
  };
}
