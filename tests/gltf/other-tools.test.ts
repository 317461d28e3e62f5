// What other tools put in glTF files, as it is read, and as it is written again with a bake.

import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { render } from '@lambent/bake';
import {
  axisAngle,
  cross,
  isMirrored,
  normalize,
  normalMatrix,
  scale,
  subtract,
  transformDirection,
  transformNormal,
  transformPoint,
} from '@lambent/math';
import { boundsOf, box, plane } from '@lambent/scene';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { loadGltf } from '@lambent/scene/gltf';
import { quantizeLightmap } from '@lambent/scene/internal';
import sharp from 'sharp';
import { FloatType } from 'three';
import { HDRLoader } from 'three/examples/jsm/loaders/HDRLoader.js';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/close';
import { fixture } from '../support/files';
import { bytesOf, compressedGlb, dataUri, editedFixture, gltf, png } from '../support/gltf';
import { bakedGlb, expectValidGlb, jsonOf } from '../support/lightmaps';
import { pixelAt } from '../support/scenes';
import { fromAbove } from '../support/stage';

const load = (source) => loadGltf(source, { onWarning: () => {} });
const SKY = { ambient: [1, 1, 1] };

/** Returns each accessor of a GLB, or of a file at a path, as a list of elements, as glTF-Transform reads them. */
async function accessorsIn(source) {
  const io = new NodeIO().setLogger({ debug() {}, info() {}, warn() {}, error() {} });
  const accessors = (await (typeof source === 'string' ? io.read(source) : io.readBinary(source)))
    .getRoot()
    .listAccessors();
  return (index) => Array.from({ length: accessors[index].getCount() }, (_, i) => accessors[index].getElement(i, []));
}

const viewIn = (glb, index) => {
  const { byteOffset, byteLength } = jsonOf(glb).bufferViews[index];
  return Buffer.from(glb)
    .subarray(28 + Buffer.from(glb).readUInt32LE(12) + byteOffset)
    .subarray(0, byteLength);
};

/** The colour of a floor at a point, from above. */
async function colorAt(scene, [x, z]) {
  const camera = fromAbove(0.1, [x, 2, z]);
  return pixelAt(await render(scene, { camera, width: 1, height: 1, model: 'lambert', threads: 1 }), 0, 0);
}

/** A file of one mesh of `geometry`. `more` gets its JSON and the helpers, and may change it. */
const modelOf = (geometry, more = () => {}) =>
  gltf((helpers) => {
    const { positions, normals, uvs, indices } = geometry;
    const { min, max } = boundsOf([{ geometry }]);
    const attributes = { POSITION: helpers.accessor(positions, 3, { min, max }) };
    if (normals)
      Object.assign(attributes, { NORMAL: helpers.accessor(normals, 3), TEXCOORD_0: helpers.accessor(uvs[0], 2) });
    const primitive = { attributes, indices: helpers.accessor(indices, 1), material: 0 };
    const json = { meshes: [{ primitives: [primitive] }], materials: [{}], nodes: [{ mesh: 0 }], extensionsUsed: [] };
    more(json, helpers, primitive);
    if (json.extensionsUsed.length === 0) delete json.extensionsUsed;
    return json;
  });

function instance(json, attributes) {
  json.extensionsUsed.push('EXT_mesh_gpu_instancing');
  json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes } };
}

/** A cube whose faces share eight vertices, which any atlas must split. */
const WELDED_CUBE = {
  positions: Float32Array.from({ length: 24 }, (_, i) => (Math.floor(i / 3) >> (i % 3)) & 1),
  indices: Uint32Array.from('231210457476015054673632462420137175', Number),
};

