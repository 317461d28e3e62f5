import type { FloatImage } from '../../scene/images';
import { allowsRuns } from './rgbe';

/** Appends one channel of a line as runs and stretches of literal bytes, and returns the new end. */
function writeRuns(values: Uint8Array, out: Uint8Array, start: number): number {
  const runAt = (x: number): number => {
    let run = 1;
    while (run < 127 && values[x + run] === values[x]) run++;
    return run;
  };
  let at = start;
  for (let x = 0; x < values.length; ) {
    let count = runAt(x);
    if (count > 3) {
      out.set([128 + count, values[x]], at);
      at += 2;
    } else {
      while (count < 128 && x + count < values.length && runAt(x + count) <= 3) count++;
      out[at] = count;
      out.set(values.subarray(x, x + count), at + 1);
      at += count + 1;
    }
    x += count;
  }
  return at;
}

/** Encodes RGB with eight bits of precision in the brightest channel. Alpha is left out. */
export function encodeHdr({ width, height, channels, data }: FloatImage): Uint8Array {
  const header = new TextEncoder().encode(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`);
  const out = new Uint8Array(header.length + height * (4 * (width + Math.ceil(width / 64)) + 8));
  out.set(header);
  let at = header.length;
  const planes = new Uint8Array(4 * width);
  const scales = new Float64Array(256).map((_, exponent) => exponent && 2 ** (136 - exponent));
  const [color, peak] = [new Float64Array(3), new Float32Array(1)];
  const peakBits = new Uint32Array(peak.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let c = 0; c < 3; c++)
        color[c] = Math.min(Math.max(data[(y * width + x) * channels + (channels < 3 ? 0 : c)] || 0, 0), 1e38);
      // The small factor keeps a value that rounds up from reaching 256.
      peak[0] = Math.max(color[0], color[1], color[2]) * (256 / 255.49);
      const exponent = peak[0] < 1e-37 ? 0 : (peakBits[0] >> 23) + 2;
      for (let c = 0; c < 4; c++) {
        planes[allowsRuns(width) ? c * width + x : 4 * x + c] =
          c < 3 ? Math.round(color[c] * scales[exponent]) : exponent;
      }
    }
    if (allowsRuns(width)) {
      out.set([2, 2, width >> 8, width & 255], at);
      at += 4;
      for (let c = 0; c < 4; c++) at = writeRuns(planes.subarray(c * width, (c + 1) * width), out, at);
    } else {
      out.set(planes, at);
      at += planes.length;
    }
  }
  return out.slice(0, at);
}
