// Everything that the commands print.

import { AccessError } from '@lambent/scene';

/** A farm's URL that is typed in the wrong place is quoted as a file or a flag, so what it has before its host is hidden. */
const SECRETS = process.argv.flatMap((word) => word.match(/(?<=rediss?:\/+)[^/].*@/is) ?? []);
const withoutPassword = (text: string): string =>
  SECRETS.reduce((rest, secret) => rest.replaceAll(secret, '***@'), text);

/** Names from files may hold control codes or direction overrides, which a terminal would obey. */
function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printResult(text: string): void {
  console.log(printable(withoutPassword(text)));
}

export function printJson(value: object): void {
  console.log(printable(JSON.stringify(value, (_, item) => (typeof item === 'string' ? withoutPassword(item) : item))));
}

export function printNote(message: string): void {
  console.error(printable(withoutPassword(message)));
}

/** Prints an error, and returns its message. */
export function reportFailure(error: unknown, json: boolean): string {
  const cause = (error instanceof Error ? error.message : String(error))
    .replace(/^error: /, '')
    .replace(/\n(?=\(Did you)/, ' ');
  const message =
    error instanceof AccessError ? `${cause} If you trust the file, pass that folder to --allow-dir.` : cause;
  if (json) printJson({ error: message });
  printNote(`lambent: ${message}`);
  return message;
}

/** A result that cannot be printed is a failure, unless its reader has left, as `head` does. A lost note is not. */
export function watchStreams(): void {
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    process.exitCode = 1;
    printNote(`lambent: the result cannot be printed to standard output (${message}).`);
  });
  process.stderr.on('error', () => {});
}

export interface Progress {
  update(fraction: number): void;
  stop(): void;
}

/** A bar on stderr that appears once work has taken a second. There is none unless stderr is a terminal. */
export async function createProgress(): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const start = performance.now();
  // It is CommonJS, so its chunk of the bundle has only a default export.
  const { SingleBar } = (await import('cli-progress')).default;
  const bar = new SingleBar({
    format: '{bar} {percentage}%, {eta_formatted} left',
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 200,
  });
  return {
    update(fraction) {
      if (bar.isActive) bar.update(fraction);
      else if (performance.now() - start > 1000) bar.start(1, fraction);
    },
    stop: () => bar.stop(),
  };
}
