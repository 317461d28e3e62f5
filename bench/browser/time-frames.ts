import type { RenderPath } from '@lambent/renderer-webgl';
import type { Work } from './scenes';

export const WIDTH = 960;
export const HEIGHT = 540;

export const ENGINES = {
  Lambent: () => import('./lambent'),
  'three.js': () => import('./three'),
  'Babylon.js': () => import('./babylon'),
  PlayCanvas: () => import('./playcanvas'),
};
export type EngineName = keyof typeof ENGINES;

export interface Timing {
  /** From making the renderer to the first picture, with the engine's code already loaded. */
  firstMs: number;
  medianMs: number;
  /** The last frame, bottom row first, and the time that it shows. */
  pixels: Uint8Array;
  time: number;
}

const WARM_UP_FRAMES = 4;
const TIMED_FRAMES = 21;
const PATIENCE_MS = 60_000;

/** Each frame is read back, so that the time is the GPU's too. */
export async function timeFrames(
  canvas: HTMLCanvasElement,
  engine: EngineName,
  work: Work,
  { path, signal }: { path?: RenderPath; signal?: AbortSignal } = {},
): Promise<Timing> {
  const { start } = await ENGINES[engine]();
  Object.assign(canvas, { width: WIDTH, height: HEIGHT });
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  const times: number[] = [];
  // Files bring many materials, and so many programs.
  const pause = work.files ? 4000 : 300;
  let began = performance.now();
  const draw = await start(canvas, work, path);
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const drawAndRead = (): void => {
    signal?.throwIfAborted();
    draw();
    gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  };
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
    work.animate(frame / 10);
    drawAndRead();
    // An engine that is still compiling draws nothing, which is no first picture.
    while (
      frame === 0 &&
      !pixels.some((value, i) => i % 4 < 3 && value > 0) &&
      performance.now() - began < PATIENCE_MS
    ) {
      await new Promise((done) => setTimeout(done));
      drawAndRead();
    }
    times.push(performance.now() - began);
    // Engines that compile in the background need a moment before they draw everything.
    await new Promise((done) => setTimeout(done, frame < WARM_UP_FRAMES - 1 ? pause : 0));
    began = performance.now();
  }
  const steady = times.slice(WARM_UP_FRAMES).sort((a, b) => a - b);
  return { firstMs: times[0], medianMs: steady[TIMED_FRAMES >> 1], pixels, time: (times.length - 1) / 10 };
}
