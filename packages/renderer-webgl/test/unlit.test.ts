// An unlit material shows its own colour. Exposure and tone mapping apply only to the lit share of a pixel.

import { compose, linearToSrgb, TONE_MAPPERS } from '@lambent/math';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture } from '../../../tests/support/files';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { frontScene, pixelAt, wall } from '../../../tests/support/scenes';

const EVERY_WAY = ['clustered', 'forward', 'deferred', 'vertex-lit'].flatMap((path) =>
  [false, true].map((antialias) => ({ path, antialias })),
);
const CARD = { model: 'unlit', baseColor: [0.2, 0.2, 0.2] };
/** At an exposure of −10 it is 4 times white, which clips to 1. */
const GLOWING = { model: 'lambert', baseColor: [0, 0, 0], emissive: [4096, 4096, 4096] };
const CLIPPED = { width: 3, exposure: -10, toneMap: 'none' };
const glass = (material, opacity) => ({ ...material, alphaMode: 'blend', opacity });
const shownAt = (frame, x, y) => pixelAt({ ...frame, data: frame.display }, x, y, 4);
const grey = (linear, alpha = 1) => [...Array(3).fill(255 * linearToSrgb(linear)), 255 * alpha];

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  test('a card of sRGB 128 under a bright sun shows 128, at any exposure and through any mapper', async () => {
    const { meshes, lights } = await loadGltf(fixture('unlit-exposure.gltf'));
    const { material } = meshes.find((mesh) => mesh.material.model === 'unlit');
    const variants = [
      ...EVERY_WAY,
      ...TONE_MAPPERS.flatMap((toneMap) => [-40, 40].map((exposure) => ({ toneMap, exposure, antialias: true }))),
    ];
    const options = { width: 3, exposure: -9, shadows: false };
    for (const frame of await gpu.drawEach(frontScene([wall(material)], { lights }), options, variants)) {
      expectClose(shownAt(frame, 1, 1), [128, 128, 128, 255], 0, 0.5);
      expectClose(pixelAt(frame, 1, 1), Array(3).fill(0.2158), 2e-3);
    }
  });

  test.each([
    ['a lit wall hides it', [wall(CARD), wall(GLOWING, 1)], 1, 4096],
    ['lit glass in front of it', [wall(CARD), wall(glass(GLOWING, 0.25), 1)], 0.25 + 0.15, 1024.15],
    ['it is glass before a lit wall', [wall(GLOWING), wall(glass(CARD, 0.75), 1)], 0.25 + 0.15, 1024.15],
  ])('each layer has its share: %s', async (_, meshes, shown, radiance) => {
    for (const frame of await gpu.drawEach(frontScene(meshes), CLIPPED, EVERY_WAY)) {
      expectClose(shownAt(frame, 1, 1), grey(shown), 0, 1);
      expectClose(pixelAt(frame, 1, 1)[0], radiance, 2e-3);
    }
  });

  test('a pixel that it half covers is half its colour, against a bright sky or a clear one', async () => {
    const scene = frontScene([wall(CARD, 0, { matrix: compose([1, 0, 0]) })], { ambient: GLOWING.emissive });
    const [sky, clear] = await gpu.drawEach(scene, { ...CLIPPED, antialias: true }, [{}, { transparent: true }]);
    expectClose(shownAt(sky, 1, 1), grey(0.5 + 0.1), 0, 1);
    expectClose(shownAt(clear, 1, 1), grey(0.2, 0.5), 0, 2);
  });

  test('its lightmap multiplies it, but a lit material that is overridden to unlit shows its bare colour', async () => {
    const lightmap = {
      width: 1,
      height: 1,
      data: Float32Array.of(0.5, 1, 2),
      uvSet: 0,
      holdsLights: true,
      holdsSky: true,
    };
    const draw = async (model, options) =>
      pixelAt(await gpu.draw(frontScene([wall({ ...CARD, model }, 0, { lightmap })]), { width: 3, ...options }), 1, 1);
    expectClose(await draw('unlit'), [0.1, 0.2, 0.4], 2e-3);
    expectClose(await draw('lambert', { model: 'unlit' }), [0.2, 0.2, 0.2], 2e-3);
  });

  test('a frame with no unlit mesh has no pass for them', async () => {
    const passesOf = async (material) => (await gpu.draw(frontScene([wall(material)]), CLIPPED)).statistics.passes;
    expect([(await passesOf(CARD)).unlit, (await passesOf(GLOWING)).unlit]).toEqual([1, undefined]);
  });
});
