import { join } from 'node:path';
import Database from 'libsql';
import { expect, gameOf, test } from './support/fixtures.ts';

const english = gameOf({ shape: 'english' });

test('while the store takes no writes, a page says so and takes the jump back, and then plays on', async ({
  person,
  server,
}) => {
  const ada = await person();
  await ada.open('run', 'Ada');
  await ada.jump(english[0]);
  await expect(ada.page.getByText('Sending…')).toBeHidden();

  const rival = new Database(join(server.data, 'pegroom.db'));
  rival.exec('PRAGMA busy_timeout = 10000; BEGIN IMMEDIATE');
  await ada.jump(english[1]);
  await expect(ada.page.locator('.remark')).toContainText('The server cannot reach its storage');
  expect(await ada.marbles()).toEqual(english[0].marbles);
  rival.close();

  await ada.jump(english[1]);
  await expect(ada.page.getByText('Sending…')).toBeHidden();
  await ada.page.reload();
  await ada.sees('30 marbles left');
});
