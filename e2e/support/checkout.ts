import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { test as base } from '@playwright/test';

/** The environment of a plain shell, without what npm, pnpm and Playwright added on the way to this test. */
function plainEnvironment() {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|pnpm_|FORCE_COLOR$|NODE_PATH$|INIT_CWD$)/.test(name),
  );
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.includes(join('node_modules', '.bin')));
  return { ...Object.fromEntries(kept), PATH: path.join(delimiter) };
}

export const test = base.extend({
  /** The files that a clone would hold, with nothing installed or built, and an empty folder beside them. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  checkout: async ({}, use) => {
    const parent = await mkdtemp(join(tmpdir(), 'pegroom-'));
    const folder = join(parent, 'clone');
    const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
      encoding: 'utf8',
    });
    for (const file of listing.split('\0').filter(existsSync)) await cp(file, join(folder, file));
    await use({ folder, parent, env: plainEnvironment() });
    await rm(parent, { recursive: true, force: true, maxRetries: 5 });
  },
});
