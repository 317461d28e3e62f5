// Each program takes texture units for only the samplers that it reads.

import { compose, MATERIAL_MAPS, srgbToLinear } from '@lambent/math';
import { paintImage, quad } from '@lambent/scene';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { useGpu } from '../../../tests/support/gpu';
import { frontScene, HEADLIGHT, wall } from '../../../tests/support/scenes';

const gpu = useGpu('swiftshader');

const flat = (byte) => ({ width: 1, height: 1, data: Uint8Array.of(byte, byte, byte, 255) });
const LIGHTMAP = { width: 1, height: 1, data: new Float32Array(3).fill(Math.PI), uvSet: 0 };

/** Returns the red of each scene's first pixel, or the message of the error that drawing it throws. */
const drawEach = (scenes, options) =>
  gpu.run(
    async ([scenes, options]) => {
      const { renderer, close } = await lambent.open({ width: 2, cascadeSize: 64, localShadowSize: 32, ...options });
      const results = [];
      for (const scene of scenes) {
        try {
          renderer.render(scene);
          results.push((await renderer.readLinear()).data[0]);
        } catch (error) {
          results.push(`${error.name}: ${error.message}`);
        }
      }
      close();
      return results;
    },
    [scenes, options],
  );

test('every core map, with a lightmap, an environment, a cookie and both kinds of shadow, fits a phone', async () => {
  const maps = Object.entries(MATERIAL_MAPS).flatMap(([name, { layer }]) =>
    layer ? [] : [[name, { image: flat(255) }]],
  );
  const material = {
    ...Object.fromEntries(maps),
    specular: [0, 0, 0],
    normalScale: 0,
    roughness: 1,
    emissive: [2, 2, 2],
  };
  const cube = { size: 1, data: new Float32Array(18).fill(4) };
  const cookie = { width: 1, height: 1, faces: 1, data: Float32Array.of(0.5) };
  const scene = frontScene([wall(material, 0, { lightmap: LIGHTMAP })], {
    lights: [
      { ...HEADLIGHT, cookie },
      { type: 'point', position: [0, 0, 100], range: 1e4, intensity: 8e4 * Math.PI },
    ],
    environment: { levels: [cube], irradiance: cube },
  });
  // Emission, the lightmap, the environment, the sun and the lamp each add their own power of two.
  expectClose(await drawEach([scene], { phone: true }), [2 + 1 + 4 + 0.5 + 8], 0.005);
});

test('maps share a unit only if image, sampler and colour space are equal, and the rest go into arrays', async () => {
  const image = flat(128);
  const lit = (material) => frontScene([wall({ model: 'lambert', ...material })], { ambient: [1, 1, 1] });
  const linear = { metallicRoughnessMap: { image }, occlusionMap: { image, transform: [2, 0, 0, 2, 0, 0] } };
  const shared = { ...linear, baseColorMap: { image }, emissiveMap: { image }, emissive: [1, 1, 1] };
  const scenes = [
    shared,
    { ...shared, occlusionMap: { image: flat(128) } },
    { ...shared, occlusionMap: { image, wrapU: 'clamp' } },
  ];
  const results = await gpu.run(async (scenes) => {
    // Lighting is allowed seven of the nine.
    const { gl, renderer, close } = await lambent.open({ width: 2, path: 'vertex-lit', textureUnits: 9 });
    const found = [];
    for (const scene of scenes) {
      const arrays = lambent.callsTo(gl, 'texStorage3D', () => renderer.render(scene));
      found.push([(await renderer.readLinear()).data[0], arrays.map((args) => args.at(-1))]);
    }
    close();
    return found;
  }, scenes.map(lit));
  const color = expect.closeTo(srgbToLinear(128 / 255) * (128 / 255 + 1), 2);
  expect(results).toEqual([
    [color, []],
    [color, [1, 2]],
    [color, [1, 2]],
  ]);
});

test('a frame binds a texture only where one draw reads another than the last', async () => {
  const painted = () => ({ baseColorMap: { image: paintImage(1, 1, () => [1, 1, 1]) } });
  const row = (materials) =>
    frontScene(
      materials.map((material, i) => ({ geometry: quad(0.2), material, matrix: compose([i / 10, 0, i / 10]) })),
      { lights: [{ type: 'point', position: [0, 0, 2], range: 9, castShadows: false }] },
    );
  const [first, second] = [painted(), painted()];
  const binds = await gpu.run(
    async (scenes) => {
      const { gl, renderer, close } = await lambent.open({ width: 2 });
      const counts = scenes.map((scene) => {
        for (let frame = 0; frame < 2; frame++) renderer.render(scene);
        return lambent.callsTo(gl, 'bindTexture', () => renderer.render(scene)).length;
      });
      close();
      return counts;
    },
    [row([first, {}, first, {}, { ...first }]), row([first, first, second, second])],
  );
  expect(binds).toEqual([0, 2]);
});
