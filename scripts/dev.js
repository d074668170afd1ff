// `npm run dev`: rebuilds and restarts the server on save, and serves the page with hot reload in front of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build, createServer } from 'vite';

const port = process.env.PEGROOM_PORT ?? process.env.PORT ?? '3000';
const data = process.env.PEGROOM_DATA ?? 'node_modules/.pegroom-dev';
const target = `http://127.0.0.1:${port}`;
let server;

async function restartServer() {
  if (server?.kill()) await once(server, 'exit');
  const args = ['dist/pegroom.js', '--host', '127.0.0.1', '--port', port, '--data', data];
  server = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
}

let restarts = Promise.resolve();
const watcher = await build({ logLevel: 'warn', build: { watch: {}, emptyOutDir: false } });
watcher.on('event', ({ code }) => {
  if (code === 'BUNDLE_END') restarts = restarts.then(restartServer);
});
process.on('exit', () => server?.kill());

const page = await createServer({
  root: 'apps/web',
  server: { proxy: { '/api': target, '/socket.io': { target, ws: true } } },
});
await page.listen();
page.printUrls();
