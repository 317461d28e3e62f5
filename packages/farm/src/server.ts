// The Redis server that a farm meets on: its URL, connections to it, and its errors in the user's terms.

import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';

/** The farm as a whole cannot do the work. No message holds a password. */
export class FarmError extends Error {
  override name = 'FarmError';
}

const CONNECT_MS = 4000;
const RECONNECT_MS = 500;
const DISCONNECT_MS = 200;

/** The URL is never quoted, as it may hold a password. */
const BAD_URL =
  "The farm's URL must look like redis://user:password@host:6379/0, or rediss:// for TLS. Only the host is needed. Percent-encode any / ? # or % in the password.";

const CAUSES: [RegExp, string][] = [
  [/ECONNREFUSED/, 'nothing answers there. Start Redis, or check the host and the port.'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no host of that name.'],
  [
    /ETIMEDOUT|ECONNRESET|Connection is closed/,
    'it does not answer. Check the host, the port, and whether it wants redis:// or rediss://.',
  ],
  [/^NOAUTH/, 'it wants a password. Put that in the URL, as redis://:password@host.'],
  [/^WRONGPASS/, 'it refuses the user or the password.'],
  [/\bOOM\b/, 'its memory is full. Raise its maxmemory, or send less work at once.'],
  [
    /self.signed|unable to (get|verify)/,
    'its certificate is not trusted. Name the authority that signed it in NODE_EXTRA_CA_CERTS.',
  ],
];

function optionsOf(url: URL): RedisOptions {
  const database = url.pathname.match(/^\/?(\d*)$/)?.[1];
  if (!/^rediss?:$/.test(url.protocol) || !url.hostname || database === undefined || url.search || url.hash)
    throw new TypeError(BAD_URL);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    host,
    port: Number(url.port || 6379),
    db: Number(database),
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
  };
}

export class Server {
  /** Its URL with no user or password. */
  readonly name: string;
  readonly database: number;
  private readonly options: RedisOptions;
  private readonly connections: Redis[] = [];

  constructor(text: string) {
    try {
      const url = new URL(text);
      this.options = optionsOf(url);
      this.name = `${url.protocol}//${url.host}${url.pathname}`;
    } catch {
      throw new FarmError(BAD_URL);
    }
    this.database = this.options.db ?? 0;
  }

  /** Fails within seconds if Redis is not there. Once it is open, a connection holds its commands while Redis is away. */
  async connect(): Promise<Redis> {
    const redis = new Redis({
      ...this.options,
      maxRetriesPerRequest: null,
      disconnectTimeout: DISCONNECT_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    this.connections.push(redis);
    let timer: NodeJS.Timeout | undefined;
    try {
      await new Promise((resolve, reject) => {
        // The listener for errors stays, as ioredis prints those that nothing hears.
        redis.once('ready', resolve).on('error', reject);
        timer = setTimeout(reject, CONNECT_MS, new Error('ETIMEDOUT')).unref();
      });
      return redis;
    } catch (cause) {
      throw this.explain(cause as Error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** The error has no `cause`, as one from ioredis holds the arguments of its command, which may be the password. */
  explain({ message, code }: Error & { code?: string }): FarmError {
    const { password } = this.options;
    const known = CAUSES.find(([pattern]) => pattern.test(message) || pattern.test(code ?? ''));
    return new FarmError(
      `Redis at ${this.name}: ${known?.[1] ?? (password ? message.replaceAll(password, '***') : message)}`,
    );
  }

  disconnect(): void {
    for (const redis of this.connections) redis.disconnect();
  }
}
