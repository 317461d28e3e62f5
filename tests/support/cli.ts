import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { repository } from './files';

export const CLI = join(repository, 'packages/cli/dist/lambent.js');

export function lambent(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args.map(String)], { encoding: 'utf8' });
  return { status, stdout, stderr };
}
