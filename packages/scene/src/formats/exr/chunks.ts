// Finds the scanline blocks or tiles of a part at its full resolution, which come first in its table of offsets.
// The table is in order of position whatever the order of the lines, and mip and rip levels follow them.

import { Cursor, damaged } from './cursor';
import type { Part, Rectangle } from './header';

/** A block as it is stored. Its position is counted from the corner of the data window. */
export interface Chunk extends Rectangle {
  bytes: Uint8Array;
}

export function* readChunks(file: Uint8Array, part: Part, linesPerBlock: number): Generator<Chunk> {
  const { dataWindow, tile, partNumber } = part;
  const { width, height } = tile ?? { width: dataWindow.width, height: linesPerBlock };
  if (width < 1 || height < 1) throw damaged('its tiles have no size');
  const table = new Cursor(file, 'its table of blocks', part.tableOffset);
  const chunk = new Cursor(file, 'a block');
  for (let y = 0; y < dataWindow.height; y += height) {
    for (let x = 0; x < dataWindow.width; x += width) {
      chunk.at = table.uint64();
      const position = tile ? [x / width, y / height, 0, 0] : [dataWindow.y + y];
      const expected = partNumber === undefined ? position : [partNumber, ...position];
      if (!expected.every((field) => field === chunk.int32())) throw damaged('a block is missing or out of place');
      yield {
        x,
        y,
        width: Math.min(width, dataWindow.width - x),
        height: Math.min(height, dataWindow.height - y),
        bytes: chunk.bytes(chunk.int32()),
      };
    }
  }
}
