import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SCHOOL_HOST } from './chromium.ts';

export { SCHOOL_HOST };

/** Resolves with the port once a starting server has printed its address. */
export function portOf(child) {
  return new Promise((resolve, reject) => {
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const port = /http:\/\/127\.0\.0\.1:(\d+)\s/.exec(output)?.[1];
      if (port) resolve(Number(port));
    });
    child.once('exit', (code) => reject(new Error(`The server exited with ${code}.\n${output}`)));
  });
}

/** The built command, as a process of its own. */
export class ServerProcess {
  port = 0;
  /** Closed along with it. */
  clients = [];

  get url() {
    return `http://${SCHOOL_HOST}:${this.port}`;
  }

  /** `laterByMs` sets the server's clock ahead, as if it had been down for that long. */
  async start(laterByMs = 0) {
    this.data ??= await mkdtemp(join(tmpdir(), 'pegroom-'));
    const args = ['dist/pegroom.js', '--host', '127.0.0.1', '--port', String(this.port), '--data', this.data];
    this.child = spawn(
      process.execPath,
      ['--import', new URL(`skip-time.js?ms=${laterByMs}`, import.meta.url).href, ...args],
      { stdio: ['ignore', 'pipe', 'inherit'] },
    );
    this.port = await portOf(this.child);
  }

  skipMinute() {
    this.child.kill('SIGUSR2');
  }

  async kill() {
    if (this.child.kill('SIGKILL')) await once(this.child, 'exit');
  }

  /** Kills it, and deletes every room. */
  async destroy() {
    for (const client of this.clients.splice(0)) client.close();
    await this.kill();
    await rm(this.data, { recursive: true, force: true });
  }
}
