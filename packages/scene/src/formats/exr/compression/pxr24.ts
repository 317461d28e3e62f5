// PXR24 drops a float's last byte, stores each row as steps from sample to sample with the most significant bytes
// first, and deflates the result.

import { type Block, type BlockChannel, byteLengthOf, forEachRow, interleavedPlanes, type Planes } from '../block';
import { viewOf } from '../cursor';
import { inflate } from './zip';

const storedSize = ({ channel, size }: BlockChannel): number => (channel.type === 'float' ? 3 : size);

function sumHalves(steps: Uint8Array, from: number, width: number, out: DataView, to: number): void {
  for (let x = 0, sample = 0; x < width; x++) {
    sample = (sample + (steps[from + x] << 8) + steps[from + width + x]) & 0xffff;
    out.setUint16(to + 2 * x, sample, true);
  }
}

function sumFloats(steps: Uint8Array, from: number, width: number, out: DataView, to: number): void {
  for (let x = 0, sample = 0; x < width; x++) {
    const at = from + x;
    sample = (sample + ((steps[at] << 24) | (steps[at + width] << 16) | (steps[at + 2 * width] << 8))) | 0;
    out.setInt32(to + 4 * x, sample, true);
  }
}

export function decodePxr24(bytes: Uint8Array, block: Block): Planes {
  const steps = inflate(
    bytes,
    block.channels.reduce((sum, channel) => sum + channel.width * channel.height * storedSize(channel), 0),
  );
  const samples = new Uint8Array(byteLengthOf(block.channels));
  const view = viewOf(samples);
  let [from, to] = [0, 0];
  forEachRow(block, (channel) => {
    const { width, size, wanted } = channel;
    if (wanted) (size === 2 ? sumHalves : sumFloats)(steps, from, width, view, to);
    from += width * storedSize(channel);
    to += width * size;
  });
  return interleavedPlanes(samples, block);
}
