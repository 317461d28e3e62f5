// Our cubes in real three.js and Babylon.js.

import { writeFileSync } from 'node:fs';
import { prefilter } from '@lambent/bake';
import { luminance, normalize, scale } from '@lambent/math';
import { encodeEnvironment } from '@lambent/scene/ktx2';
import { loadPanorama } from '@lambent/scene/panorama';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { convolver } from '../../../tests/support/convolve';
import { hasShared, repository, shared } from '../../../tests/support/files';
import { useGpu } from '../../../tests/support/gpu';
import { AXES, compass, paintPanorama } from '../../../tests/support/panoramas';

const gpu = useGpu('swiftshader', new URL('support/engines-page.js', import.meta.url));
const WAREHOUSE = 'corpus/env/empty_warehouse_01_1k.hdr';
const SUNRISE = 'corpus/env/spruit_sunrise_1k.hdr';

const from = (axis) => {
  const back = normalize([axis[0], axis[1], axis[2] + 1e-3]);
  return { type: 'perspective', position: scale(back, 8), direction: scale(back, -1), fovY: 0.26 };
};
const draw = (engine, options) => gpu.run(([engine, options]) => engines.drawBall[engine](options), [engine, options]);
const centreOf = (data) =>
  [0, 1, 2].map(
    (c) => [7, 8].flatMap((y) => [7, 8].map((x) => data[4 * (16 * y + x) + c])).reduce((a, b) => a + b) / 4,
  );

async function serveCube(name, panorama, target) {
  writeFileSync(gpu.inSite(`${name}-${target}.ktx2`), encodeEnvironment(await prefilter(panorama, { target }), target));
}

beforeAll(async () => {
  const panorama = paintPanorama(256, (direction) => scale(compass(direction), 1e5));
  for (const target of ['three', 'babylon']) await serveCube('compass', panorama, target);
});

describe.each([
  ['three', {}],
  ['babylon', {}],
  ['babylon', { rightHanded: true }],
])('%s %o', { tags: ['long'] }, (engine, options) => {
  test('a mirror ball and a matte ball face the right way on all six axes, at the right scale', async () => {
    for (const axis of AXES) {
      const ball = async (material) =>
        centreOf(
          await draw(engine, {
            ...options,
            url: `compass-${engine}.ktx2`,
            camera: from(axis),
            gain: 1e-5,
            ...material,
          }),
        );
      expectClose(await ball({ roughness: 0, metallic: 1 }), compass(axis), 0.02, 0.02);
      expectClose(await ball({ roughness: 1, metallic: 0 }), compass(scale(axis, 2 / 3)), 0.05, 0.03);
    }
  });
});

describe.runIf(hasShared).each(['three', 'babylon'])('%s', { tags: ['long'] }, (engine) => {
  beforeAll(async () => {
    await serveCube('warehouse', await loadPanorama(shared(WAREHOUSE)), engine);
    await serveCube('sunrise', await loadPanorama(shared(SUNRISE)), engine);
  });

  test.each([0, 0.5])(
    "a ball of roughness %d is within a twentieth of the engine's own prefiltering",
    async (roughness) => {
      const ball = { camera: from([0.6, 0.2, 0.8]), roughness, metallic: 1 };
      const [ours, theirs] = [
        await draw(engine, { ...ball, url: `warehouse-${engine}.ktx2` }),
        await draw(engine, { ...ball, url: WAREHOUSE }),
      ];
      const inside = [...Array(256).keys()].filter((i) => Math.hypot((i % 16) - 7.5, (i >> 4) - 7.5) < 6.8);
      const errors = inside.map((i) =>
        Math.abs(luminance(ours.slice(4 * i, 4 * i + 3)) / luminance(theirs.slice(4 * i, 4 * i + 3)) - 1),
      );
      expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.05);
    },
  );

  test('a matte ball under a sun beyond half floats is lit as brute force says', async () => {
    const convolve = convolver(await loadPanorama(shared(SUNRISE)));
    const brightest = AXES.toSorted((a, b) => luminance(convolve(b, 1)) - luminance(convolve(a, 1)))[0];
    const seen = centreOf(
      await draw(engine, { url: `sunrise-${engine}.ktx2`, camera: from(brightest), roughness: 1, metallic: 0 }),
    );
    expectClose(seen, convolve(brightest, 1), 0.05);
  });
});

test('a file for the other engine is refused with the remedy', async () => {
  await expect(draw('babylon', { url: 'compass-three.ktx2' })).rejects.toThrow('Bake it again with --target babylon');
});

test.each(['three', 'babylon'])('the %s adapter pulls in none of the baker', async (engine) => {
  const entryPoints = [`${repository}packages/adapters/dist/${engine}.js`];
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    write: false,
    metafile: true,
    external: ['three', '@babylonjs/*'],
    logLevel: 'error',
  });
  expect(Object.keys(metafile.inputs).filter((path) => /packages\/(bake|kernels-as)/.test(path))).toEqual([]);
});