describe('meshopt', () => {
  test.each(['khr-meshopt.glb', 'khr-meshopt-fallback.glb'])('%s is a floor, before and after a bake', async (name) => {
    for (const source of [fixture(name), await bakedGlb(fixture(name))]) {
      expectClose(Object.values(boundsOf((await loadGltf(source)).meshes)), [-1, 0, -1, 1, 0, 1], 0, 1e-4);
    }
  });

  test('the fallback buffer is not needed', async () => {
    expect(jsonOf(await bakedGlb(readFileSync(fixture('khr-meshopt-fallback.glb')))).buffers).toHaveLength(1);
  });

  test.each([
    ['khr-meshopt.glb', ['KHR_mesh_quantization', 'KHR_meshopt_compression']],
    ['khr-meshopt-fallback.glb', ['KHR_mesh_quantization']],
  ])('what a bake leaves of %s is compressed only if that was required', async (name, required) => {
    const { encode } = await loadGltfToBake(fixture(name));
    const glb = encode(new Map(), { occlusion: { width: 1, height: 1, data: new Uint8Array(4) } });
    await expectValidGlb(glb);
    expect(jsonOf(glb).extensionsRequired).toEqual(required);
    expectClose(Object.values(boundsOf((await loadGltf(glb)).meshes)), [-1, 0, -1, 1, 0, 1], 0, 1e-4);
  });

  test.each(['draco', 'meshopt'])('a %s box is baked', async (method) => {
    const scene = await loadGltf(await bakedGlb(await compressedGlb(method, box(1, 2, 3)), 'lightmap', SKY));
    expectClose(Object.values(boundsOf(scene.meshes)), [-0.5, -1, -1.5, 0.5, 1, 1.5], 1e-3);
  });
});

