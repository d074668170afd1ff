import { defineConfig } from 'vite';

const PEERS = ['ws', 'socket-io', 'colyseus', 'boardgame-io'];
const entries = PEERS.flatMap((peer) => [`${peer}/server`, `${peer}/client`]);

export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'node_modules/.bench',
    rolldownOptions: { input: Object.fromEntries(entries.map((entry) => [entry, `${entry}.ts`])) },
  },
});
