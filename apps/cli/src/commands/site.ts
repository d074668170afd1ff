import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { print, type Streams } from '../streams.ts';

/** The build puts the pages beside the command. */
const PAGES = fileURLToPath(new URL('web', import.meta.url));

/** An earlier site's files stay, so that a tab which is open during an update still finds its own. */
async function writeSite(folder: string, basePath: string | undefined): Promise<void> {
  await mkdir(folder, { recursive: true }).catch(async (error: unknown) => {
    // Loaded on demand, so that a text game starts without the server's code.
    const { cannot } = await import('@pegroom/server/start-error');
    throw cannot(`write the site to ${folder}`, error, 'Name another folder.');
  });
  const present = await readdir(folder);
  const isOurs = async (name: string): Promise<boolean> =>
    present.includes(name) && (await readFile(join(folder, name), 'utf8')).includes('<pegroom-app>');
  if (!(await isOurs('index.html')) && present.some((name) => !name.startsWith('.')))
    throw new Error(
      `${folder} holds other files. Name a new or empty folder, or one that holds an earlier Pegroom site.`,
    );
  await cp(PAGES, folder, { recursive: true, filter: (file) => file !== join(PAGES, 'index.html') });
  const page = (await readFile(join(PAGES, 'index.html'), 'utf8'))
    .replace('<html ', '<html data-static ')
    .replace('<base href="/"', `<base href="${basePath ?? './'}"`);
  await writeFile(join(folder, 'index.html'), page);
  // Many hosts answer an unknown path with this file, and then a server's links work too.
  if (basePath) await writeFile(join(folder, '404.html'), page);
  // An earlier one would go on opening the old scripts, at the old path.
  else if (await isOurs('404.html')) await rm(join(folder, '404.html'));
}

export function addSiteCommand(program: Command, streams: Streams): void {
  program
    .command('site <folder>')
    .description('write what needs no server as a static site')
    .option('--base-path <path>', 'where on the host it will be (default: it works at any path)')
    .addHelpText('after', '\nExample:\n  pegroom site ./public --base-path /games')
    .action(async (folder: string, { basePath }: { basePath?: string }) => {
      const { tidyBasePath } = await import('@pegroom/server/base-path');
      await writeSite(folder, basePath === undefined ? undefined : `${tidyBasePath(basePath)}/`);
      print(streams, [`Wrote the site to ${folder}. Any web host can serve it.`]);
    });
}
