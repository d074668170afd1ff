// The workspace's packages are bundled and never published, so the declarations must name them by path.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';

const root = 'dist/types';

for (const name of await readdir(root, { recursive: true })) {
  if (!name.endsWith('.d.ts')) continue;
  const file = join(root, name);
  const linked = (await readFile(file, 'utf8'))
    .replace(/(?<=['"])@pegroom\/(\w+)(?=['"])/g, (_, workspace) => {
      const index = join(root, workspace === 'server' ? 'apps' : 'packages', workspace, 'src/index.js');
      return relative(dirname(file), index).replaceAll('\\', '/');
    })
    .replace(/(?<=['"]\.[\w./-]+)\.ts(?=['"])/g, '.js');
  await writeFile(file, linked);
}
