/** How far inside its triangle a sample stays, in texels, so that it is not on the line where a wall meets a floor. */
const INSET = 0.1;

/** One triangle at a time as it lies in the atlas, and a point on it. */
export class FlatTriangle {
  /** The point, as the weight of each corner. */
  readonly weights = new Float64Array(3);
  /** The corners, listed twice so that an index need not wrap, and the edge across from each. */
  private readonly x = new Float64Array(6);
  private readonly y = new Float64Array(6);
  private readonly run = new Float64Array(3);
  private readonly rise = new Float64Array(3);
  /** The weight that a point has when it is INSET from the edge across. */
  private readonly floors = new Float64Array(3);
  private area = 0.5;

  set(corners: Float32Array, triangle: number): void {
    const { x, y, run, rise, floors } = this;
    for (let i = 0; i < 3; i++) {
      x[i] = x[i + 3] = corners[6 * triangle + 2 * i];
      y[i] = y[i + 3] = corners[6 * triangle + 2 * i + 1];
    }
    this.area = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
    for (let i = 0; i < 3; i++) {
      run[i] = x[i + 2] - x[i + 1];
      rise[i] = y[i + 2] - y[i + 1];
      floors[i] = (INSET * Math.sqrt(run[i] * run[i] + rise[i] * rise[i])) / Math.abs(this.area);
    }
  }

  /** Puts the point as near a texel's centre as it can be, and returns the squared distance that is left. */
  moveTo(column: number, row: number): number {
    const { x, y, run, rise, weights } = this;
    for (let i = 0; i < 3; i++) weights[i] = (run[i] * (row - y[i + 1]) - rise[i] * (column - x[i + 1])) / this.area;
    if (this.area !== 0 && weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0) return 0;
    let nearest = Infinity;
    for (let i = 0; i < 3; i++) {
      const across = column - x[i + 1];
      const down = row - y[i + 1];
      const t = Math.min(
        Math.max((across * run[i] + down * rise[i]) / (run[i] * run[i] + rise[i] * rise[i]) || 0, 0),
        1,
      );
      const distanceSq = (t * run[i] - across) ** 2 + (t * rise[i] - down) ** 2;
      if (distanceSq >= nearest) continue;
      nearest = distanceSq;
      weights[i] = 0;
      weights[(i + 1) % 3] = 1 - t;
      weights[(i + 2) % 3] = t;
    }
    return nearest;
  }

  /** Moves the point off the edges. It never slides along a sliver, which would take it to another texel. */
  inset(): void {
    const { run, rise, weights, floors } = this;
    if (weights[0] >= floors[0] && weights[1] >= floors[1] && weights[2] >= floors[2]) return;
    // A short step towards the middle leaves a corner, from which no step at right angles to an edge would stay inside.
    const awayX = (weights[1] - 1 / 3) * run[2] - (weights[2] - 1 / 3) * run[1];
    const awayY = (weights[1] - 1 / 3) * rise[2] - (weights[2] - 1 / 3) * rise[1];
    const share = Math.min(INSET / Math.sqrt(awayX * awayX + awayY * awayY), 1);
    for (let i = 0; i < 3; i++) weights[i] += share * (1 / 3 - weights[i]);
    for (let i = 0; i < 3 && this.area !== 0; i++) {
      let step = floors[i] - weights[i];
      if (step <= 0) continue;
      // How fast each other weight changes for a step at right angles to this edge.
      const next = (i + 1) % 3;
      const last = (i + 2) % 3;
      const nextRate = (run[i] * run[next] + rise[i] * rise[next]) / (run[i] * run[i] + rise[i] * rise[i]);
      const lastRate = -1 - nextRate;
      if (nextRate < 0) step = Math.min(step, weights[next] / (-2 * nextRate));
      if (lastRate < 0) step = Math.min(step, weights[last] / (-2 * lastRate));
      weights[i] += step;
      weights[next] += step * nextRate;
      weights[last] += step * lastRate;
    }
  }
}