describe('instances', () => {
  test('they are red and blue, live and baked', async () => {
    const path = fixture('instance-colours.gltf');
    for (const scene of [await load(path), await load(await bakedGlb(path))]) {
      const seen = [await colorAt(scene, [-1.5, 0]), await colorAt(scene, [1.5, 0])];
      expectClose(seen, [0.8 / Math.PI, 0, 0, 0, 0, 0.8 / Math.PI], 0.01, 1e-4);
    }
  });

  test('the channel of their morph weights still targets a node with their mesh', async () => {
    const { animations, nodes, meshes } = jsonOf(await bakedGlb(fixture('instance-morph.gltf')));
    const morphing = nodes.flatMap(({ mesh }, index) => (meshes[mesh]?.primitives[0].targets ? [index] : []));
    expect(animations[0].channels.map(({ target }) => target.node)).toEqual(morphing);
  });

  test('turned, stretched, mirrored and morphed, they are baked where they stood', async () => {
    const json = modelOf(box(), (json, { accessor }, primitive) => {
      const each = (values) => Array(24).fill(values).flat();
      const { normals } = box();
      const tangents = Array.from({ length: 24 }, (_, i) => [1, 2, 0].map((c) => normals[3 * i + c]).concat(1));
      primitive.attributes.TANGENT = accessor(tangents.flat(), 4);
      const POSITION = accessor(each([0, 1, 0]), 3, { min: [0, 1, 0], max: [0, 1, 0] });
      primitive.targets = [{ POSITION, NORMAL: accessor(each([0.5, 0.5, 0]), 3) }];
      json.meshes[0].weights = [0.5];
      json.nodes[0].translation = [0, 0, 3];
      instance(json, {
        TRANSLATION: accessor([0, 0, 0, 9, 0, 0], 3),
        ROTATION: accessor([...axisAngle([0, 0, 1], 0.5), ...axisAngle([0, 1, 0], 1)], 4),
        SCALE: accessor([1, 2, 3, -2, 1, 1], 3),
      });
    });
    /** In world space: each triangle's centre, front, normal, tangent and handedness. */
    const trianglesOf = ({ meshes }) =>
      meshes.flatMap(({ geometry: { positions, normals, tangents, indices }, matrix }) =>
        Array.from({ length: indices.length / 3 }, (_, triangle) => {
          const corners = [...indices.subarray(3 * triangle, 3 * triangle + 3)];
          const [a, b, c] = corners.map((i) => transformPoint(matrix, positions.subarray(3 * i, 3 * i + 3)));
          const [first] = corners;
          const side = isMirrored(matrix) ? -1 : 1;
          return [
            a.map((value, i) => value + b[i] + c[i]),
            scale(normalize(cross(subtract(b, a), subtract(c, a))), side),
            transformNormal(normalMatrix(matrix), normals.subarray(3 * first, 3 * first + 3)),
            normalize(transformDirection(matrix, tangents.subarray(4 * first, 4 * first + 3))),
            side * tangents[4 * first + 3],
          ];
        }),
      );
    const baked = await load(await bakedGlb(bytesOf(json), 'lightmap', { ...SKY, size: 64 }));
    expectClose(trianglesOf(baked), trianglesOf(await load(bytesOf(json))), 0, 1e-5);
  });

  test('their own attributes, feature IDs, lines and unlit parts are kept', async () => {
    const json = modelOf(plane(1), (json, { accessor }, primitive) => {
      primitive.attributes._FEATURE_ID_0 = accessor([0, 0, 0, 0], 1);
      primitive.extensions = { EXT_mesh_features: { featureIds: [{ featureCount: 1, attribute: 0 }] } };
      const attributes = { POSITION: primitive.attributes.POSITION };
      json.meshes[0].primitives.push(
        { attributes, mode: 2, indices: accessor(Uint8Array.of(0, 1, 2), 1) },
        { attributes, indices: primitive.indices, material: 1 },
      );
      json.materials.push({ extensions: { KHR_materials_unlit: {} } });
      instance(json, {
        TRANSLATION: accessor([0, 0, 0, 4, 0, 0], 3),
        _HEALTH: accessor(Uint8Array.of(51, 255), 1, { normalized: true }),
        _FEATURE_ID_0: accessor(Uint16Array.of(7, 9), 1),
      });
      const featureIds = [{ featureCount: 2, attribute: 0, label: 'kind' }, { featureCount: 2 }];
      json.nodes[0].extensions.EXT_instance_features = { featureIds };
      json.extensionsUsed.push('EXT_mesh_features', 'EXT_instance_features', 'KHR_materials_unlit');
    });
    const lit = await bakedGlb(bytesOf(json), 'lightmap', SKY);
    const [{ nodes }, readLit] = [jsonOf(lit), await accessorsIn(lit)];
    const { EXT_mesh_gpu_instancing: kept, EXT_instance_features: features } = nodes[0].extensions;
    expectClose(
      ['_HEALTH', '_FEATURE_ID_0'].map((name) => readLit(kept.attributes[name])),
      [0.2, 1, 7, 9],
      1e-6,
    );
    expect(features).toEqual(json.nodes[0].extensions.EXT_instance_features);

    // No instance can have its own place in an occlusion map, so there they are merged.
    const glb = await bakedGlb(bytesOf(json), 'occlusion');
    const [{ meshes, materials }, read] = [jsonOf(glb), await accessorsIn(glb)];
    const [{ attributes, extensions }, lines, unlit] = meshes[0].primitives;
    const sets = extensions.EXT_mesh_features.featureIds;
    expect(sets.map(({ label }) => label)).toEqual([undefined, 'kind', undefined]);
    const values = ['_HEALTH', ...sets.map(({ attribute }) => `_FEATURE_ID_${attribute}`)].map((name) =>
      read(attributes[name]),
    );
    for (const [vertex, [x]] of read(attributes.POSITION).entries()) {
      expectClose(
        values.map((list) => list[vertex]),
        x < 2 ? [0.2, 0, 7, 0] : [1, 0, 9, 1],
        1e-6,
      );
    }
    expect([lines.mode, read(lines.indices).join('')]).toEqual([1, '011220344553']);
    expect([read(unlit.indices).length, materials[unlit.material]]).toEqual([12, json.materials[1]]);
  });
});

