// ZIP and RLE, which compress the same filtered bytes.

import { unzlibSync } from 'fflate';
import { platform } from '#platform';
import { type Block, byteLengthOf, interleavedPlanes, type Planes } from '../block';
import { damaged } from '../cursor';

/** The bytes of a zlib stream, which must number `size`. */
export function inflate(bytes: Uint8Array, size: number): Uint8Array {
  let inflated: Uint8Array;
  try {
    // The spare byte shows up a stream that is too long.
    inflated = platform.inflate?.(bytes, size + 1) ?? unzlibSync(bytes, { out: new Uint8Array(size + 1) });
  } catch (cause) {
    throw damaged('a block cannot be inflated', cause);
  }
  if (inflated.length !== size) throw damaged('a block inflates to the wrong length');
  return inflated;
}

/** A signed count n is followed by one byte that stands n + 1 times or, if n is negative, by −n bytes. */
export function expandRuns(bytes: Uint8Array, size: number): Uint8Array {
  const out = new Uint8Array(size);
  let [from, to] = [0, 0];
  while (from < bytes.length && to < size) {
    const count = (bytes[from++] << 24) >> 24;
    if (count < 0) for (const end = to - count; to < end; ) out[to++] = bytes[from++];
    else for (const end = to + count + 1, value = bytes[from++]; to < end; ) out[to++] = value;
  }
  if (from !== bytes.length || to !== size) throw damaged('the runs of a block do not fill it');
  return out;
}

/** Low bytes come before high ones, and each is stored as 128 plus the step from the one before. */
export function unfilter(filtered: Uint8Array): Uint16Array {
  const count = filtered.length >> 1;
  const words = new Uint16Array(count);
  // Both halves are summed at once. The high bytes then lack the last low one, which a second pass adds.
  let [low, high] = [128, 0];
  for (let i = 0; i < count; i++) {
    low = (low + filtered[i] + 128) & 255;
    high = (high + filtered[count + i] + 128) & 255;
    words[i] = low | (high << 8);
  }
  for (let i = 0; i < count; i++) words[i] += low << 8;
  return words;
}

export function decodeZip(bytes: Uint8Array, block: Block): Planes {
  return interleavedPlanes(new Uint8Array(unfilter(inflate(bytes, byteLengthOf(block.channels))).buffer), block);
}

export function decodeRle(bytes: Uint8Array, block: Block): Planes {
  return interleavedPlanes(new Uint8Array(unfilter(expandRuns(bytes, byteLengthOf(block.channels))).buffer), block);
}
