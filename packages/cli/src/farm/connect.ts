// The --farm flag, and the package behind it, which only those who use a farm install.

import { hostname } from 'node:os';
import type { FarmClient } from '@lambent/farm';
import { type Command, Option } from 'commander';
import { withCleanUp } from '../signals';

/** A URL, or true for the one in the environment. */
export type FarmFlag = string | true;

/** Other users of a machine can read a command's arguments, and not its environment. */
export const URL_VARIABLE = 'LAMBENT_FARM';

export function farmOption(purpose = 'spread the work over the workers of'): Option {
  return new Option('--farm [url]', `${purpose} this Redis server (default: the URL in ${URL_VARIABLE})`);
}

export function farmUrl(flag: FarmFlag): string {
  const url = flag === true ? process.env[URL_VARIABLE] : flag;
  if (url) return url;
  throw new Error(`--farm needs a URL such as redis://host:6379, after it or in ${URL_VARIABLE}.`);
}

export async function loadFarmPackage(): Promise<typeof import('@lambent/farm')> {
  try {
    return await import('@lambent/farm');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new Error('--farm needs the package @lambent/farm. Install it where this command is installed.', { cause });
  }
}

/** Runs a command's work on a farm. Unless that finishes, what the workers have done is kept for the same command. */
export async function withFarm<Result>(
  flag: FarmFlag,
  command: Command,
  { note, warn }: Record<'note' | 'warn', (message: string) => void>,
  work: (farm: FarmClient) => Promise<Result>,
): Promise<Result> {
  const { connectFarm } = await loadFarmPackage();
  const name = JSON.stringify([hostname(), process.cwd(), command.name(), command.args, command.opts().output]);
  const farm = await connectFarm(farmUrl(flag), { name, onNote: note, onWarning: warn });
  return withCleanUp(farm.cancel, async () => {
    const result = await work(farm);
    await farm.close();
    return result;
  });
}
