import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Runs the built command. */
export function pegroom(args, env = {}) {
  const child = spawn(process.execPath, ['dist/pegroom.js', ...args], { env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(() => {
    child.kill('SIGKILL');
    return ended;
  });
  return {
    child,
    ended,
    async prints(pattern) {
      while (!pattern.test(output.stdout)) {
        const early = await Promise.race([once(child.stdout, 'data').then(() => undefined), ended]);
        if (early && !pattern.test(output.stdout))
          throw new Error(`It never printed ${pattern}: ${JSON.stringify(early)}`);
      }
      return pattern.exec(output.stdout);
    },
  };
}

export async function dataFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'pegroom-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function startedServer(args = [], env = {}) {
  const data = await dataFolder();
  const server = pegroom(['--host', '127.0.0.1', '--port', '0', '--data', data, ...args], env);
  const [url, port] = await server.prints(/http:\/\/127\.0\.0\.1:(\d+)(?=\n)/);
  return { ...server, url, port, data };
}
