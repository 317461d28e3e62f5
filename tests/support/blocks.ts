import { luminance } from '@lambent/math';

interface Picture {
  width: number;
  height: number;
  /** Linear RGBA. */
  data: Float32Array;
}

/** How many stops apart two pictures are over blocks of 8 × 8 pixels: at the median, and at the 95th percentile. */
export function stopsApart(a: Picture, b: Picture): { median: number; high: number } {
  const { width, height } = a;
  const stops: number[] = [];
  for (let top = 0; top + 8 <= height; top += 8) {
    for (let left = 0; left + 8 <= width; left += 8) {
      const [first, second] = [a, b].map(({ data }) => {
        let sum = 1e-9;
        for (let i = 0; i < 64; i++) sum += luminance(data.subarray(4 * ((top + (i >> 3)) * width + left + (i & 7))));
        return sum;
      });
      stops.push(Math.abs(Math.log2(first / second)));
    }
  }
  stops.sort((x, y) => x - y);
  return { median: stops[stops.length >> 1], high: stops[Math.floor(0.95 * stops.length)] };
}
