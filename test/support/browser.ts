import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from '../../scripts/chromium.js';
import { lacks } from './requirements.js';

export const lacksBrowser = () => lacks('Chromium', findChromium() !== undefined);

/** Fewer processes, and no optimising compiler for pages that live a second or two. */
const THRIFTY = [
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  '--js-flags=--max-opt=1',
];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/**
 * Quotas one browser within a `describe`, and gives a function that opens a tab. A test fails if
 * its page throws, logs an error, or asks for anything from another origin.
 */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium(...THRIFTY);
  });
  afterAll(() => browser.close());

  return async (url: string, options = {}) => {
    const page = await browser.newPage(options);
    const problems: string[] = [];
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (entry) => {
      // A picture or the socket may be cut off when a test stops its playground.
      if (entry.type() === 'error' && !/net::ERR|WebSocket/.test(entry.text())) {
        problems.push(entry.text());
      }
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(new URL(url).origin)) problems.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(url);
    await commandBox(page).waitFor();
    return page;
  };
}

export const commandBox = (page: Page) => page.getByRole('combobox', { name: /^Message/ });

export const messages = (page: Page) => page.locator('discord-message');

export const buttonIn = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

/** Types a line and Enter, and waits for the bot's first response. */
export async function send(page: Page, line: string) {
  await commandBox(page).fill(line);
  await answered(page, () => commandBox(page).press('Enter'));
}

export async function answered(page: Page, act: () => Promise<void>) {
  const response = page.waitForResponse(
    (it) => it.url().endsWith('/act') && it.request().postDataJSON()?.action.kind !== 'complete',
  );
  await Promise.all([response, act()]);
}

export async function playAs(page: Page, name: string) {
  await buttonIn(page.getByRole('group', { name: 'Play as' }), name).click();
  await page.getByRole('button', { name, pressed: true }).waitFor();
}

/** Waits for the element to show. */
export async function expectShown(locator: Locator) {
  await expect(locator.waitFor()).resolves.toBeUndefined();
}
