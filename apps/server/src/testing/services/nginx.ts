import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, Service, serviceFolder } from './service.ts';

/** nginx with `deploy/nginx.conf`, in front of the nodes on `nodePorts`. Only addresses, folders and sizes differ. */
export async function startNginx(nodePorts, port?) {
  const folder = await serviceFolder();
  port ??= await freePort();
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${folder}/${use};`,
  );
  const config = (await readFile('deploy/nginx.conf', 'utf8'))
    .replace('worker_processes auto;', 'worker_processes 1;')
    .replace('http {', `http {\n${folders.join('\n')}`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(/(\s*server node\d:3000;)+/, nodePorts.map((each) => `\nserver 127.0.0.1:${each};`).join(''));
  const file = join(folder, 'nginx.conf');
  await writeFile(file, `daemon off;\npid ${folder}/pid;\nerror_log stderr notice;\n${config}`, { mode: 0o644 });
  const args = ['-p', folder, '-e', 'stderr', '-c', file];
  const service = new Service({ port, folder, program: 'nginx', args, ready: /start worker process \d/ });
  return Object.assign(await service.start(), { url: `http://127.0.0.1:${port}/games` });
}
