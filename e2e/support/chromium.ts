import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Mapped to 127.0.0.1 in the browser. Not being localhost, it gives pages no secure context, as on a school network. */
export const SCHOOL_HOST = 'pegroom.test';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`,
    '--no-proxy-server',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};
