import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import express from 'express';
import { check } from './support/axe.ts';
import { expect, gameOf, PHONE, test } from './support/fixtures.ts';

const [first, second] = gameOf({ shape: 'english' });

/** A host that serves files and nothing else, at an address that counts as secure. */
async function staticHost(folder) {
  await promisify(execFile)(process.execPath, ['dist/pegroom.js', 'site', folder]);
  const host = express().use('/some/where', express.static(folder)).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const stop = () => host.close().closeAllConnections();
  return { url: `http://127.0.0.1:${host.address().port}/some/where/`, stop };
}

/** Makes a site look like a later build: every asset has another name, and the old names are gone, as on a server. */
async function rebuild(folder) {
  const assets = await readdir(join(folder, 'assets'));
  const anyAsset = new RegExp(assets.join('|'), 'g');
  const texts = assets.filter((name) => /\.(js|css)$/.test(name)).map((name) => `assets/${name}`);
  for (const file of ['index.html', 'service-worker.js', ...texts]) {
    const text = (await readFile(join(folder, file), 'utf8')).replace(anyAsset, 'next-$&');
    await writeFile(join(folder, file), file === 'service-worker.js' ? text.replace(/[\da-f]{40}/, 'next') : text);
  }
  for (const name of assets) await rename(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}

const isNextBuild = ({ page }) => page.evaluate(() => document.querySelector('script').src.includes('/next-'));

test('a static site plays the computer, a puzzle and a pair, and opens again when its host is gone', async ({
  person,
}, info) => {
  const host = await staticHost(info.outputPath('site'));
  const ada = await person(PHONE);
  const { page } = ada;
  const missing = [];
  page.on('response', (response) => response.status() === 404 && missing.push(response.url()));
  try {
    await page.goto(host.url);
    await page.getByRole('link', { name: 'Needs a server' }).first().click();
    await expect(page.getByText('Anyone with Node can run one')).toBeVisible();
    await page.getByRole('link', { name: 'Go to the home page' }).click();
    await check(ada, '.offers');
    await page.evaluate(() => navigator.serviceWorker.ready);

    await ada.button('Play now: Play the computer').click();
    await ada.guess('BBGG');
    await page.reload();
    await expect(ada.rows).toHaveCount(1);
    expect(missing).toEqual([]);
  } finally {
    host.stop();
  }

  await page.goto(host.url);
  await page.getByRole('link', { name: 'Puzzles in five levels' }).click();
  await page.locator('a[href*="solitaire/1/"]').first().click();
  await page.reload();
  await ada.sees('marbles left');

  await page.goto(`${host.url}?/new/computer`);
  await page.getByLabel('Maker', { exact: true }).check();
  await ada.start();
  await ada.typeCode('RYOB');
  await ada.sees('Computer broke the code');
  await ada.button('Review').click();
  await expect(page.getByRole('link', { name: 'Save as text' })).toBeVisible();

  await page.goto(`${host.url}?/new/pair`);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('The other player’s name').fill('Ben');
  await ada.start();
  await ada.typeCode('RYOB');
  await expect(ada.detail).toContainText(/Pass the device to .Ben/);
  await check(ada);
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await ada.button('Resign').click();
  expect(await asked).toMatch(/Does .Ben. resign/);
  await ada.headline.click();
  await ada.guess('RYOB');
  await ada.sees('Ben broke the code in 1 guess');
});

test('an update strands neither an old tab nor a new one, and the game opens in the new build', async ({
  person,
}, info) => {
  const folder = info.outputPath('site');
  const host = await staticHost(folder);
  const old = await person();
  const fresh = await person({ beside: old });
  try {
    await old.page.goto(host.url);
    await old.page.waitForFunction(() => navigator.serviceWorker.controller);
    await old.button('Play now: Play the computer').click();
    await old.guess('BBGG');

    await rebuild(folder);
    await fresh.page.goto(host.url);
    expect(await isNextBuild(fresh)).toBe(true);
    await fresh.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => fresh.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true);
    await fresh.page.goto(old.page.url());
    await expect(fresh.rows).toHaveCount(1);
    await fresh.page.goto(host.url);
    await fresh.button('Play now: Start a solitaire run').click();
    await fresh.jump(first);
  } finally {
    host.stop();
  }

  // Neither tab has loaded its solver yet.
  for (const each of [old, fresh]) {
    await each.button('Hint').click();
    await each.page.locator('.advice').waitFor();
  }
  expect([await isNextBuild(old), await isNextBuild(fresh)]).toEqual([false, true]);
});

test('the manifest starts the app at its base path, with an icon of the size that it states', async ({
  person,
}, info) => {
  const host = await staticHost(info.outputPath('site'));
  const { page } = await person();
  try {
    await page.goto(`${host.url}?/puzzles`);
    const browser = await page.context().newCDPSession(page);
    const { errors, manifest } = await browser.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: 'Pegroom', startUrl: host.url, scope: host.url, display: 'kStandalone' });
    const size = await page.evaluate(async () => {
      const { width, height } = await createImageBitmap(await (await fetch('icon.png')).blob());
      return `${width}x${height}`;
    });
    expect(manifest.icons).toMatchObject([{ url: `${host.url}icon.png`, sizes: size }]);
  } finally {
    host.stop();
  }
});

test('a run begun with the server out of reach becomes a room, with its jumps so far', async ({ person, server }) => {
  const [ada, ben] = [await person(), await person()];
  // Only the sockets are cut, since on plain HTTP the pages themselves are not kept for offline use.
  let isCut = true;
  await ada.page.route('**/socket.io/**', (route) => (isCut ? route.abort() : route.continue()));
  await ada.page.routeWebSocket('**/socket.io/**', (socket) => (isCut ? socket.close() : socket.connectToServer()));
  await ada.setUp('run', 'Ada');
  await ada.page.locator('.go .primary').click();
  await ada.button('Play on this device alone').click();
  await ada.jump(first, second);
  await ada.sees('30 marbles left');

  isCut = false;
  await ada.page.reload();
  await ada.button('Let people watch').click();
  await ben.watch(ada);
  await ben.sees('30 marbles left');
  expect(ada.page.url()).toMatch(new RegExp(`^${server.url}/r/\\w{6}$`));
});
