import { render } from '@lambent/bake';
import { useGpu } from './gpu';
import { PER_PIXEL_PATHS } from './stage';

/** Call it inside a `describe`. What it returns draws a scene in real time on the CPU and on each per-pixel path, by name. */
export function useBothRenderers(rasteriser) {
  const gpu = useGpu(rasteriser);
  return async (scene, size, { samples = 1, ...options } = {}) => {
    const [cpu, frames] = await Promise.all([
      render(scene, { ...size, mode: 'realtime', samples }),
      gpu.drawEach(scene, { ...size, ...options }, PER_PIXEL_PATHS),
    ]);
    return [['CPU', cpu], ...frames.map((frame, i) => [PER_PIXEL_PATHS[i].path, frame])];
  };
}
