import { cross, subtract, transformPoint } from '@lambent/math';
import { boundsOf, box, countTriangles } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { bytesOf, compressedGlb, dataUri, gltf, png } from '../../../tests/support/gltf';

const load = (describe, options) => loadGltf(bytesOf(gltf(describe)), options);
const corners = ({ geometry: { positions, indices }, matrix }) =>
  [...indices].map((i) => transformPoint(matrix, positions.subarray(i * 3, i * 3 + 3)));
const QUARTER_TURN_Z = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

test("a bare triangle gets indices and glTF's default material", async () => {
  const [mesh] = (await load(() => ({}))).meshes;
  expect(corners(mesh)).toEqual([
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
  ]);
  expect(mesh.material).toEqual({ metallic: 1, roughness: 1 });
});

test.each([
  ['strip', 5, [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0]],
  ['fan', 6, [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, -1, 1, 0]],
])('a %s keeps one winding', async (_, mode, positions) => {
  const { meshes } = await load(({ accessor, triangle }) => ({
    meshes: [triangle({ POSITION: accessor(positions, 3) }, { mode })],
  }));
  const p = corners(meshes[0]);
  expect([0, 3, 6].map((i) => cross(subtract(p[i + 1], p[i]), subtract(p[i + 2], p[i]))[2])).toEqual([1, 1, 1]);
});

test('quantised and sparse accessors are decoded', async () => {
  const { meshes } = await load(({ view, accessor, triangle }) => {
    const sparse = {
      count: 1,
      indices: { bufferView: view(Uint8Array.of(2)), componentType: 5121 },
      values: { bufferView: view(Float32Array.of(0, 5, 0)) },
    };
    const attributes = {
      POSITION: accessor([9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 1, 0], 3, { count: 3, byteOffset: 12, sparse }),
      NORMAL: accessor(Int8Array.of(0, 0, 127, 0, -128, 0, 0, 0, 127), 3, { normalized: true }),
      TEXCOORD_0: accessor(Uint16Array.of(0, 65535, 0, 0, 0, 0), 2, { normalized: true }),
      TEXCOORD_1: accessor(Uint16Array.of(7, 0, 0, 0, 0, 0), 2),
      COLOR_0: accessor(Uint8Array.of(255, 51, 0, 0, 0, 0, 0, 0, 0), 3, { normalized: true }),
    };
    return {
      extensionsRequired: ['KHR_mesh_quantization'],
      extensionsUsed: ['KHR_mesh_quantization'],
      meshes: [triangle(attributes)],
    };
  });
  const { positions, normals, uvs, colors } = meshes[0].geometry;
  expect([...positions]).toEqual([0, 0, 0, 1, 0, 0, 0, 5, 0]);
  expectClose(
    [normals.slice(0, 6), uvs[0][1], uvs[1][0], colors.slice(0, 4)],
    [0, 0, 1, 0, -1, 0, 1, 7, 1, 0.2, 0, 1],
    1e-7,
  );
});

test.each(['draco', 'meshopt'])('%s is decoded', async (method) => {
  const scene = await loadGltf(await compressedGlb(method, box(1, 2, 3)));
  expect(countTriangles(scene)).toBe(12);
  expectClose(Object.values(boundsOf(scene.meshes)), [-0.5, -1, -1.5, 0.5, 1, 1.5], 1e-3);
});

test('nodes nest, keep shear, share geometry, instance and hide', async () => {
  const { meshes } = await load(({ accessor }) => ({
    extensionsUsed: ['EXT_mesh_gpu_instancing', 'KHR_node_visibility'],
    nodes: [
      { translation: [0, 0, 7], children: [1, 2, 3] },
      { mesh: 0, matrix: [1, 0, 0, 0, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1] },
      {
        mesh: 0,
        rotation: QUARTER_TURN_Z,
        extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: accessor([1, 0, 0, 2, 0, 0], 3) } } },
      },
      { children: [4], extensions: { KHR_node_visibility: { visible: false } } },
      { mesh: 0 },
    ],
  }));
  expectClose(
    meshes.map((mesh) => corners(mesh)[2]),
    [
      [2, 1, 7],
      [-1, 1, 7],
      [-1, 2, 7],
    ],
  );
  expect(meshes[0].geometry).toBe(meshes[2].geometry);
});

test("morph targets take the node's weights, or else the mesh's", async () => {
  const { meshes } = await load(({ accessor, triangle }) => ({
    meshes: [
      { ...triangle({}, { targets: [{ POSITION: accessor([0, 0, 0, 0, 0, 0, 0, 4, 0], 3) }] }), weights: [0.5] },
    ],
    nodes: [{ mesh: 0 }, { mesh: 0, weights: [0.25] }],
    scenes: [{ nodes: [0, 1] }],
  }));
  expect(meshes.map((mesh) => corners(mesh)[2][1])).toEqual([3, 2]);
});

