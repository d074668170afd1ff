import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { startProxy } from './proxy.ts';

/** The built command behind a proxy. It is started again whenever it ends, as a service manager would. */
export class Node {
  /** All that it has logged, in all its lives. */
  log = '';
  /** Lives that ended neither by a kill nor by refusing to start. */
  crashes = [];
  #child;
  #port: number | undefined;
  #isStopped = false;
  #living;

  static async start(args) {
    const node = new Node();
    node.proxy = await startProxy(() => node.#port);
    node.#living = node.#live(args);
    return node;
  }

  get isServing() {
    return this.#port !== undefined;
  }

  kill() {
    this.#port = undefined;
    this.#child.kill('SIGKILL');
  }

  /** The system refuses every write to a file, as on a disk that is full. */
  limitFiles(bytes: 0 | 'unlimited') {
    execFileSync('prlimit', ['--pid', String(this.#child.pid), `--fsize=${bytes}:`]);
  }

  async stop() {
    this.#isStopped = true;
    this.kill();
    this.proxy.close();
    await this.#living;
  }

  async #live(args) {
    const command = ['dist/pegroom.js', '--host', '127.0.0.1', '--port', '0', '--no-rate-limits', ...args];
    while (!this.#isStopped) {
      let [stdout, stderr] = ['', ''];
      const child = spawn(process.execPath, command, { env: {} });
      this.#child = child;
      child.stderr.on('data', (text) => (stderr += text));
      child.stdout.on('data', (text) => {
        stdout += text;
        const port = /127\.0\.0\.1:(\d+)\n/.exec(stdout)?.[1];
        if (port && !child.killed) this.#port = Number(port);
      });
      await once(child, 'close');
      this.#port = undefined;
      this.log += stderr;
      if (child.killed) continue;
      if (!/^error: Cannot use (the database|Redis)/.test(stderr)) this.crashes.push(stderr.slice(-2000));
      await pause(100);
    }
  }
}
