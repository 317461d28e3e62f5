// Without antialiasing, an opaque frame is drawn straight to the canvas.

import { toDisplay } from '@lambent/bake';
import { compose } from '@lambent/math';
import { expect, test } from 'vitest';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { stillLife } from '../../../tests/support/stage';

const SIZE = 64;
const DISPLAY = { exposure: 0.7, toneMap: 'neutral' };

const uniformCube = (size) => ({ size, data: new Float32Array(18 * size * size).map((_, i) => 0.2 + (i % 3) / 4) });
const SKIES = {
  'an ambient colour': { ambient: [0.3, 0.4, 0.9] },
  'an environment': { environment: { levels: [uniformCube(8), uniformCube(4)], irradiance: uniformCube(4) } },
};

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  test.each(Object.keys(SKIES))('under %s, it shows the radiance that is read afterwards', async (sky) => {
    const scene = { ...stillLife(1, ['gltf']), ...SKIES[sky] };
    scene.lights = scene.lights.slice(0, 1).map((light) => ({ ...light, castShadows: false }));
    scene.meshes[1].matrix ??= compose([0, 0, 0]);
    const { frames, data } = await gpu.run(
      async ([scene, width, display]) => {
        const { renderer, readDisplay, close } = await lambent.open({ width, depth: true, ...display });
        const frames = [];
        const draw = () => {
          renderer.render(scene);
          frames.push({ display: readDisplay(), passes: Object.keys(renderer.statistics.passes) });
        };
        draw();
        // What happens to the scene after a frame is no part of that frame.
        scene.meshes[1].matrix[12] += 100;
        const { data } = await renderer.readLinear();
        scene.meshes[1].matrix[12] -= 100;
        draw();
        close();
        return { frames, data };
      },
      [scene, SIZE, DISPLAY],
    );
    expect(frames.map(({ passes }) => passes.includes('tone mapping'))).toEqual([false, true]);
    const expected = toDisplay({ width: SIZE, height: SIZE, channels: 4, data }, DISPLAY).data;
    expect(new Set(expected).size).toBeGreaterThan(50);
    for (const { display } of frames)
      expect(Math.max(...expected.map((level, i) => Math.abs(level - display[i])))).toBeLessThanOrEqual(1);
  });
});
