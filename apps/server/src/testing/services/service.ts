import { spawn, spawnSync } from 'node:child_process';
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
export function findProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const debian = ['/usr/sbin', ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'))];
  const found = [...process.env.PATH.split(delimiter), ...debian].map((each) => join(each, name)).find(existsSync);
  if (!found) throw new Error(`These tests need ${name}. On Debian: apt install postgresql redis-server nginx`);
  return found;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function serviceFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'pegroom-'));
  if (UNPRIVILEGED.uid) await chown(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  return folder;
}

/** A real server as a child process. Its port and its folder outlast its restarts. */
export class Service {
  /** All that it has printed. */
  output = '';
  #recipe;
  #child;

  constructor({ port, folder, ...recipe }) {
    this.port = port;
    this.folder = folder;
    this.#recipe = recipe;
  }

  /** Resolves once it takes connections. */
  async start() {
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
    this.#child.kill(this.#recipe.stopSignal ?? 'SIGTERM');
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

  /** PostgreSQL's children leave its process group, so they are found by their parent, which is held still meanwhile. */
  #signalAll(signal) {
    if (!this.#child.kill('SIGSTOP')) return;
    const { stdout } = spawnSync('pgrep', ['-P', String(this.#child.pid)], { encoding: 'utf8' });
    for (const pid of stdout.match(/\d+/g) ?? []) process.kill(Number(pid), signal);
    this.#child.kill(signal);
  }
}
