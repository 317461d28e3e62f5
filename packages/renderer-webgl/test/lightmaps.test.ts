// A lightmap belongs to a mesh, so meshes that share a material and a geometry each have their own baked light.

import { bakeLightmap } from '@lambent/bake';
import { compose } from '@lambent/math';
import { box, createScene, paintImage, plane, quad } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { channelOf, frontScene, HEADLIGHT, pixelAt } from '../../../tests/support/scenes';
import { PER_PIXEL_PATHS } from '../../../tests/support/stage';

/** One row of texels, under each of which a white Lambert surface has this radiance. */
const texels = (...radiances) => Float32Array.from(radiances.flatMap((radiance) => Array(3).fill(Math.PI * radiance)));
const lightmapOf = (radiance, rest) => ({ width: 1, height: 1, data: texels(radiance), ...rest });

/** Each square fills one pixel of a picture 3 wide and 1 high. The live sun gives 1 and the sky 0.25. */
function squares(lightmaps, material = { model: 'lambert' }) {
  const geometry = { ...quad(2), uvs: [new Float32Array(8).fill(0.25), new Float32Array(8).fill(0.75)] };
  const meshes = lightmaps.map((lightmap, i) => ({ geometry, material, lightmap, matrix: compose([2 * i - 2, 0, 0]) }));
  return frontScene(meshes, {
    lights: [{ ...HEADLIGHT, baked: true, castShadows: false }],
    ambient: [0.25, 0.25, 0.25],
  });
}

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  test.each(PER_PIXEL_PATHS)(
    'each mesh shows its own lightmap or none, through every change, on $path',
    async (path) => {
      const result = await gpu.run(
        async ([scene, path, [two, sixteen]]) => {
          const { gl, renderer, close } = await lambent.open({ width: 3, height: 1, ...path });
          const [left, middle, right] = scene.meshes;
          const steps = {
            first() {},
            swapped: () => ([left.lightmap, right.lightmap] = [right.lightmap, left.lightmap]),
            holdsSky: () => Object.assign(right.lightmap, { holdsSky: true }),
            holdsLights: () => Object.assign(right.lightmap, { holdsLights: true }),
            replaced: () => Object.assign(right.lightmap, { data: two, width: 2 }),
            uvSet: () => Object.assign(right.lightmap, { uvSet: 0 }),
            overwritten() {
              middle.lightmap.data.set(sixteen);
              renderer.invalidate(middle.lightmap);
            },
            shared: () => Object.assign(left, { lightmap: { ...middle.lightmap } }),
          };
          const radiances = {};
          const uploads = {};
          for (const [name, step] of Object.entries(steps)) {
            step();
            const calls = lambent.callsTo(gl, 'bufferData', () => renderer.render(scene));
            uploads[name] = calls.filter(([target]) => target === gl.UNIFORM_BUFFER).length;
            radiances[name] = [...(await renderer.readLinear()).data.filter((_, i) => i % 4 === 0)];
          }
          const [draws] = Object.values(renderer.statistics.passes);
          close();
          return { radiances, uploads: Object.values(uploads), draws };
        },
        [squares([lightmapOf(2), lightmapOf(4), undefined]), path, [texels(8, 32), texels(16)]],
      );
      const expected = {
        first: [3.25, 5.25, 1.25],
        swapped: [1.25, 5.25, 3.25],
        holdsSky: [1.25, 5.25, 3],
        holdsLights: [1.25, 5.25, 2],
        replaced: [1.25, 5.25, 32],
        uvSet: [1.25, 5.25, 8],
        overwritten: [1.25, 17.25, 8],
        shared: [17.25, 17.25, 8],
      };
      for (const [name, radiances] of Object.entries(expected))
        expectClose(result.radiances[name], radiances, 2e-3, 0, name);
      // Each frame uploads its own block. The one material's block is uploaded once, for all three meshes.
      expect(result.uploads).toEqual([2, 1, 1, 1, 1, 1, 1, 1]);
      // The two meshes with equal lightmaps are instances of one draw.
      expect(result.draws).toBe(2);
    },
  );

  test('lightmaps that share their texels but not their direct share are darkened differently', async () => {
    const baked = lightmapOf(2, { holdsLights: true, holdsSky: true });
    const lightmaps = [0, 51, 255].map((share) => ({ ...baked, directShare: Uint8Array.of(share) }));
    const occluded = { model: 'lambert', occlusionMap: { image: paintImage(1, 1, () => [0, 0, 0]) } };
    const frame = await gpu.draw(squares(lightmaps, occluded), { width: 3, height: 1, path: 'vertex-lit' });
    expectClose(channelOf(frame), [0, 0.4, 2], 2e-3);
  });
});

describe('mipmaps', () => {
  const gpu = useGpu('swiftshader');
  const picture = { width: 12, height: 12, model: 'lambert' };

  test('a far lightmap is filtered, and no chart shows the light of the one beside it', {
    tags: ['long'],
  }, async () => {
    // A sun lights the tops of some slabs through a fine grille, and leaves their undersides black.
    const slabs = [-1, 0, 1].map((x) => ({ geometry: box(0.9, 0.05, 3), material: {}, matrix: compose([x, 0, 0]) }));
    const bars = Array.from({ length: 41 }, (_, i) => ({
      geometry: plane(4, 0.04),
      material: {},
      matrix: compose([0, 1, 0.08 * (i - 20)]),
      bake: 'caster',
    }));
    const given = createScene({
      meshes: [...slabs, ...bars],
      lights: [{ type: 'directional', direction: [0, -1, 0], intensity: Math.PI }],
    });
    const { scene } = await bakeLightmap(given, { size: 512, samples: 1, bounces: 0, probes: false });
    const seenFrom = async (y) => {
      const cameras = [
        { type: 'orthographic', position: [0, y, 0], direction: [0, -Math.sign(y), 0], halfHeight: 1.5 },
      ];
      return gpu.draw({ ...scene, meshes: scene.meshes.slice(0, 3), cameras }, picture);
    };
    const [above, below] = [await seenFrom(5), await seenFrom(-5)];
    expect(Math.max(...below.data.filter((_, i) => i % 4 < 3))).toBeLessThan(1e-6);
    expectClose(
      [3, 4, 5, 6, 7, 8].map((y) => pixelAt(above, 6, y)[0]),
      Array(6).fill(0.5),
      0.15,
    );
  });
});
