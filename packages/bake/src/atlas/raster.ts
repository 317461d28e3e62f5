/**
 * Calls `visit` with each row of texels whose centres lie within `reach` of a triangle, along both axes. A reach of 1
 * gives the texels that bilinear filtering reads. `points` has the corners' x and y from `at`, and texel i is centred on i.
 */
export function eachSpan(
  points: ArrayLike<number>,
  at: number,
  reach: number,
  visit: (row: number, first: number, last: number) => void,
): void {
  const top = Math.min(points[at + 1], points[at + 3], points[at + 5]);
  const bottom = Math.max(points[at + 1], points[at + 3], points[at + 5]);
  for (let row = Math.floor(top - reach) + 1; row < bottom + reach; row++) {
    let left = Infinity;
    let right = -Infinity;
    for (let edge = 0; edge < 6; edge += 2) {
      const x = points[at + edge];
      const y = points[at + edge + 1];
      const run = points[at + ((edge + 2) % 6)] - x;
      const rise = points[at + ((edge + 3) % 6)] - y;
      if (Math.max(y, y + rise) < row - reach || Math.min(y, y + rise) > row + reach) continue;
      const from = rise === 0 ? 0 : Math.min(Math.max((row - reach - y) / rise, 0), 1);
      const to = rise === 0 ? 1 : Math.min(Math.max((row + reach - y) / rise, 0), 1);
      left = Math.min(left, x + run * from, x + run * to);
      right = Math.max(right, x + run * from, x + run * to);
    }
    const first = Math.floor(left - reach) + 1;
    const last = Math.ceil(right + reach) - 1;
    if (first <= last) visit(row, first, last);
  }
}
