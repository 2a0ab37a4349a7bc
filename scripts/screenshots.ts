import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page, ViewportSize } from 'playwright-core';
import { packageFile } from '../src/core/package.js';
import { seededRandom } from '../src/core/random.js';
import { pinflip } from '../src/playground/pinflip.js';
import { startPlayground } from '../src/playground/playground.js';
import { HUMAN_TAP_GAP_MS } from '../src/stand-in/tap-times.js';
import { launchChromium } from './chromium.js';
import { film, type Still } from './film.js';

/** Longer than a move, the computer's reply and their animation. */
const SETTLE_MS = 3000;

const browser = await launchChromium();

/** Plays a scene in a playground of its own, and saves the picture that it gives. */
async function shoot(
  name: string,
  viewport: ViewportSize,
  scene: (page: Page) => Promise<Uint8Array>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-screenshots-'));
  const guest = pinflip({ random: seededRandom(1), isUnderPressure: () => false });
  const playground = await startPlayground(guest, {
    folder,
    port: 0,
    standIn: { tapGapMs: HUMAN_TAP_GAP_MS },
  });
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  try {
    await page.goto(playground.url);
    await page.addStyleTag({ content: '.welcome { display: none }' });
    const picture = await scene(page);
    writeFileSync(packageFile(`docs/images/${name}`), picture);
    console.log(`docs/images/${name}: ${Math.round(picture.length / 1024)} KB`);
  } finally {
    await page.close();
    await playground.stop();
    rmSync(folder, { recursive: true });
  }
}

async function say(page: Page, member: string, line: string): Promise<void> {
  await page.getByRole('button', { name: member, exact: true }).click();
  await page.locator('#box').fill(line);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(SETTLE_MS);
}

async function tapAMove(page: Page): Promise<void> {
  const moves = page.getByRole('button', { name: /^\s*[a-h][1-8]\s*$/, disabled: false });
  await moves.first().waitFor();
  await moves.nth(Math.floor((await moves.count()) / 2)).click();
  await page.mouse.move(0, 0);
}

async function openOthello(page: Page, moves: number): Promise<void> {
  await say(page, 'Ann', '/othello start level:classic colour:black');
  for (let move = 0; move < moves; move++) {
    await tapAMove(page);
    await page.waitForTimeout(SETTLE_MS);
  }
}

async function guessAlone(page: Page): Promise<Buffer> {
  await say(page, 'Ann', '/mastermind start solo:true');
  for (const code of ['rrgg', 'yybb', 'wdry']) await say(page, 'Ann', `/mastermind guess ${code}`);
  for (const key of ['green', 'blue']) await page.getByRole('button', { name: key }).click();
  await page.getByRole('button', { name: 'G B _ _' }).waitFor();
  await page.mouse.move(0, 0);
  return page.locator('discord-message').last().screenshot();
}

/** Keeps a still for each picture that the board shows, for as long as it showed. */
async function recordMoves(page: Page, moves: number): Promise<Still[]> {
  const board = page.locator('.embed .picture img');
  const taken: { png: Buffer; at: number }[] = [];
  let shown: string | null = null;
  for (let move = 0; move <= moves; move++) {
    if (move > 0) await tapAMove(page);
    const end = Date.now() + (move > 0 ? SETTLE_MS : 1000);
    while (Date.now() < end) {
      const source = await board.getAttribute('src');
      const at = Date.now();
      await page.waitForTimeout(60);
      if (source !== shown) taken.push({ at, png: await page.locator('.scroller').screenshot() });
      shown = source;
    }
  }
  const end = Date.now() + 1000;
  return taken.map(({ png, at }, index) => ({ png, ms: (taken[index + 1]?.at ?? end) - at }));
}

try {
  mkdirSync(packageFile('docs/images'), { recursive: true });
  await shoot('playground.png', { width: 900, height: 730 }, async (page) => {
    await openOthello(page, 6);
    return page.screenshot();
  });
  await shoot('door.png', { width: 390, height: 700 }, async (page) => {
    await openOthello(page, 1);
    await say(page, 'Ann', '/games home');
    return page.locator('discord-message').last().screenshot();
  });
  await shoot('mastermind.png', { width: 500, height: 1000 }, guessAlone);
  await shoot('phone.png', { width: 390, height: 700 }, async (page) => {
    await openOthello(page, 4);
    return page.screenshot();
  });
  await shoot('othello.gif', { width: 490, height: 850 }, async (page) => {
    // From the top, so that the board holds still while its buttons come and go.
    await page.addStyleTag({ content: '.scroller { flex-direction: column }' });
    await openOthello(page, 3);
    return film(await recordMoves(page, 3));
  });
} finally {
  await browser.close();
}
