import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../server/src/testing/test-server.ts';
import { oneLine, pegroom } from '../testing/command.ts';

const site = (...args) => pegroom(['site', ...args]).ended;

test('a site holds every file that its page names, and an update keeps the files of the last', async () => {
  const folder = join(await temporaryFolder(), 'new');
  expect((await site(folder)).code).toBe(0);
  await writeFile(join(folder, 'assets', 'old.js'), '');
  expect((await site(folder, '--base-path', 'games/')).code).toBe(0);

  const page = await readFile(join(folder, 'index.html'), 'utf8');
  const named = [...page.matchAll(/<(?:script|link) [^>]*(?:src|href)="(?:\.\/)?([^":]+)"/g)].map(([, file]) => file);
  const files = (await readdir(folder, { recursive: true })).map((file) => file.replaceAll('\\', '/'));
  expect(page).toContain('<base href="/games/"');
  expect(named.length).toBeGreaterThan(3);
  expect(files).toEqual(expect.arrayContaining([...named, 'assets/old.js', '404.html', 'service-worker.js']));
});

test("someone else's folder and a bad path are refused, and nothing is written", async () => {
  const folder = await temporaryFolder();
  expect((await site(folder, '--base-path', '/a"><script>')).stderr).toContain('a path such as /games');
  await writeFile(join(folder, 'index.html'), 'mine');
  expect(await site(folder)).toMatchObject({ code: 1, stderr: expect.stringContaining('holds other files') });
  expect(await readdir(folder)).toEqual(['index.html']);
});

test("an update with no base path removes the earlier site's 404.html, and keeps one of the owner's", async () => {
  const folder = await temporaryFolder();
  await site(folder, '--base-path', '/games');
  await site(folder);
  expect(await readdir(folder)).not.toContain('404.html');

  await writeFile(join(folder, '404.html'), 'mine');
  await site(folder);
  expect(await readFile(join(folder, '404.html'), 'utf8')).toBe('mine');
});

test('a file in place of the folder is one clear line', async () => {
  const file = join(await temporaryFolder(), 'public');
  await writeFile(file, '');
  expect(await site(file)).toEqual(oneLine('Cannot write the site to .*public: it is a file'));
});
