import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { Questions } from './probe.ts';

export interface ServerProcess {
  readonly url: string;
  ask<Name extends keyof Questions>(question: Name): Promise<Awaited<ReturnType<Questions[Name]>>>;
  stop(): Promise<void>;
}

const PROBE = pathToFileURL('node_modules/.bench/probe.js').href;

/** Resolves once the script has printed its address. */
export async function startProcess(script: string, args: readonly string[] = []): Promise<ServerProcess> {
  const child = fork(script, args, {
    execArgv: ['--expose-gc', '--import', PROBE],
    // Nothing else, so that no PEGROOM_DATABASE of the user's is written to.
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let log = '';
  child.stderr!.on('data', (text) => {
    log = `${log}${text}`.slice(-4000);
  });
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`${script} stopped:\n${log}`)));
  const printed = new Promise<string>((resolve) => {
    createInterface(child.stdout!).on('line', (line) => line.match(/http:\/\/[\w.]+:\d+/)?.forEach(resolve));
  });
  return {
    url: await Promise.race([printed, died]),
    async ask(question) {
      child.send(question);
      const [answer] = await Promise.race([once(child, 'message'), died]);
      return answer;
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** Not in the system's temporary folder, which may be memory, where a sync costs nothing. */
export const newDataFolder = (): Promise<string> => mkdtemp('node_modules/.bench/data-');

export function startPegroomOn(...flags: string[]): Promise<ServerProcess> {
  return startProcess('dist/pegroom.js', ['serve', '--host', '127.0.0.1', '--port', '0', ...flags]);
}

/** The built command, on an empty folder that goes when it stops. */
export async function startPegroom(...flags: string[]): Promise<ServerProcess> {
  const data = await newDataFolder();
  const server = await startPegroomOn('--data', data, ...flags);
  return { ...server, stop: () => server.stop().then(() => rm(data, { recursive: true })) };
}

export async function stopAll(servers: readonly ServerProcess[]): Promise<void> {
  await Promise.all(servers.map((server) => server.stop()));
}

/** Microseconds so far, in the process and in the kernel on its behalf, on all its threads. */
export async function cpuOf(server: ServerProcess): Promise<number> {
  const { user, system } = await server.ask('cpu');
  return user + system;
}
