import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/src/**/*.test.ts'],
    exclude: ['**/*.services.test.ts'],
    setupFiles: ['./vitest.setup.ts'],
    // Only a guard against hangs: no test passes or fails by its speed.
    testTimeout: 60_000,
    reporters: ['default', ['json', { outputFile: 'reports/unit.json' }]],
  },
});
