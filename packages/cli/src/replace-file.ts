import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Writes beside a file and then renames over it, so that it is either as it was or whole. write-file-atomic is not
 * used because it takes a short write, which is how a disk fills, for success.
 */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const earlier = existsSync(path) ? realpathSync(path) : undefined;
  const target = earlier ?? path;
  const temporary = join(dirname(target), `.${randomUUID()}.part`);
  // With a listener, Ctrl-C cannot end the process between these steps and leave the temporary file behind.
  const finishFirst = (): void => {};
  process.on('SIGINT', finishFirst);
  try {
    writeFileSync(temporary, bytes, { flag: 'wx', flush: true, mode: earlier && statSync(earlier).mode });
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
    process.off('SIGINT', finishFirst);
  }
}
