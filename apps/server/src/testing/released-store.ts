import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from './test-server.ts';

const FIXTURE = fileURLToPath(new URL('../store/fixtures/format-002', import.meta.url));

/** A copy of a store that an earlier version wrote, with each room's codes, tokens and views as that version gave them. */
export async function releasedStore() {
  const folder = await temporaryFolder();
  await copyFile(join(FIXTURE, 'pegroom.db'), join(folder, 'pegroom.db'));
  return { folder, ...JSON.parse(await readFile(join(FIXTURE, 'rooms.json'), 'utf8')) };
}
