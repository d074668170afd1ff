import { tidyBasePath } from './base-path.ts';
import { StartError } from './start-error.ts';

export interface ServerOptions {
  /** 3000 by default. 0 picks a free port. */
  readonly port?: number;
  /** Every interface by default. */
  readonly host?: string;
  /** The folder that holds the games. The user's data folder by default. */
  readonly data?: string;
  /** A `postgres://` address, to keep the games there and not in `data`. */
  readonly database?: string;
  /** A `redis://` address, for nodes to hear one another there and not through `database`. */
  readonly redis?: string;
  /** Serves everything under this path, such as `/games`. */
  readonly basePath?: string;
  /** The address that share links and QR codes carry. If it has no path, `basePath` is added. */
  readonly publicUrl?: string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. 0 by default. */
  readonly trustProxy?: number;
  /** Serves `/metrics` for Prometheus on this port. 0 picks a free one. */
  readonly metricsPort?: number;
  /** Deletes a room once nothing has happened in it for this long. By default, played games are kept for good. */
  readonly keepDays?: number;
  readonly rateLimits?: boolean;
}

/** `host` is only where metrics are served. */
export interface MountOptions extends Omit<ServerOptions, 'port'> {
  readonly basePath: string;
}

const OPTION_NAMES = Object.keys({
  port: true,
  host: true,
  data: true,
  database: true,
  redis: true,
  basePath: true,
  publicUrl: true,
  trustProxy: true,
  metricsPort: true,
  keepDays: true,
  rateLimits: true,
} satisfies Record<keyof ServerOptions, true>);

/** A warning for each option that does not exist, which plain JavaScript would let pass. It never quotes a value. */
export function unknownOptionWarnings(options: ServerOptions): string[] {
  const loosely = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
  return Object.keys(options)
    .filter((name) => !OPTION_NAMES.includes(name))
    .map((name) => {
      const meant = OPTION_NAMES.find((known) => loosely(known) === loosely(name));
      const hint = meant ? `Did you mean ${meant}?` : `The options are ${OPTION_NAMES.join(', ')}.`;
      return `The option ${JSON.stringify(name)} does not exist, and is ignored. ${hint}`;
    });
}

function tidyPublicUrl(text: string, basePath: string): string {
  if (!/^https?:\/\//i.test(text.trim()) || !URL.canParse(text)) {
    throw new StartError('--public-url is a whole address, such as https://games.example.org.');
  }
  const { origin, pathname } = new URL(text);
  return origin + (pathname.replace(/\/$/, '') || basePath);
}

function expectWhole(flag: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new StartError(`${flag} is a whole number from ${least} to ${most}.`);
}

/** Checks what it can before anything is opened. */
export function tidyOptions(options: ServerOptions): ServerOptions {
  if (options.redis !== undefined && options.database === undefined)
    throw new StartError('--redis only links nodes that share a database. Give --database too.');
  expectWhole('--trust-proxy', options.trustProxy, 0, 100);
  // 0 means "for ever" to some programs, and would mean "delete everything" here.
  expectWhole('--keep-days', options.keepDays, 1, 100_000);
  const basePath = tidyBasePath(options.basePath ?? '');
  return {
    ...options,
    basePath,
    publicUrl: options.publicUrl ? tidyPublicUrl(options.publicUrl, basePath) : undefined,
  };
}
