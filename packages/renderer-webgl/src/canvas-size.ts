import { overrideStyle } from './inline-style';

const SIDES = ['width', 'height'] as const;
type Size = Record<(typeof SIDES)[number], number>;

/** Measures a canvas in CSS pixels, inside its padding. One that is hidden or not in the page measures 0. */
function sizeOnPage(canvas: HTMLCanvasElement): Size {
  const { clientWidth, clientHeight } = canvas;
  if (clientWidth === 0 || clientHeight === 0) return { width: 0, height: 0 };
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(canvas);
  return {
    width: clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight),
    height: clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom),
  };
}

/** Matches a canvas's pixels to its size on the page. */
export class CanvasSizer {
  /** The size in pixels that the caller last gave the canvas. */
  private readonly requested: Size = { width: 0, height: 0 };
  /** The size in pixels that the last fit left. */
  private readonly fitted: Size = { width: -1, height: -1 };
  private unpin?: () => void;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  fit(pixelRatio: number = devicePixelRatio): void {
    const { canvas, fitted } = this;
    if (SIDES.some((side) => canvas[side] !== fitted[side])) this.release();
    const before = sizeOnPage(canvas);
    if (this.resize(before, pixelRatio) && !this.unpin) {
      // With no size from a style, a canvas grows on the page with its pixels, and would do so at every frame.
      const after = sizeOnPage(canvas);
      if (SIDES.some((side) => Math.abs(after[side] - before[side]) > 1)) {
        this.pin();
        this.resize(sizeOnPage(canvas), pixelRatio);
      }
    }
    for (const side of SIDES) fitted[side] = canvas[side];
  }

  /** Takes our style off. A canvas that needed one gets the caller's pixels back, and so keeps its size on the page. */
  release(): void {
    const { canvas, requested, fitted } = this;
    for (const side of SIDES) {
      if (canvas[side] !== fitted[side]) requested[side] = canvas[side];
      else if (this.unpin) canvas[side] = requested[side];
    }
    this.unpin?.();
    this.unpin = undefined;
  }

  private resize(size: Size, pixelRatio: number): boolean {
    const { canvas } = this;
    const width = Math.round(size.width * pixelRatio);
    const height = Math.round(size.height * pixelRatio);
    if (!(width > 0 && height > 0) || (width === canvas.width && height === canvas.height)) return false;
    Object.assign(canvas, { width, height });
    return true;
  }

  /** Fixes its intrinsic size, which leaves the page's rules in charge. Safari before 17 gets a width and height. */
  private pin(): void {
    const [width, height] = SIDES.map((side) => `${this.requested[side]}px`);
    const natural = { contain: 'size', 'contain-intrinsic-size': `${width} ${height}` };
    this.unpin = overrideStyle(
      this.canvas,
      CSS.supports('contain-intrinsic-size', width) ? natural : { width, height },
    );
  }
}
