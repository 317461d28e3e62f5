// Pictures and plots on 2D canvases.

import { toDisplay } from '@lambent/bake';
import type { ReadonlyVec, Vec2, Vec3 } from '@lambent/math';

/** Each vector keeps its colour on every page, and each colour shows on both themes. */
export const VECTOR_COLORS = { light: '#e8890c', view: '#2f8fe0', mirror: '#d6409f', half: '#2fa35b' };
export const SERIES_COLORS = Object.values(VECTOR_COLORS);

/** Shows linear RGBA as sRGB, with no tone mapping. */
export function showRadiance(canvas: HTMLCanvasElement, width: number, height: number, radiance: Float32Array): void {
  Object.assign(canvas, { width, height });
  const { data } = toDisplay({ width, height, channels: 4, data: radiance }, { toneMap: 'none' });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
}

/** Shades each pixel in TypeScript. y runs from −1 up to 1. */
export function paint(canvas: HTMLCanvasElement, shade: (x: number, y: number) => ReadonlyVec | undefined): void {
  const [width, height] = [320, 240];
  const radiance = new Float32Array(4 * width * height).fill(1);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) + 0.5 - width / 2, height / 2 - Math.floor(pixel / width) - 0.5];
    radiance.set(shade((2 * x) / height, (2 * y) / height) ?? [0.02, 0.02, 0.025], 4 * pixel);
  }
  showRadiance(canvas, width, height, radiance);
}

/** Shades a ball that is seen along −Z. */
export function paintBall(canvas: HTMLCanvasElement, shade: (normal: Vec3) => ReadonlyVec): void {
  paint(canvas, (x, y) => {
    const [nx, ny] = [x / 0.85, y / 0.85];
    return nx * nx + ny * ny < 1 ? shade([nx, ny, Math.sqrt(1 - nx * nx - ny * ny)]) : undefined;
  });
}

/** A cleared canvas with axes of its own. */
export class Plot {
  private readonly context: CanvasRenderingContext2D;
  readonly textColor: string;
  private legendRows = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly xRange: Vec2,
    private readonly yRange: Vec2,
  ) {
    Object.assign(canvas, {
      width: canvas.clientWidth * devicePixelRatio,
      height: canvas.clientHeight * devicePixelRatio,
    });
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.textColor = getComputedStyle(canvas).color;
  }

  line(points: Vec2[], color: string, width = 2): void {
    const { context } = this;
    Object.assign(context, { strokeStyle: color, lineWidth: width }).beginPath();
    for (const point of points) context.lineTo(...this.toPixels(point));
    context.stroke();
  }

  /** Draws y = f(x) from 0 to `end`, and names it in the corner. */
  curve(name: string, color: string, f: (x: number) => number, end = 1): void {
    this.line(
      Array.from({ length: 401 }, (_, i) => [(end * i) / 400, Math.min(f((end * i) / 400), 1e3)]),
      color,
    );
    this.legend(name, color);
  }

  legend(name: string, color: string): void {
    Object.assign(this.context, { fillStyle: color, font: '600 13px sans-serif', textAlign: 'right' });
    this.context.fillText(name, this.canvas.clientWidth - 8, 18 + 17 * this.legendRows++);
  }

  label(text: string, point: Vec2, color = this.textColor): void {
    Object.assign(this.context, { fillStyle: color, font: '13px sans-serif', textAlign: 'center' }).fillText(
      text,
      ...this.toPixels(point),
    );
  }

  dot(point: Vec2, color: string): void {
    Object.assign(this.context, { fillStyle: color }).beginPath();
    this.context.arc(...this.toPixels(point), 7, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** Draws the axes of a curve that runs from the light to its range. */
  distanceAxes(): void {
    this.line(
      [
        [0, this.yRange[1]],
        [0, 0],
        [this.xRange[1], 0],
      ],
      '#888',
      1,
    );
    for (const [x, text] of [
      [0, '0'],
      [0.5, 'R/2'],
      [1, 'R'],
    ] as const)
      this.label(text, [x, this.yRange[0] * 0.8]);
  }

  private toPixels([x, y]: Vec2): Vec2 {
    const { xRange, yRange, canvas } = this;
    return [
      ((x - xRange[0]) / (xRange[1] - xRange[0])) * canvas.clientWidth,
      ((yRange[1] - y) / (yRange[1] - yRange[0])) * canvas.clientHeight,
    ];
  }
}

/** Calls `move` with the position of a mouse, pen or finger, in a plot's axes, for as long as it is down. */
export function onDrag(
  canvas: HTMLCanvasElement,
  xRange: Vec2,
  yRange: Vec2,
  move: (point: Vec2, first: boolean) => void,
): void {
  const positionOf = ({ offsetX, offsetY }: PointerEvent): Vec2 => [
    xRange[0] + ((xRange[1] - xRange[0]) * offsetX) / canvas.clientWidth,
    yRange[1] - ((yRange[1] - yRange[0]) * offsetY) / canvas.clientHeight,
  ];
  Object.assign(canvas.style, { touchAction: 'none', cursor: 'grab' });
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    move(positionOf(event), true);
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && move(positionOf(event), false);
}
