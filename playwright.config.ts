import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { SCHOOL_HOST } from './e2e/support/server.ts';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'reports/e2e',
  workers: 1,
  forbidOnly: true,
  // Only guards against hangs: no test passes or fails by its speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: [['list'], ['json', { outputFile: 'reports/e2e.json' }]],
  projects: [
    { name: 'browser', testMatch: '*.spec.ts' },
    { name: 'screenshots', testMatch: 'screenshots.ts' },
  ],
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath,
      args: [
        `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`,
        '--no-proxy-server',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
});
