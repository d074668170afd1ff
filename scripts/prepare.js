// npm runs this when it installs Pegroom from a git URL, and there is no `dist` yet. So does pnpm, after each of
// the workspace's own installs, where building is left to the script that asked for the install.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  const pnpm = 'npx -y pnpm@10.34.10';
  execSync(`${pnpm} install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false`, {
    stdio: ['ignore', 2, 2],
  });
  execSync(`${pnpm} run do:build`, { stdio: ['ignore', 2, 2] });
}