describe('KHR_animation_pointer', () => {
  const pointersOf = ({ animations }) =>
    animations[0].channels.map(({ target }) => target.extensions.KHR_animation_pointer.pointer);

  test.each(['lightmap', 'occlusion'])('it drives every user of a material that a %s bake copies', async (target) => {
    const json = jsonOf(await bakedGlb(fixture('material-pointer.gltf'), target));
    const used = [0, 1].map((node) => json.meshes[json.nodes[node].mesh].primitives[0].material);
    expect(pointersOf(json).sort()).toEqual(
      used.sort().map((index) => `/materials/${index}/pbrMetallicRoughness/baseColorFactor`),
    );
  });

  const animated = (pointer, more) =>
    modelOf(plane(1), (json, helpers, primitive) => {
      const { accessor } = helpers;
      const samplers = [{ input: accessor([0, 1], 1, { min: [0], max: [1] }), output: accessor([0, 1], 1) }];
      const target = { path: 'pointer', extensions: { KHR_animation_pointer: { pointer } } };
      json.animations = [{ samplers, channels: [{ sampler: 0, target }] }];
      json.extensionsUsed.push('KHR_animation_pointer');
      more(json, helpers, primitive);
    });

  test('it drives the weights of every copy of a mesh', async () => {
    const json = animated('/meshes/0/weights', (json, _, primitive) => {
      primitive.targets = [{ POSITION: primitive.attributes.POSITION }];
      json.meshes[0].weights = [0];
      json.nodes.push({ mesh: 0, translation: [3, 0, 0] });
      json.scenes = [{ nodes: [0, 1] }];
    });
    const baked = jsonOf(await bakedGlb(bytesOf(json), 'lightmap', SKY));
    expect(pointersOf(baked)).toEqual(baked.nodes.map(({ mesh }) => `/meshes/${mesh}/weights`));
  });

  test('what it drives still exists when a material is folded into an unlit one', async () => {
    const json = animated('/materials/0/extensions/KHR_materials_ior/ior', (json) => {
      json.materials[0].extensions = { KHR_materials_ior: {} };
      json.extensionsUsed.push('KHR_materials_ior');
    });
    const baked = jsonOf(await bakedGlb(bytesOf(json), 'unlit', SKY));
    expect([pointersOf(baked), baked.materials[0]]).toEqual([pointersOf(json), json.materials[0]]);
  });
});

describe('vertex numbers in other extensions', () => {
  const edgeOf = (positions) => positions.map(String).sort().join(' to ');

  /** An outline's edges by where they are, each of which must be an edge of a triangle. */
  function outlineOf(read, { attributes, indices, extensions }) {
    const [positions, corners, ends] = [attributes.POSITION, indices, extensions.CESIUM_primitive_outline.indices].map(
      read,
    );
    const sides = corners.map((corner, i) => edgeOf([corner, corners[i % 3 === 2 ? i - 2 : i + 1]]));
    const edges = ends.flatMap((end, i) => (i % 2 ? [] : [[end, ends[i + 1]]]));
    for (const edge of edges) expect(sides).toContain(edgeOf(edge));
    return edges.map((edge) => edgeOf(edge.map((vertex) => positions[vertex])));
  }

  test('outline-indices.gltf names the same vertices, in order', async () => {
    const glb = await bakedGlb(fixture('outline-indices.gltf'));
    const [before, after] = [await accessorsIn(fixture('outline-indices.gltf')), await accessorsIn(glb)];
    const { attributes, extensions } = jsonOf(glb).meshes[0].primitives[0];
    expect(
      after(extensions.CESIUM_primitive_outline.indices).map((vertex) => after(attributes.POSITION)[vertex]),
    ).toEqual(before(5).map((vertex) => before(0)[vertex]));
  });

  test('an outline along a seam is on the faces of both sides', async () => {
    const json = modelOf(WELDED_CUBE, (json, { accessor }, primitive) => {
      primitive.extensions = { CESIUM_primitive_outline: { indices: accessor(Uint8Array.of(7, 3), 1) } };
      json.extensionsUsed.push('CESIUM_primitive_outline');
    });
    const glb = await bakedGlb(bytesOf(json), 'lightmap', SKY);
    expect(outlineOf(await accessorsIn(glb), jsonOf(glb).meshes[0].primitives[0])).toEqual(
      Array(2).fill('1,1,0 to 1,1,1'),
    );
  });

  test('with an unknown one, every vertex keeps its number and the accessors that it names are kept', async () => {
    const json = modelOf(WELDED_CUBE, (json, _, primitive) => {
      primitive.extensions = { ACME_hinges: { vertices: [6, 7] } };
      json.nodes[0].extensions = { ACME_collider: { points: primitive.attributes.POSITION } };
      json.extensionsUsed.push('ACME_hinges', 'ACME_collider');
    });
    const glb = await bakedGlb(bytesOf(json), 'lightmap', SKY);
    const [{ meshes, nodes }, read] = [jsonOf(glb), await accessorsIn(glb)];
    const positions = read(meshes[0].primitives[0].attributes.POSITION);
    expectClose(
      [positions.slice(0, 8), read(nodes[0].extensions.ACME_collider.points)],
      [WELDED_CUBE.positions, WELDED_CUBE.positions],
    );
    expectClose(
      read(meshes[0].primitives[0].indices).map(([vertex]) => positions[vertex]),
      Array.from(WELDED_CUBE.indices, (vertex) => positions[vertex]),
    );
    expectClose(await colorAt(await load(glb), [0.5, 0.5]), [1, 1, 1], 0.02);
  });
});

