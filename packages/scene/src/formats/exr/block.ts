// What a compression method is given, and what it gives back.

import { damaged, viewOf } from './cursor';
import type { Channel, PixelType } from './header';

/** A channel's samples in one scanline block or tile. */
export interface BlockChannel {
  channel: Channel;
  width: number;
  height: number;
  /** The bytes in one sample. */
  size: 2 | 4;
  /** A method may leave a channel that is not wanted out of its result. */
  wanted: boolean;
}

/** A block of scanlines or a tile, which is OpenEXR's unit of compression. */
export interface Block {
  /** Its first line, counted from the top of the data window. */
  top: number;
  height: number;
  channels: BlockChannel[];
}

/** Where each row of one channel's little-endian samples starts. */
export interface Plane {
  type: PixelType;
  view: DataView;
  rows: number[];
}

/** A plane for each of a block's channels, or undefined for one that is not wanted. */
export type Planes = (Plane | undefined)[];

export const byteLengthOf = (channels: BlockChannel[]): number =>
  channels.reduce((sum, { width, height, size }) => sum + width * height * size, 0);

/** Visits rows in the order of an uncompressed block: on each line, every channel that has samples there. */
export function forEachRow(
  { top, height, channels }: Block,
  visit: (channel: BlockChannel, index: number) => void,
): void {
  for (let y = top; y < top + height; y++) {
    for (let index = 0; index < channels.length; index++)
      if (y % channels[index].channel.ySampling === 0) visit(channels[index], index);
  }
}

/** The planes of an uncompressed block. */
export function interleavedPlanes(bytes: Uint8Array, block: Block): Planes {
  const view = viewOf(bytes);
  const planes = block.channels.map(({ channel }): Plane => ({ type: channel.type, view, rows: [] }));
  let at = 0;
  forEachRow(block, ({ width, size }, index) => {
    planes[index].rows.push(at);
    at += width * size;
  });
  if (at !== bytes.length) throw damaged('a block has the wrong length');
  return planes;
}

/** A plane whose rows are `stride` bytes apart. */
export function stridedPlane(type: PixelType, samples: ArrayBufferView, height: number, stride: number): Plane {
  const rows: number[] = [];
  for (let y = 0; y < height; y++) rows.push(y * stride);
  return { type, view: viewOf(samples), rows };
}

/** A plane that holds a channel's samples and nothing else. */
export function packedPlane({ channel, width, height, size }: BlockChannel, samples: ArrayBufferView): Plane {
  return stridedPlane(channel.type, samples, height, width * size);
}
