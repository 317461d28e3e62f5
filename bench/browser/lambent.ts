import { createRenderer, type RenderPath } from '@lambent/renderer-webgl';
import { LAMP_MAP_SIZE, SUN_MAP_SIZE, type Work } from './scenes';

export async function start(canvas: HTMLCanvasElement, { scene }: Work, path?: RenderPath): Promise<() => void> {
  const renderer = await createRenderer(canvas, {
    path,
    antialias: false,
    resize: false,
    toneMap: 'none',
    shadowFilter: 'tent3',
    cascades: 1,
    cascadeSize: SUN_MAP_SIZE,
    localShadowSize: LAMP_MAP_SIZE,
  });
  await renderer.prepare(scene);
  return () => renderer.render(scene);
}
