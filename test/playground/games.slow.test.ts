import { describe, it } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { CLASSIC, randomCode, scoreGuess } from '../../src/games/mastermind/rules.js';
import { pinflip } from '../../src/playground/pinflip.js';
import {
  answered,
  buttonIn,
  commandBox,
  expectShown,
  lacksBrowser,
  messages,
  PHONE,
  playAs,
  send,
  useBrowser,
} from '../support/browser.js';
import { borrowThread } from '../support/threads.js';
import { hostPlayground } from './toy-guest.js';

const COLOURS = { r: 'red', g: 'green', y: 'yellow', b: 'blue', w: 'white', d: 'dark' };
const CODES = [1, 2, 3, 4].reduce(
  (codes) => codes.flatMap((code) => Object.keys(COLOURS).map((peg) => code + peg)),
  [''],
);

const SEED = 3;
/** The first code that the bot draws. Knowing it keeps a game to a miss and a hit. */
const SECRET = randomCode(CLASSIC, seededRandom(SEED));

/** One of the shortest games there are: Black takes every disc in nine moves. */
const WIPEOUT = ['d3', 'c3', 'b3', 'd2', 'e1', 'd6', 'd7', 'e3', 'f4'];

const finalScore = (page) => page.getByRole('heading', { name: /^Final score/ });

/** Always guesses a code that fits the pins shown so far, which wins within ten guesses. */
async function crack(page, guess, possible = [SECRET]) {
  let code = 'rrgg';
  for (;;) {
    await guess(code);
    const row = new RegExp(`${code} (\\d) black, (\\d) white`);
    const text = await page.locator('.embed', { hasText: row }).last().textContent();
    const [black, white] = row.exec(text).slice(1).map(Number);
    if (black === 4) return code;
    possible = possible.filter((secret) => {
      const pins = scoreGuess(secret, code);
      return pins.black === black && pins.white === white;
    });
    [code] = possible;
  }
}

describe.skipIf(lacksBrowser())('the real bot in the playground', () => {
  const openTab = useBrowser();
  const host = (options = {}) =>
    hostPlayground(
      options,
      pinflip({ random: seededRandom(SEED), frameGapMs: 10, newThread: borrowThread }),
    );
  const open = async (options?) => openTab((await host()).url, options);
  const tap = (page, name) => answered(page, () => buttonIn(page, name).last().click());

  it('plays Mastermind by typing', async () => {
    const page = await open();
    const code = await crack(page, (guess) => send(page, `/mastermind guess ${guess}`), CODES);
    await expectShown(finalScore(page));
    await expectShown(page.getByText(`The code was ${code}`));
  });

  it('plays Mastermind by tapping, on a phone', async () => {
    const page = await open(PHONE);
    await send(page, '/mastermind start solo:true');
    const code = await crack(page, async (guess) => {
      for (const peg of guess) await tap(page, new RegExp(`${COLOURS[peg]}\\s*$`, 'i'));
      await tap(page, 'Submit');
    });
    await expectShown(finalScore(page));
    await expectShown(page.locator('.embed').getByText(`The code was ${code}`));
  });

  it('holds a tournament for one person who switches members', async () => {
    const page = await open();
    await send(page, '/othello tournament time:10');
    await playAs(page, 'Bob');
    await tap(page, 'Join');
    await playAs(page, 'Ann');
    await tap(page, 'Start');
    await page.getByRole('navigation').getByText('Round 1: Ann – Bob').click();
    await tap(page, 'd3');
    await tap(page, 'Resign');
    await tap(page, 'Yes, resign');
    await page.getByRole('navigation').getByText('general').click();
    await expectShown(page.getByText('Bob wins the tournament').last());
  });

  it('lets one person race, by switching members', async () => {
    const page = await open();
    await send(page, '/mastermind race');
    await playAs(page, 'Bob');
    await tap(page, 'Join');
    await playAs(page, 'Ann');
    await tap(page, 'Start');
    await expectShown(buttonIn(page, 'Type'));
    const code = await crack(page, (guess) => send(page, `/mastermind guess ${guess}`));
    await playAs(page, 'Bob');
    await expectShown(buttonIn(page, 'Type'));
    await send(page, `/mastermind guess ${code}`);
    await expectShown(page.getByText('Bob wins').last());
  });

  it('plays Othello by typing, in two tabs', async () => {
    const ann = await open();
    const bob = await openTab(ann.url());
    await playAs(bob, 'Bob');
    await send(ann, '/othello start @Bob colour:black');
    await tap(bob, 'Accept');
    for (const [index, square] of WIPEOUT.entries()) {
      await send(index % 2 === 0 ? ann : bob, `/othello move ${square}`);
    }
    for (const page of [ann, bob]) {
      await expectShown(finalScore(page));
      await expectShown(messages(page).last().getByText('Black 13 – 0 White'));
    }
  });

  it('plays Othello against the computer by tapping', async () => {
    const page = await open();
    await send(page, '/othello start level:classic colour:black');
    // The classic computer always answers the same way, and these five moves end the game.
    for (const square of ['e6', 'd3', 'f5', 'f3', 'e3']) {
      await tap(page, square);
      await buttonIn(page, square).waitFor({ state: 'detached' });
    }
    await expectShown(finalScore(page));
    await expectShown(messages(page).getByText('Black 0 – 14 White'));
  });

  it('suggests both games, completes a square, and keeps a game through a restart', async () => {
    const first = await host();
    const page = await openTab(first.url);
    await expectShown(buttonIn(page, '/othello move d3'));
    await commandBox(page).fill('/othello move ');
    await expectShown(page.getByRole('option', { name: 'd3' }));
    await commandBox(page).fill('');
    await tap(page, '/mastermind guess rrgg');
    // A frame that is replaced while the playground is down cannot be served afterwards.
    await expectShown(page.getByAltText('rrgg: '));

    await first.stop();
    await host({ folder: first.folder, port: first.port });
    await page.reload();
    await tap(page, 'Guess');
    await expectShown(messages(page).filter({ hasText: 'Only you' }).getByText('rrgg'));
  });

  it('is heard by a member in the voice channel', async () => {
    const page = await openTab((await host()).url, PHONE);
    await page.evaluate(() => {
      const { play } = Audio.prototype;
      Audio.prototype.play = async function () {
        await play.call(this);
        document.body.dataset.heard = String(this.duration > 0);
      };
    });
    await buttonIn(page, 'Channels and languages').tap();
    await buttonIn(page, 'Lounge').tap();
    await page.getByRole('button', { name: 'Lounge Ann', pressed: true }).waitFor();
    await page.keyboard.press('Escape');
    await send(page, '/games sound');
    await expectShown(page.locator('body[data-heard=true]'));
    await expectShown(messages(page).getByText('#Lounge'));
  });
});