test('a texture with a WebP source keeps its PNG for viewers without WebP', async () => {
  const pixel = await png(1, 1, [9, 9, 9, 255]);
  const images = [pixel, await sharp(pixel).webp().toBuffer()].map((bytes) => ({ uri: dataUri(bytes) }));
  const textures = [{ source: 0, extensions: { EXT_texture_webp: { source: 1 } } }];
  const json = modelOf(plane(1), (json) =>
    Object.assign(json, {
      images,
      textures,
      materials: [{ emissiveTexture: { index: 0 } }],
      extensionsUsed: ['EXT_texture_webp'],
    }),
  );
  expect(jsonOf(await bakedGlb(bytesOf(json), 'lightmap', SKY)).textures[0]).toEqual(textures[0]);
});

describe('MOZ_lightmap', () => {
  test.each(['moz-lightmap.gltf', 'moz-unlit.gltf'])('a texel of 128 in %s is 0.502', async (name) => {
    const [{ lightmap }] = (await loadGltf(fixture(name))).meshes;
    expectClose(lightmap.data.subarray(0, 3), [0.502, 0.502, 0.502], 0, 1e-4);
  });

  test('MOZ_texture_rgbe is read as three.js reads it, times the intensity', async () => {
    const json = editedFixture('moz-rgbe.gltf', (json) => {
      json.materials[0].extensions.MOZ_lightmap.intensity = 3;
      json.extensionsRequired = ['MOZ_texture_rgbe'];
    });
    const bytes = Uint8Array.from(Buffer.from(json.images[0].uri.split(',')[1], 'base64'));
    const { data } = new HDRLoader().setDataType(FloatType).parse(bytes.buffer);
    const [{ lightmap }] = (await loadGltf(bytesOf(json))).meshes;
    // three.js divides a mantissa by 255, where Radiance divides by 256.
    expectClose(
      lightmap.data,
      data.filter((_, i) => i % 4 < 3).map((value) => 3 * value),
      0.005,
    );
    for (const target of ['lightmap', 'occlusion']) await bakedGlb(fixture('moz-rgbe.gltf'), target);
  });

  test('it is written linear', async () => {
    const json = editedFixture('instance-colours.gltf', ({ nodes }) => delete nodes[0].extensions);
    json.extensions.KHR_lights_punctual.lights[0].color = [1, 0.5, 0.1];
    const glb = await bakedGlb(bytesOf(json));
    const { materials, textures, images } = jsonOf(glb);
    const { index, intensity } = materials[0].extensions.MOZ_lightmap;
    const texels = await sharp(viewIn(glb, images[textures[index].source].bufferView)).raw().toBuffer();
    expectClose(
      [0, 1, 2].map((c) => (texels[4 * (16 * 32 + 16) + c] / 255) * intensity),
      [1, 0.5, 0.1],
      0,
      0.005,
    );
  });

  test('a hot spot leaves the rest its levels, and light below the first level keeps its mean', () => {
    const irradianceAt = (texel) => (texel < 20 ? 1000 : texel < 64 * 48 ? 1 : 0.01);
    const data = Float32Array.from({ length: 3 * 64 * 64 }, (_, i) => irradianceAt(Math.floor(i / 3)));
    const { image, intensity } = quantizeLightmap({ width: 64, height: 64, data });
    const greens = Array.from({ length: 64 * 64 }, (_, texel) => (image.data[4 * texel + 1] / 255) * intensity);
    expectClose(greens.slice(20, 64 * 48), Array(64 * 48 - 20).fill(1), 0.035);
    expectClose(greens.slice(64 * 48).reduce((a, b) => a + b) / (64 * 16), 0.01, 0.03);
  });

  test('a bake leaves the lightmap of an unlit material alone, and gives none to an unlit variant', async () => {
    const json = editedFixture('moz-unlit.gltf', (json) => {
      const [primitive] = json.meshes[0].primitives;
      json.materials.push({}, { extensions: { KHR_materials_unlit: {} } });
      const extensions = { KHR_materials_variants: { mappings: [{ material: 2, variants: [0] }] } };
      json.meshes.push({ primitives: [{ ...primitive, material: 1, extensions }] });
      json.scenes[0].nodes.push(json.nodes.push({ mesh: 1, translation: [3, 0, 0] }) - 1);
      json.extensions = { KHR_materials_variants: { variants: [{ name: 'flat' }] } };
      json.extensionsUsed.push('KHR_materials_variants');
    });
    const glb = await bakedGlb(await bakedGlb(bytesOf(json), 'lightmap', SKY), 'lightmap', SKY);
    const { materials } = jsonOf(glb);
    expect([materials[0], materials[2]]).toEqual([json.materials[0], json.materials[2]]);
    const [unlit, lit] = (await load(glb)).meshes.map(({ lightmap }) => lightmap);
    expectClose([unlit.data[0], Math.max(...lit.data)], [128 / 255, Math.PI], 0.02);
  });

  describe.each([
    ['kept', undefined],
    ['new', Float32Array.of(0.9, 0.9, 0.9, 1, 1, 1, 0.9, 0.9, 1, 1, 1, 0.9)],
  ])('with %s UVs, an occlusion map leaves a lightmap where it was', (_, uvs) => {
    const WHITE = { occlusion: { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) } };
    const halves = { width: 4, height: 1, data: Float32Array.from({ length: 12 }, (_, i) => (i < 6 ? 1 : 0.2)) };

    async function expectHalves(source) {
      const { scene, encode } = await loadGltfToBake(source);
      const glb = encode(new Map([[scene.meshes[0], uvs]]), WHITE);
      await expectValidGlb(glb);
      const withoutOurs = Buffer.from(Buffer.from(glb).toString('latin1').replaceAll('LAMBENT_', 'UNKNOWN_'), 'latin1');
      for (const baked of [await load(glb), await load(withoutOurs)]) {
        const seen = [await colorAt(baked, [-0.7, 0]), await colorAt(baked, [0.7, 0])];
        expectClose(
          seen.map(([red]) => (red * Math.PI) / 0.8),
          [1, 0.2],
          0.02,
        );
      }
    }

    test("another tool's, with texCoord at its default", async () => {
      const image = await png(
        4,
        1,
        [255, 255, 51, 51].flatMap((grey) => [grey, grey, grey, 255]),
      );
      const json = editedFixture('moz-lightmap.gltf', ({ images, materials }) => {
        images[0].uri = dataUri(image);
        materials[0].extensions.MOZ_lightmap = { index: 0 };
      });
      await expectHalves(bytesOf(json));
    });

    test('our own', async () => {
      const { scene, encode } = await loadGltfToBake(fixture('moz-lightmap.gltf'));
      await expectHalves(
        encode(new Map([[scene.meshes[0], undefined]]), { lightmap: { ...halves, holdsLights: true, holdsSky: true } }),
      );
    });
  });
});
