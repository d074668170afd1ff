import { defineConfig } from 'vite';

// Bundled as the product is, because a test runner's module wrappers would distort hot loops.
export default defineConfig({
  ssr: { noExternal: [/^@pegroom\//, '@lit/localize'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'node_modules/.bench',
    rolldownOptions: { input: ['bench/run.ts', 'bench/live/probe.ts'] },
  },
});
