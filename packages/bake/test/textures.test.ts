import { render } from '@lambent/bake';
import { loadKernels } from '@lambent/kernels-as';
import { prepareRealtimeJob, runStepsHere } from '@lambent/kernels-as/internal';
import * as m from '@lambent/math';
import { sampleBilinear } from '@lambent/math/internal';
import { paintImage, quad } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { bytesOf, dataUri, gltf, png } from '../../../tests/support/gltf';
import { channelOf, FRONT, frontScene, HEADLIGHT, pixelAt, wall } from '../../../tests/support/scenes';

const draw = (meshes, size, rest) =>
  render(frontScene(meshes, rest), { width: size, height: size, samples: 1, mode: 'realtime' });
const flat = (...rgba) => ({ image: paintImage(1, 1, () => rgba) });

test('magnified textures equal math for every wrap mode and transform, decoded before filtering', async () => {
  const wrap = fc.constantFrom(...m.WRAP_MODES);
  const bytes = fc.uint8Array({ minLength: 24, maxLength: 24 });
  const transform = fc.array(between(-2, 2), { minLength: 6, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(bytes, wrap, wrap, transform, async (data, wrapU, wrapV, [a, b, c, d, e, f]) => {
      const baseColorMap = { image: { width: 3, height: 2, data }, wrapU, wrapV, transform: [a, b, c, d, e, f] };
      const linear = Array.from(data, (byte) => m.srgbToLinear(byte / 255));
      const expected = Array.from({ length: 144 }, (_, i) => {
        const [u, v] = [((i % 12) + 0.5) / 12, (Math.floor(i / 12) + 0.5) / 12];
        return sampleBilinear(linear, 3, 2, [a * u + c * v + e, b * u + d * v + f], wrapU, wrapV, [0, 0, 0, 0])[1];
      });
      expectClose(channelOf(await draw([wall({ model: 'unlit', baseColorMap })], 12), 1), expected, 2e-3, 1e-5);
    }),
    { numRuns: 25 },
  );
});

test('a fine checker averages to half the light, and a squeezed texture stays sharp across', async () => {
  const checker = paintImage(256, 256, (u, v) => Array(3).fill((Math.floor(u * 256) + Math.floor(v * 256)) % 2));
  const drawWith = async (baseColorMap, size = 7) =>
    channelOf(await draw([wall({ model: 'unlit', baseColorMap })], size));
  expectClose(await drawWith({ image: checker }), Array(49).fill(0.5), 0.01);
  expect(new Set(await drawWith({ image: checker, mipFilter: 'none', minFilter: 'nearest' }))).toEqual(new Set([0, 1]));
  const stripes = paintImage(8, 8, (u) => Array(3).fill(Math.floor(u * 8) % 2));
  expectClose(
    (await drawWith({ image: stripes, transform: [1, 0, 0, 8, 0, 0] }, 8)).slice(0, 8),
    [0, 1, 0, 1, 0, 1, 0, 1],
    0,
    1e-3,
  );
});

test("maps use glTF's channels and colour spaces, and occlusion darkens only ambient light", async () => {
  const grey = m.srgbToLinear(0.4);
  const light = { type: 'directional', direction: [0.3, 0, -1], intensity: 2 };
  const point = { position: [0, 0, 0], normal: [0, 0, 1], view: [0, 0, 1], albedo: [1, 1, 1] };
  const drawWith = async (material, ambient = [0, 0, 0]) =>
    pixelAt(await draw([wall(material)], 1, { lights: [light], ambient }), 0, 0);
  expectClose(
    await drawWith({ metallic: 0.5, roughness: 1, metallicRoughnessMap: flat(1, 0.4, 0.8) }),
    m.shadeLight('gltf', { ...point, metallic: 0.4, roughness: 0.4 }, light),
    1e-4,
  );
  expectClose(
    await drawWith({ specular: [1, 0.5, 0], roughness: 0, specularGlossinessMap: flat(0.4, 0.4, 0.4, 0.6) }),
    m.shadeLight('gltf', { ...point, specular: [grey, grey / 2, 0], roughness: 0.4 }, light),
    1e-4,
  );
  const occluded = {
    model: 'lambert',
    occlusionMap: flat(0.2, 1, 1),
    occlusionStrength: 0.5,
    emissive: [3, 3, 3],
    emissiveMap: flat(0.4, 0, 0),
  };
  expectClose(
    (await drawWith(occluded, [1, 1, 1]))[0],
    m.shadeLight('lambert', point, light)[0] + 0.6 + 3 * grey,
    1e-5,
  );
});

test('vertex colours multiply, and a map reads its own UV set', async () => {
  const geometry = {
    ...quad(2),
    colors: new Float32Array(16).fill(0.5),
    uvs: [new Float32Array(8).fill(0.25), new Float32Array(8).fill(0.75)],
  };
  const image = paintImage(2, 1, (u) => (u < 0.5 ? [1, 0, 0] : [0, 1, 0]));
  expectClose(
    pixelAt(await draw([{ geometry, material: { model: 'unlit', baseColorMap: { image, uvSet: 1 } } }], 1), 0, 0),
    [0, 0.5, 0],
    1e-6,
    1e-6,
  );
});

test.each([
  ['plain', [1, 1]],
  ['mirrored in u', [-1, 1]],
  ['mirrored in v', [1, -1]],
])('a normal map leans with its image when UVs are %s, whatever the source of tangents', async (_, [flipU, flipV]) => {
  // Leans towards the right of the image and, twice as far, towards its top.
  const texel = [153, 179, 242, 255];
  const local = texel.slice(0, 3).map((byte) => (byte / 255) * 2 - 1);
  const {
    positions,
    normals,
    indices,
    uvs: [uv],
  } = quad(2);
  const uvs = uv.map((value, i) => value * (i % 2 ? flipV : flipU));
  const uri = dataUri(await png(1, 1, texel));
  const file = gltf(({ accessor }) => ({
    images: [{ uri }],
    textures: [{ source: 0 }],
    materials: [{ normalTexture: { index: 0 } }],
    meshes: [
      {
        primitives: [
          {
            material: 0,
            indices: accessor(indices, 1),
            attributes: {
              POSITION: accessor(positions, 3),
              NORMAL: accessor(normals, 3),
              TEXCOORD_0: accessor(uvs, 2),
            },
          },
        ],
      },
    ],
  }));
  const [{ geometry, material }] = (await loadGltf(bytesOf(file))).meshes;
  expectClose(geometry.tangents.slice(0, 4), [flipU, 0, 0, flipU * flipV], 0, 1e-6);
  for (const mirror of [1, -1]) {
    for (const variant of [geometry, { ...geometry, tangents: undefined }]) {
      const mesh = {
        geometry: variant,
        material: { ...material, model: 'lambert' },
        matrix: m.compose([0, 0, 0], undefined, [mirror, 1, 1]),
      };
      const direction = m.normalize([-0.3, -0.5, -1]);
      const normal = m.normalize(m.multiply(local, [flipU * mirror, flipV, 1]));
      expectClose(
        pixelAt(await draw([mesh], 3, { lights: [{ ...HEADLIGHT, direction }] }), 0, 1)[0],
        -m.dot(normal, direction),
        1e-5,
      );
    }
  }
});

test('a small picture of large textures stores few of their texels, and is the same as if it stored all', async () => {
  const kernels = await loadKernels();
  const side = 4096;
  // Red rises from left to right in linear light, and green from top to bottom.
  const ramp = Uint8Array.from({ length: side }, (_, i) => Math.round(255 * m.linearToSrgb((i + 0.5) / side)));
  const texels = new Uint32Array(side * side).map(
    (_, i) => ramp[i % side] | (ramp[Math.floor(i / side)] << 8) | (255 << 24),
  );
  const image = { width: side, height: side, data: new Uint8Array(texels.buffer) };
  const magnified = { image, transform: [1 / side, 0, 0, 1 / side, 0.25, 0.75] };
  const meshes = [
    wall({ model: 'unlit', baseColorMap: { image, wrapU: 'clamp', wrapV: 'clamp' } }),
    wall({ model: 'unlit', baseColorMap: magnified }, 0, {
      geometry: quad(0.25),
      matrix: m.compose([0.125, -0.125, 1]),
    }),
  ];
  const expected = Array.from({ length: 64 }, (_, i) =>
    i === 36 ? [0.25, 0.75] : [((i % 8) + 0.5) / 8, ((i >> 3) + 0.5) / 8],
  );
  const drawn = await draw(meshes, 8);
  expectClose(
    expected.map((_, i) => pixelAt(drawn, i % 8, i >> 3, 2)),
    expected,
    0.02,
  );

  const view = { camera: FRONT, width: 128, height: 128, samples: 8, ambient: [0, 0, 0], origin: [0, 0, 0] };
  runStepsHere(prepareRealtimeJob(kernels, { ...view, background: 'sky', meshes, lights: [] }));
  expect(kernels.bytesInUse).toBeLessThan(0.05 * image.data.length);
});

test('bounces take their colour from a large texture', async () => {
  const image = { width: 2048, height: 2048, data: new Uint8Array(new Uint32Array(2048 ** 2).fill(0xff00bcff).buffer) };
  const behind = wall({ model: 'lambert', baseColorMap: { image }, doubleSided: true }, 0, {
    geometry: quad(2000),
    matrix: m.compose([0, 0, 6]),
  });
  const scene = frontScene([wall({ model: 'lambert' }, 0, { castShadows: 'off' }), behind], {
    lights: [{ ...HEADLIGHT, direction: [0, 0, 1] }],
  });
  const lit = await render(scene, { width: 1, height: 1, samples: 256, bounces: 1 });
  expectClose(pixelAt(lit, 0, 0), [1, m.srgbToLinear(0xbc / 255), 0], 0.02);
});
