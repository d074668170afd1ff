import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** PostgreSQL refuses to run as root, and the others have no need to. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Looks on the PATH, and then where Debian keeps its servers. */
export function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => Number(b) - Number(a))
    : [];
  const debian = ['/usr/sbin', ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'))];
  const found = [...(process.env.PATH ?? '').split(delimiter), ...debian]
    .map((each) => join(each, name))
    .find(existsSync);
  if (!found) throw new Error(`These tests need ${name}. On Debian: apt install postgresql redis-server nginx`);
  return found;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  if (address === null || typeof address === 'string') throw new Error('There is no free port.');
  return address.port;
}

export async function serviceFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'pegroom-'));
  if (UNPRIVILEGED.uid !== undefined) await chown(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  return folder;
}

interface Recipe {
  readonly program: string;
  readonly args: readonly string[];
  readonly ready: RegExp;
  readonly tryAgain?: RegExp;
  readonly stopSignal?: NodeJS.Signals;
}

/** A real server as a child process. Its port and its folder outlast its restarts. */
export class Service {
  /** All that it has printed. */
  output = '';
  readonly port: number;
  readonly folder: string;
  closed: Promise<unknown> | undefined;
  readonly #recipe: Recipe;
  #child: ChildProcess | undefined;

  constructor({ port, folder, ...recipe }: Recipe & Pick<Service, 'port' | 'folder'>) {
    this.port = port;
    this.folder = folder;
    this.#recipe = recipe;
  }

  /** Resolves once it takes connections. */
  async start(): Promise<this> {
    const { program, args, ready, tryAgain } = this.#recipe;
    const env = { PATH: process.env.PATH, LC_ALL: 'C' };
    const child = spawn(findProgram(program), args, { ...UNPRIVILEGED, cwd: this.folder, env });
    const killAtExit = () => this.#signalAll('SIGKILL');
    process.once('exit', killAtExit);
    this.#child = child;
    this.closed = once(child, 'close').finally(() => process.off('exit', killAtExit));
    const from = this.output.length;
    const isReady = new Promise((resolve) => {
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => {
          this.output += text;
          if (ready.test(this.output.slice(from))) resolve(true);
        });
    });
    if (await Promise.race([isReady, this.closed.then(() => false)])) return this;
    if (tryAgain?.test(this.output.slice(from))) return this.start();
    throw new Error(`${program} did not start:\n${this.output.slice(from)}`);
  }

  /** As an operator would. */
  async stop() {
    this.thaw();
    this.#child?.kill(this.#recipe.stopSignal ?? 'SIGTERM');
    await this.closed;
  }

  /** As a crash would. */
  async kill() {
    this.#signalAll('SIGKILL');
    await this.closed;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** It keeps its connections open and answers nothing, as a hung machine does, until it thaws. */
  freeze() {
    this.#signalAll('SIGSTOP');
  }

  thaw() {
    this.#signalAll('SIGCONT');
  }

  /** Stops it, and deletes its folder. */
  async destroy() {
    await this.stop();
    await rm(this.folder, { recursive: true, force: true });
  }

  /** Its own, then its children's. PostgreSQL's leave its process group, so they are found by their parent. */
  pids(): number[] {
    const own = String(this.#child?.pid);
    const { stdout } = spawnSync('pgrep', ['-P', own], { encoding: 'utf8' });
    return [own, ...(stdout.match(/\d+/g) ?? [])].map(Number);
  }

  #signalAll(signal: NodeJS.Signals) {
    // Held still, so that it starts no child meanwhile.
    if (!this.#child?.kill('SIGSTOP')) return;
    for (const pid of this.pids().slice(1)) process.kill(pid, signal);
    this.#child.kill(signal);
  }
}
