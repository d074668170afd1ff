import { Server } from 'socket.io';
import { Store } from '../store/store.ts';
import { testServer, testServices } from './test-server.ts';

/** A bus inside the process. It keeps all that was said, and says nothing while `isDown`. */
function testBus() {
  const members = new Set();
  const bus = { said: [], isDown: false };
  class Member extends new Server().adapter() {
    init() {
      members.add(this);
    }

    close() {
      members.delete(this);
    }

    serverSideEmit(packet) {
      const text = JSON.stringify(packet);
      bus.said.push(text);
      if (bus.isDown) return;
      for (const other of members)
        if (other !== this) queueMicrotask(() => other.nsp._onServerSideEmit(JSON.parse(text)));
    }
  }
  return Object.assign(bus, { adapter: Member });
}

/** Two nodes on one store, whose time passes only when the test says so. */
export async function twoNodes(overrides = {}) {
  const { db } = await testServices();
  const [bus, time] = [testBus(), { now: 1_000_000 }];
  const start = () => testServer({ store: new Store(db), adapter: bus.adapter, now: () => time.now, ...overrides });
  const [one, other] = [await start(), await start()];
  async function pass(seconds, nodes = [one, other]) {
    for (let second = 0; second < seconds; second++) {
      time.now += 1000;
      await Promise.all(nodes.map((node) => node.tick()));
    }
  }
  return { one, other, bus, time, pass };
}
