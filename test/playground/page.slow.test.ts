import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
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
import { hostPlayground } from './toy-guest.js';

describe.skipIf(lacksBrowser())('the page', () => {
  const openTab = useBrowser();
  const open = async (options?) => openTab((await hostPlayground()).url, options);
  const title = (page, name) => page.getByRole('heading', { name });
  const suggestion = (page, name) => page.getByRole('listbox').getByRole('option', { name });

  it('runs an example, and shows its picture, buttons and selects working', async () => {
    const page = await open();
    await buttonIn(page, '/card').click();
    await page.getByAltText('The logo').evaluate((image) => image.decode());
    expect(await buttonIn(page, 'Off').isDisabled()).toBe(true);
    await buttonIn(page, 'Go').click();
    await expectShown(title(page, 'Tapped by Ann'));
    await page.getByTitle('Size').click();
    await buttonIn(page, 'Big').click();
    await expectShown(title(page, 'Chose big'));
    await page.getByTitle('Where').click();
    await buttonIn(page, '#games').click();
    await expectShown(title(page, 'Chose games'));
    await page.getByTitle('Who').click();
    await buttonIn(page, '@Bob').click();
    await expectShown(title(page, 'Chose Bob'));
  });

  it('completes commands, options and values by keyboard alone', async () => {
    const page = await open();
    async function complete(typed, offered, ...keys) {
      await page.keyboard.insertText(typed);
      await suggestion(page, offered).waitFor();
      for (const key of keys) await page.keyboard.press(key);
    }
    await complete('/ec', '/echo', 'Enter');
    await complete('he', 'hello', 'ArrowDown', 'Enter');
    expect(await commandBox(page).inputValue()).toBe('/echo hello ');
    await page.keyboard.press('Enter');
    await expectShown(messages(page).getByText('hello'));

    await complete('/paint ', 'colour', 'Tab');
    await suggestion(page, 'Deep red').waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expectShown(page.getByText('Painted red'));
  });

  it('says why a line was refused, and keeps it', async () => {
    const page = await open();
    await send(page, '/paint colour:blue');
    expect(await page.getByRole('alert').textContent()).toContain('one of red');
    expect(await commandBox(page).inputValue()).toBe('/paint colour:blue');
  });

  it('draws markdown and ticking times, and leaves markup as text', async () => {
    const page = await open();
    const markup = '<img src=x onerror=alert(1)> <:e:123456789012345678> [a](javascript:alert(1))';
    const now = Math.floor(Date.now() / 1000);
    await send(page, `/echo **bold** <@100000000000000001> <t:${now}:R> ${markup}`);
    const shown = messages(page).locator('.markdown');
    expect(await shown.locator('strong').textContent()).toBe('bold');
    expect(await shown.textContent()).toMatch(/@Toy .* ago <img src=x onerror=alert\(1\)>/);
    expect(await shown.locator('img, a').count()).toBe(0);
    const time = shown.locator('live-time');
    await expectShown(time.filter({ hasNotText: await time.textContent() }));
  });

  it('keeps two tabs in step, and an ephemeral message to its recipient', async () => {
    const ann = await open();
    const bob = await openTab(ann.url());
    await playAs(bob, 'Bob');
    await send(ann, '/secret');
    await send(ann, '/card');
    await buttonIn(bob, 'Go').click();
    await expectShown(title(ann, 'Tapped by Bob'));
    expect([await messages(ann).count(), await messages(bob).count()]).toEqual([2, 1]);
    await buttonIn(ann, 'Dismiss message').click();
    await title(ann, 'A secret').waitFor({ state: 'detached' });
  });

  it('submits a modal, which stays open while it is refused', async () => {
    const page = await open();
    await send(page, '/form');
    await page.getByLabel('Word').fill('a');
    await page.keyboard.press('Enter');
    await expectShown(page.getByRole('dialog').getByRole('alert'));
    await page.getByLabel('Word').fill('abc');
    await page.keyboard.press('Enter');
    await expectShown(page.getByText('Got abc'));
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('uploads and downloads files', async () => {
    const page = await open();
    const chooser = page.waitForEvent('filechooser');
    await buttonIn(page, 'Attach a file').click();
    await (
      await chooser
    ).setFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('é f5') });
    await send(page, '/shout');
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'loud.txt' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toBe('É F5');
  });

  it('enters a thread, and keeps channels apart', async () => {
    const page = await open();
    await send(page, '/thread');
    await buttonIn(page, /Open the thread/).click();
    await expectShown(page.getByText('Inside'));
    const thread = new URLSearchParams(new URL(page.url()).hash.slice(1)).get('channel');
    await buttonIn(page, 'games').click();
    await expectShown(title(page, 'Welcome to #games!'));
    expect(await messages(page).count()).toBe(0);
    await send(page, `https://discord.com/channels/1/${thread}/2`);
    await buttonIn(page, /#Side room/).click();
    await expectShown(page.getByText('Inside'));
  });

  it('switches languages, and offers admin commands to the admin alone', async () => {
    const page = await open();
    await answered(page, () => page.getByLabel('Server’s language').selectOption('ja'));
    await answered(page, () => page.getByLabel('Ann’s language').selectOption('fr'));
    await send(page, '/locale');
    await expectShown(page.getByText('fr in ja'));
    await send(page, '/steps');
    await buttonIn(page, 'Stay').click();
    await expectShown(page.getByText('Ann a utilisé /steps'));
    await expectShown(page.getByText('(modifié)'));
    await commandBox(page).fill('/');
    await expectShown(suggestion(page, 'Une carte'));
    expect(await suggestion(page, '/admin').count()).toBe(0);
    await buttonIn(page, 'Admin').click();
    await expectShown(page.getByLabel('Admin’s language'));
    await commandBox(page).fill('/a');
    await expectShown(suggestion(page, '/admin'));
  });

  it('loses nothing to a reload or a restart', async () => {
    const first = await hostPlayground();
    const page = await openTab(first.url);
    await playAs(page, 'Bob');
    await send(page, '/card');
    await commandBox(page).fill('half a thought');
    await page.reload();
    expect(await commandBox(page).inputValue()).toBe('half a thought');

    await first.stop();
    await page.getByRole('alert').waitFor();
    await hostPlayground({ folder: first.folder, port: first.port });
    await page.getByRole('alert').waitFor({ state: 'detached' });
    const replaced = await page.getByAltText('The logo').getAttribute('src');
    await buttonIn(page, 'Go').click();
    await expectShown(title(page, 'Tapped by Bob'));
    expect((await fetch(first.url + replaced)).status).toBe(200);
  });

  it('has a switch for latency, which fits 360 px and holds for every tab', async () => {
    const page = await open({ ...PHONE, viewport: { width: 360, height: 640 } });
    const other = await openTab(page.url());
    const latency = (tab, checked) => tab.getByRole('switch', { name: 'Network latency', checked });
    await buttonIn(page, 'Channels and languages').tap();
    const { x, y, width, height } = await page.getByText('Network latency').boundingBox();
    expect([x >= 0, x + width <= 360, y + height <= 640]).toEqual([true, true, true]);

    await latency(page, false).tap();
    await expectShown(latency(other, true));
    const responded = other.waitForResponse((it) => it.request().postData()?.includes('"send"'));
    await send(other, '/locale');
    expect((await responded).request().timing().responseStart).toBeGreaterThanOrEqual(80);
    await latency(other, true).click();
    await expectShown(latency(page, false));
  });

  it('fits a phone', async () => {
    const page = await open(PHONE);
    await buttonIn(page, 'Channels and languages').tap();
    await buttonIn(page, 'games').tap();
    await title(page, 'Welcome to #games!').waitFor();
    await send(page, '/card');
    await buttonIn(page, 'Go').tap();
    await title(page, 'Tapped by Ann').waitFor();
    const edges = await page
      .locator('main :is(img, button, summary, article)')
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
    expect(Math.max(...edges)).toBeLessThanOrEqual(390);
  });
});
