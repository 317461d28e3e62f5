// Lets a reader refuse a file by its size or its first bytes, without reading it whole.

import { InputError } from './errors';

/** What a reader can tell of a file without reading it all. */
export interface FileKind {
  maxBytes?: number;
  /** A sentence that tells the user what to do about a file that is too large. */
  remedy?: string;
  /** Throws if a file that starts so cannot be used. It gets the first `START_BYTES`, or all of a shorter file. */
  checkStart?(start: Uint8Array): void | Promise<void>;
}

export const START_BYTES = 65536;
/** Neither Node nor browsers read more into one buffer. */
const MAX_FILE_BYTES = 2 ** 31 - 1;

export function checkFileSize(size: number, { maxBytes = MAX_FILE_BYTES, remedy }: FileKind): void {
  if (size <= maxBytes) return;
  const limit = maxBytes > 2 ** 30 ? `${Math.round(maxBytes / 2 ** 30)} GB` : `${maxBytes / 2 ** 20} MB`;
  throw new InputError(`it is larger than the limit of ${limit} (${maxBytes} bytes).${remedy ? ` ${remedy}` : ''}`);
}
