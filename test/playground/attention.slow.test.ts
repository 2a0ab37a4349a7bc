import { describe, expect, it } from 'vitest';
import {
  answered,
  buttonIn,
  commandBox,
  expectShown,
  lacksBrowser,
  messages,
  playAs,
  send,
  useBrowser,
} from '../support/browser.js';
import { usePlayground } from './toy-guest.js';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

describe.skipIf(lacksBrowser())('a member of the playground', () => {
  const openTab = useBrowser();
  const address = usePlayground();
  const open = (options?) => openTab(address(), options);
  const lastButton = (page, name) => buttonIn(messages(page).last(), name);
  const suggestion = (page, name) => page.getByRole('listbox').getByRole('option', { name });
  const focused = (page) => page.evaluate(() => document.activeElement.textContent.trim());

  /** Whether the middle of the element is on screen, with nothing over it. */
  const isInSight = (locator) =>
    locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  const expectInSight = (locator) =>
    expect.poll(() => isInSight(locator), { timeout: 30_000 }).toBe(true);

  async function show(page, line, last) {
    await send(page, line);
    await messages(page).last().getByText(last).first().waitFor();
  }

  it('sees who has unread messages and pings, and where, until they are read', async () => {
    const page = await open();
    const [bob, admin] = ['Bob', 'Admin'].map((name) => buttonIn(page, name));
    const games = buttonIn(page, 'games');
    await games.click();
    await page.getByRole('heading', { name: 'Welcome to #games!' }).waitFor();
    await show(page, '/secret', 'A secret');
    expect(await page.locator('mark').count()).toBe(0);
    await show(page, '/ping @Bob', 'Your turn');
    expect(await bob.locator('mark').textContent()).toBe('1');
    expect(await admin.getAttribute('title')).toBe('Unread messages');

    await buttonIn(page, 'general').click();
    await playAs(page, 'Bob');
    expect(await games.getAttribute('title')).toBe('Mentions: 1');
    expect(await page.title()).toMatch(/^\(1\) /);
    const setHidden = (value) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await setHidden(true);
    await games.click();
    await page.getByText('Your turn').waitFor();
    expect(await games.locator('mark').count()).toBe(1);
    await setHidden(false);
    await games.locator('mark').waitFor({ state: 'detached' });
    await playAs(page, 'Ann');
    expect(await bob.locator('mark').count()).toBe(0);
  });

  it('is brought to their own replies and links, and told of other people’s', async () => {
    const page = await open(SMALL_PHONE);
    await show(page, '/steps', 'Steps');
    const steps = await messages(page).last().getAttribute('id');
    await show(page, '/long', 'The top');
    await expectInSight(page.getByText('The top'));
    await buttonIn(page, 'Tell').tap();
    await expectInSight(page.getByText('Told'));

    const bob = await open();
    await playAs(bob, 'Bob');
    await buttonIn(page, 'Tell').scrollIntoViewIfNeeded();
    await send(bob, 'Hello');
    await buttonIn(page, /New messages/).waitFor();
    expect(await isInSight(buttonIn(page, 'Tell'))).toBe(true);
    await buttonIn(page, /New messages/).tap();
    await expectInSight(page.getByText('Hello'));
    await buttonIn(page, /New messages/).waitFor({ state: 'detached' });

    await buttonIn(bob, 'general').click();
    const general = new URLSearchParams(new URL(bob.url()).hash.slice(1)).get('channel');
    await buttonIn(bob, 'Toy').click();
    await bob.getByPlaceholder('Message @Toy').waitFor();
    await send(bob, `https://discord.com/channels/1/${general}/${steps.split('-')[1]}`);
    await buttonIn(bob, /#general/).click();
    await expectInSight(buttonIn(bob, 'Tell'));
  });

  it('hears nothing of a double click, and plain words of a late one', async () => {
    const page = await open();
    await show(page, '/steps', 'Steps');
    const held = [];
    await page.route('**/act', (route) =>
      route.request().postDataJSON().action.kind === 'tap'
        ? void held.push(route)
        : route.continue(),
    );
    await lastButton(page, 'First').dblclick();
    await lastButton(page, 'First').click();
    await expect.poll(() => held.length).toBe(3);
    await answered(page, () => held[0].continue());
    await lastButton(page, 'Second').waitFor();
    await answered(page, () => held[1].continue());
    // A later request's round trip leaves time for an alert that must not come.
    await page.evaluate(async () => (await fetch('/avatar.png')).status);
    expect(await page.getByRole('alert').count()).toBe(0);
    await held[2].continue();
    expect(await page.getByRole('alert').textContent()).toBe(
      'That message has changed. Try again.',
    );
  });

  it('keeps the focus on a button that stays, and beside one that goes', async () => {
    const page = await open();
    await show(page, '/steps', 'First');
    await lastButton(page, 'Stay').press('Enter');
    await page.getByText('Stayed').waitFor();
    expect(await focused(page)).toBe('Stay');
    await lastButton(page, 'First').press('Enter');
    await lastButton(page, 'Second').waitFor();
    expect(await page.locator('.controls:focus').count()).toBe(1);
    await page.keyboard.press('Tab');
    expect(await focused(page)).toBe('Second');

    await send(page, '/form');
    await page.getByLabel('Word').fill('abc');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.locator('#box:focus').count()).toBe(1);
  });

  it('has 44 px for each finger at 360 px', async () => {
    const page = await open(SMALL_PHONE);
    const tooSmall = () =>
      page
        .locator('button:not(.mention), a, summary, select, label, #box, [role=option]')
        .filter({ visible: true })
        .evaluateAll((all) =>
          all
            .map((it) => [it.outerHTML, it.getBoundingClientRect()])
            .filter(([, { width, height, right }]) => width < 44 || height < 44 || right > 360)
            .map(([markup]) => markup),
        );
    await show(page, '/secret', 'A secret');
    await page.getByTitle('Size').last().tap();
    await commandBox(page).fill('/');
    await suggestion(page, '/card').waitFor();
    expect(await tooSmall()).toEqual([]);
    await send(page, '/form');
    await page.getByRole('dialog').waitFor();
    expect(await tooSmall()).toEqual([]);
    await buttonIn(page, 'Cancel').tap();
    await buttonIn(page, 'Channels and languages').tap();
    await page.getByText('Bot’s permissions').tap();
    await expectInSight(page.getByRole('switch').last());
    expect(await tooSmall()).toEqual([]);
  });

  it('may type full-width characters, and is offered the option that they meant', async () => {
    const page = await open();
    await commandBox(page).fill('／');
    await expectShown(suggestion(page, '/paint'));
    await send(page, '／ｐａｉｎｔ　color：red');
    expect(await page.getByRole('alert').textContent()).toContain('Did you mean “colour”?');
    await commandBox(page).fill('/paint color:red');
    await suggestion(page, 'colour').click();
    await page.keyboard.press('Enter');
    await expectShown(page.getByText('Painted red'));
  });

  it('takes a permission from the bot in one channel, and gives it back', async () => {
    const page = await open();
    const files = page.getByRole('switch', { name: 'Attach Files' });
    await page.getByText('Bot’s permissions in #general').click();
    await answered(page, () => files.uncheck());
    await show(page, '/can', 'Files: false');
    await buttonIn(page, 'games').click();
    await page.getByText('Bot’s permissions in #games').waitFor();
    expect(await files.isChecked()).toBe(true);
    await buttonIn(page, 'general').click();
    await page.getByText('5/6').waitFor();
    await answered(page, () => files.check());
    await show(page, '/can', 'Files: true');
  });

  it('reads the page and its refusals in their own language', async () => {
    const page = await open();
    await playAs(page, 'Admin');
    for (const [language, refusal, sendLabel] of [
      ['ja', '「text」は必須です。', '送信'],
      ['fr', '« text » est obligatoire.', 'Envoyer'],
      ['es-ES', '«text» es obligatorio.', 'Enviar'],
    ]) {
      await page.locator('aside select').first().selectOption(language);
      await page.locator('#box').fill('/echo');
      await buttonIn(page, sendLabel).click();
      await expectShown(page.getByRole('alert').getByText(refusal));
      expect(await page.locator('html').getAttribute('lang')).toBe(language);
    }
  });
});
