import type { RenderPath } from '@lambent/renderer-webgl';
import { manyLights, type Source, workOf } from './scenes';
import { ENGINES, type EngineName, type Timing, timeFrames } from './time-frames';

export async function run(engine: EngineName, source: Source, path?: RenderPath): Promise<Timing> {
  // The browser takes a second or so to start its GPU process, whichever engine asks first.
  new OffscreenCanvas(1, 1).getContext('webgl2')?.finish();
  const made = await workOf(source);
  return timeFrames(document.querySelector('canvas') as HTMLCanvasElement, engine, made, { path });
}

/** Draws small frames until the JIT has settled, and returns what draws more. */
export async function warmUp(lights: number): Promise<(frames: number) => void> {
  const work = manyLights(lights);
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 36 });
  const draw = await (await ENGINES.Lambent()).start(canvas, work);
  const drawFrames = (frames: number): void => {
    for (let frame = 0; frame < frames; frame++) {
      work.animate(frame / 10);
      draw();
    }
  };
  drawFrames(600);
  return drawFrames;
}
