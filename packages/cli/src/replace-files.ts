// Writes beside each file and then renames over them all, so that they are either as they were or whole.
// write-file-atomic is not used because it takes a short write, which is how a disk fills, for success.

import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pollSignals, withCleanUp } from './signals';

export interface Replacement {
  /** The file to replace, as a path with no links in it. */
  target: string;
  bytes: Uint8Array;
  /** Throws the error for a failure to write it. */
  fail(cause: NodeJS.ErrnoException): never;
}

/** Signals are polled after each slice, so even a slow disk does not hold up Ctrl-C for long. */
const SLICE_BYTES = 2 ** 23;

/** Only root may give a file away, and only a member may give it to a group. Without that right it is the writer's. */
function chownIfAllowed(file: number, owner: number, group: number): void {
  try {
    fchownSync(file, owner, group);
  } catch (error) {
    if (!/^(EPERM|EINVAL|ENOTSUP)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** Only what differs is set, as disks that keep no owners or modes refuse to set them. */
function copyPermissions(file: number, { uid, gid, mode }: Stats): void {
  const made = fstatSync(file);
  if (made.gid !== gid) chownIfAllowed(file, -1, gid);
  if (made.uid !== uid) chownIfAllowed(file, uid, -1);
  if (made.mode !== mode) fchmodSync(file, mode & 0o7777);
}

async function writeTemporary({ target, bytes }: Replacement, temporary: string): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const earlier = statSync(target, { throwIfNoEntry: false });
  const file = openSync(temporary, 'wx', earlier && earlier.mode & 0o777);
  try {
    if (earlier) copyPermissions(file, earlier);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      writeFileSync(file, bytes.subarray(at, at + SLICE_BYTES));
      await pollSignals();
    }
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

export function replaceFiles(files: Replacement[]): Promise<void> {
  const temporaries = files.map(({ target }) => join(dirname(target), `.${randomUUID()}.part`));
  const removeTemporaries = (): void => {
    for (const temporary of temporaries) rmSync(temporary, { force: true });
  };
  return withCleanUp(removeTemporaries, async () => {
    for (const [index, file] of files.entries()) await writeTemporary(file, temporaries[index]).catch(file.fail);
    await pollSignals();
    for (const [index, { target, fail }] of files.entries()) {
      try {
        renameSync(temporaries[index], target);
      } catch (cause) {
        fail(cause as NodeJS.ErrnoException);
      }
    }
  });
}
