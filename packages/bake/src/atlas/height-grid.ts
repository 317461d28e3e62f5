import { eachSpan } from './raster';

/** Surface that is further than this many cells from the height noted there is a second layer. */
const LAYER_GAP = 2;

/** The heights of one chart above its plane, on a grid that wraps round. */
export class HeightGrid {
  private readonly side: number;
  private readonly heights: Float32Array;
  /** A cell holds a height only if it has the current stamp, so clearing costs nothing. */
  private readonly stamps: Uint32Array;
  private stamp = 0;
  /** The current triangle's corners in cells, and its plane. */
  private readonly corners = new Float64Array(6);
  private readonly plane = new Float64Array(3);
  /** The current triangle's spans, each a row and a first and last column. */
  private readonly spans: number[] = [];
  private spanEnd = 0;

  constructor(cells: number) {
    this.side = 2 ** Math.ceil(Math.log2(cells));
    this.heights = new Float32Array(this.side ** 2);
    this.stamps = new Uint32Array(this.side ** 2);
  }

  clear(): void {
    this.stamp++;
  }

  /** Notes a triangle, given as x, y and height for each corner, unless it would be a second layer anywhere. */
  tryToCover(points: Float64Array, cell: number): boolean {
    const { corners, plane } = this;
    for (let i = 0; i < 6; i++) corners[i] = points[i + (i >> 1)] / cell;
    const edge = (corner: number, c: number): number => points[3 * corner + c] - points[c];
    const area = edge(1, 0) * edge(2, 1) - edge(1, 1) * edge(2, 0);
    plane[0] = area && (edge(1, 2) * edge(2, 1) - edge(2, 2) * edge(1, 1)) / area;
    plane[1] = area && (edge(2, 2) * edge(1, 0) - edge(1, 2) * edge(2, 0)) / area;
    plane[2] = points[2] / cell - plane[0] * corners[0] - plane[1] * corners[1];
    this.spanEnd = 0;
    eachSpan(corners, 0, 0.5, this.addSpan);
    return this.visitCells(false) && this.visitCells(true);
  }

  private readonly addSpan = (row: number, first: number, last: number): void => {
    this.spans[this.spanEnd++] = row;
    this.spans[this.spanEnd++] = first;
    this.spans[this.spanEnd++] = last;
  };

  private visitCells(write: boolean): boolean {
    const { side, heights, stamps, stamp, plane, spans } = this;
    for (let i = 0; i < this.spanEnd; i += 3) {
      const row = spans[i];
      for (let column = spans[i + 1]; column <= spans[i + 2]; column++) {
        const at = (row & (side - 1)) * side + (column & (side - 1));
        const height = plane[0] * column + plane[1] * row + plane[2];
        if (write) {
          heights[at] = height;
          stamps[at] = stamp;
        } else if (stamps[at] === stamp && Math.abs(heights[at] - height) > LAYER_GAP) return false;
      }
    }
    return true;
  }
}