test('a skin follows its joints and ignores its own node', async () => {
  const { meshes } = await load(({ accessor, triangle }) => ({
    meshes: [
      triangle({
        JOINTS_0: accessor(Uint8Array.of(0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0), 4),
        WEIGHTS_0: accessor([1, 0, 0, 0, 0, 1, 0, 0, 0.5, 0.5, 0, 0], 4),
      }),
    ],
    skins: [
      {
        joints: [1, 2],
        inverseBindMatrices: accessor(
          [0, -1].flatMap((z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, z, 1]),
          16,
        ),
      },
    ],
    nodes: [
      { mesh: 0, skin: 0, translation: [50, 0, 0] },
      { translation: [0, 0, 2], children: [2] },
      { translation: [0, 0, 1], rotation: QUARTER_TURN_Z },
    ],
    scenes: [{ nodes: [0, 1] }],
  }));
  expectClose(
    corners(meshes[0]),
    [
      [0, 0, 2],
      [0, 1, 2],
      [-0.5, 0.5, 2],
    ],
    1e-6,
    1e-6,
  );
});

test('lights and cameras come out in world space, unaffected by scale', async () => {
  const { lights, cameras } = await load(() => ({
    extensionsUsed: ['KHR_lights_punctual'],
    extensions: {
      KHR_lights_punctual: {
        lights: [
          { type: 'spot', spot: {}, intensity: 5, range: 3 },
          { type: 'point', range: 0 },
        ],
      },
    },
    cameras: [
      { type: 'perspective', perspective: { yfov: 1, znear: 0.5 } },
      { type: 'orthographic', orthographic: { xmag: 4, ymag: 2, znear: 0, zfar: 9 } },
    ],
    nodes: [
      {
        name: 'rig',
        camera: 0,
        translation: [1, 2, 3],
        rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2],
        scale: [9, 9, 9],
        children: [1],
        extensions: { KHR_lights_punctual: { light: 0 } },
      },
      { camera: 1, extensions: { KHR_lights_punctual: { light: 1 } } },
    ],
  }));
  expect(lights[0]).toMatchObject({
    type: 'spot',
    intensity: 5,
    range: 3,
    position: [1, 2, 3],
    innerConeAngle: 0,
    outerConeAngle: Math.PI / 4,
  });
  expectClose([lights[0].direction, cameras[0].up], [0, -1, 0, 0, 0, -1]);
  expect(lights[1].range).toBeUndefined();
  expect(cameras[0]).toMatchObject({ name: 'rig', fovY: 1, near: 0.5, far: undefined });
  expect(cameras[1]).toMatchObject({ type: 'orthographic', halfHeight: 2, aspectRatio: 2, far: 9 });
});

test('materials keep their maps, samplers, transforms and extensions', async () => {
  const pixels = [200, 100, 50, 0, 1, 2, 3, 255];
  const uri = dataUri(await png(2, 1, pixels));
  const transform = {
    KHR_texture_transform: { offset: [0.1, 0.2], rotation: Math.PI / 2, scale: [2, 3], texCoord: 1 },
  };
  const { meshes } = await load(({ triangle }) => ({
    extensionsUsed: [
      'KHR_texture_transform',
      'KHR_materials_emissive_strength',
      'KHR_materials_unlit',
      'KHR_materials_pbrSpecularGlossiness',
    ],
    images: [{ uri }],
    samplers: [{ wrapS: 33071, wrapT: 33648, magFilter: 9728, minFilter: 9985 }],
    textures: [{ source: 0, sampler: 0 }],
    materials: [
      {
        pbrMetallicRoughness: {
          baseColorFactor: [0.1, 0.2, 0.3, 0.4],
          baseColorTexture: { index: 0, extensions: transform },
        },
        occlusionTexture: { index: 0, texCoord: 1, strength: 0.5 },
        emissiveFactor: [1, 0.5, 0],
        alphaMode: 'MASK',
        extensions: { KHR_materials_emissive_strength: { emissiveStrength: 4 } },
      },
      { extensions: { KHR_materials_unlit: {} } },
      {
        extensions: {
          KHR_materials_pbrSpecularGlossiness: {
            specularFactor: [0.5, 0.25, 0],
            glossinessFactor: 0.75,
            specularGlossinessTexture: { index: 0 },
          },
        },
      },
    ],
    meshes: [{ primitives: [0, 1, 2].map((material) => triangle({}, { material }).primitives[0]) }],
  }));
  const [core, unlit, glossy] = meshes.map((mesh) => mesh.material);
  expect(core).toMatchObject({
    baseColor: [0.1, 0.2, 0.3],
    opacity: 0.4,
    emissive: [4, 2, 0],
    alphaMode: 'mask',
    occlusionStrength: 0.5,
    occlusionMap: { uvSet: 1 },
  });
  expect(core.baseColorMap).toMatchObject({
    uvSet: 1,
    wrapU: 'clamp',
    wrapV: 'mirror',
    magFilter: 'nearest',
    minFilter: 'linear',
    mipFilter: 'nearest',
  });
  expectClose(core.baseColorMap.transform, [0, -2, 3, 0, 0.1, 0.2]);
  expect([...core.baseColorMap.image.data]).toEqual(pixels);
  expect(unlit.model).toBe('unlit');
  expect(glossy).toMatchObject({ specular: [0.5, 0.25, 0], roughness: 0.25 });
  expect(glossy.specularGlossinessMap.image).toBe(core.baseColorMap.image);
});

