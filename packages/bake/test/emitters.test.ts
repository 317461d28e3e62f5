import { bakeLightmap, render } from '@lambent/bake';
import * as m from '@lambent/math';
import { createScene, paintImage, plane } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture } from '../../../tests/support/files';
import { insideOut, irradianceProbe } from '../../../tests/support/lightmaps';
import { channelOf } from '../../../tests/support/scenes';
import { floor, fromAbove, seeded } from '../../../tests/support/stage';

const UP = [0, 1, 0];
const PLACES = Array.from({ length: 17 * 17 }, (_, i) => [(i % 17) / 10 - 0.8, 0, Math.floor(i / 17) / 10 - 0.8]);

/** From a small lamp 1 m up that has this intensity straight down. */
const lampLux = ([x, , z], [lampX, lampZ], candela = 1) => candela / (1 + (x - lampX) ** 2 + (z - lampZ) ** 2) ** 2;

const ceiling = (material) => ({
  geometry: insideOut(plane(2)),
  material: { model: 'lambert', baseColor: [0, 0, 0], ...material },
  matrix: m.compose([0, 1, 0]),
});

/** Black and clear, but for some white texels. */
function dotted(side, ...texels) {
  const image = { width: side, height: side, data: new Uint8Array(4 * side * side) };
  for (const [x, y] of texels) image.data.fill(255, 4 * (y * side + x), 4 * (y * side + x) + 4);
  return image;
}

const centreOf = (side, texel) => texel.map((index) => (2 * (index + 0.5)) / side - 1);

/** The radiance at which one texel of a 2 m ceiling is a lamp of 1 candela. */
const oneCandela = (side) => Array(3).fill(side ** 2 / 4);

async function bakedLux(scene, size = 96) {
  const probe = irradianceProbe((await bakeLightmap(scene, { size, probes: false })).scene);
  return PLACES.map((place) => probe(place, UP)[0]);
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** No blotch, and no bias. */
function expectLit(lux, expectedAt) {
  const ratios = lux.map((value, i) => value / expectedAt(PLACES[i]));
  expectClose(
    ratios,
    PLACES.map(() => 1),
    0.07,
  );
  expectClose(mean(ratios), 1, 0.007);
}

const under = (material) => createScene({ meshes: [floor(2), ceiling(material)] });

test('a lamp that is painted on a ceiling lights the floor as a lamp does', async () => {
  const lux = await bakedLux(await loadGltf(fixture('emissive-texture.gltf')), 128);
  expectLit(lux, (place) => lampLux(place, [0, 0]));
});

test.each([
  [64, [20, 40]],
  [301, [300, 17]],
  [2048, [1500, 333]],
])('so does one texel of a map %d wide', async (side, texel) => {
  const emissiveMap = { image: dotted(side, texel), wrapU: 'clamp' };
  const lux = await bakedLux(under({ emissive: oneCandela(side), emissiveMap }));
  expectLit(lux, (place) => lampLux(place, centreOf(side, texel)));
});

test('so do many lamps, in a map that is mirrored and repeated', async () => {
  const random = seeded(4);
  const texels = Array.from({ length: 5 }, (_, i) => [20 * i + 9, Math.floor(random(2, 126))]);
  const emissiveMap = { image: dotted(128, ...texels), wrapU: 'mirror', transform: [2, 0, 0, 2, -2, 7] };
  const lamps = texels.flatMap((texel) => {
    const [x, z] = centreOf(128, texel).map((value) => value / 2 - 0.5);
    return [
      [x, z],
      [-x, z],
      [x, z + 1],
      [-x, z + 1],
    ];
  });
  const lux = await bakedLux(under({ emissive: oneCandela(256), emissiveMap }));
  expectLit(lux, (place) => lamps.reduce((sum, lamp) => sum + lampLux(place, lamp), 0));
});

test('so does a glowing sheet that is cut away but for one texel', async () => {
  const baseColorMap = { image: dotted(64, [10, 30]), magFilter: 'nearest' };
  const lux = await bakedLux(under({ emissive: oneCandela(64), alphaMode: 'mask', baseColorMap }));
  expectLit(lux, (place) => lampLux(place, centreOf(64, [10, 30])));
});

test('a fine checker that is tiled far past the list of patches gives half the light of a plain panel', async () => {
  const image = paintImage(2, 2, (u, v) => Array(3).fill(+(u < 0.5 !== v < 0.5)));
  const scene = under({ emissive: [2, 2, 2], emissiveMap: { image, transform: [999, 0, 0, 999, 0, 0] } });
  const camera = fromAbove(0.01);
  const pixels = channelOf(await render(scene, { camera, width: 8, height: 8, samples: 256, bounces: 0 }));
  // The form factor of a parallel square as wide as twice its distance, seen from under its centre.
  expectClose(mean(pixels), (4 / Math.PI) * Math.SQRT1_2 * Math.atan(Math.SQRT1_2), 0.015);
  expect(Math.min(...pixels)).toBeGreaterThan(0);
});