test.each([
  ['grey', (image) => image.toColourspace('b-w').png()],
  ['16-bit', (image) => image.toColourspace('rgb16').png()],
  ['palette', (image) => image.png({ palette: true })],
  ['JPEG', (image) => image.jpeg({ quality: 100 })],
  ['WebP', (image) => image.webp({ lossless: true })],
])('a %s image becomes RGBA', async (_, save) => {
  const uri = dataUri(
    await save(sharp({ create: { width: 1, height: 1, channels: 3, background: '#646464' } })).toBuffer(),
  );
  const { meshes } = await load(({ triangle }) => ({
    extensionsUsed: ['EXT_texture_webp'],
    images: [{ uri }],
    textures: [{ source: 0 }],
    materials: [{ emissiveTexture: { index: 0 } }],
    meshes: [triangle({}, { material: 0 })],
  }));
  expect([...meshes[0].material.emissiveMap.image.data]).toEqual([100, 100, 100, 255]);
});

test('what is left out is named once', async () => {
  const warnings = [];
  const { meshes } = await load(
    ({ triangle }) => ({
      extensionsUsed: ['MSFT_lod', 'KHR_materials_sheen', 'MSFT_lod'],
      meshes: [triangle({}, { mode: 1 })],
    }),
    { onWarning: (message) => warnings.push(message) },
  );
  expect(meshes).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('MSFT_lod'), expect.stringContaining('lines')]);
});

test('a chain of 20,000 nodes loads', async () => {
  const nodes = Array.from({ length: 20_000 }, (_, i) => ({
    translation: [1, 0, 0],
    ...(i < 19_999 ? { children: [i + 1] } : { mesh: 0 }),
  }));
  expect((await load(() => ({ nodes }))).meshes[0].matrix[12]).toBe(20_000);
});

test('an extension that the file forgets to list is still read', async () => {
  const json = gltf(() => ({
    extensions: { KHR_lights_punctual: { lights: [{ type: 'point', intensity: 7 }] } },
    nodes: [{ extensions: { KHR_lights_punctual: { light: 0 } } }],
  }));
  expect((await loadGltf(bytesOf(json))).lights).toMatchObject([{ intensity: 7 }]);
});

test('generated tangents split vertices only at a mirror seam', async () => {
  // Two squares side by side. u rises across the left one, and falls again across the right one.
  const [xs, ys] = [
    [0, 1, 2, 0, 1, 2],
    [0, 0, 0, 1, 1, 1],
  ];
  const uri = dataUri(await png(1, 1, [128, 128, 255, 255]));
  const { meshes } = await load(({ accessor }) => {
    const attribute = (size, valueAt) =>
      accessor(
        xs.flatMap((x, i) => valueAt(x, ys[i])),
        size,
      );
    const attributes = {
      POSITION: attribute(3, (x, y) => [x, y, 0]),
      NORMAL: attribute(3, () => [0, 0, 1]),
      TEXCOORD_0: attribute(2, (x, y) => [x % 2, 1 - y]),
    };
    const indices = accessor(Uint16Array.of(0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4), 1);
    return {
      images: [{ uri }],
      textures: [{ source: 0 }],
      materials: [{ normalTexture: { index: 0 } }],
      meshes: [{ primitives: [{ attributes, indices, material: 0 }] }],
    };
  });
  const { positions, indices, tangents } = meshes[0].geometry;
  expect(Array.from(indices, (vertex) => positions[3 * vertex])).toEqual([0, 1, 1, 0, 1, 0, 1, 2, 2, 1, 2, 1]);
  for (const [corner, vertex] of indices.entries()) {
    const sign = corner < 6 ? 1 : -1;
    expectClose(tangents.subarray(4 * vertex, 4 * vertex + 4), [sign, 0, 0, sign], 0, 1e-6);
  }
  // The six of the file, and a second copy of the two on the seam.
  expect(positions.length / 3).toBe(8);
});
