// Models that are small as files and large once opened, for the memory tests and the scaling benchmark.

import { crc32, deflateSync } from 'node:zlib';

const COMPONENT_TYPES = { Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 };
const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4' };
const MATTE = { baseColorFactor: [0.5, 0.5, 0.5, 1], metallicFactor: 0 };

const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const padding = (length, fill) => Buffer.alloc(-length & 3, fill);

/** A GLB under a sun of 1 lux from above. `describe` gets helpers that add data, and returns the rest of the JSON. */
function sunlitGlb(describe) {
  const [bufferViews, accessors, pieces] = [[], [], []];
  let byteLength = 0;
  const view = (array) => {
    bufferViews.push({ buffer: 0, byteOffset: byteLength, byteLength: array.byteLength });
    pieces.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), padding(array.byteLength, 0));
    byteLength += (array.byteLength + 3) & ~3;
    return bufferViews.length - 1;
  };
  const accessor = (array, size) => {
    const [min, max] = [Math.min, Math.max].map((pick) =>
      times(size, (c) => array.reduce((best, value, i) => (i % size === c ? pick(best, value) : best), array[c])),
    );
    const componentType = COMPONENT_TYPES[array.constructor.name];
    accessors.push({ bufferView: view(array), componentType, type: TYPES[size], count: array.length / size, min, max });
    return accessors.length - 1;
  };
  const { nodes, extensionsUsed = [], ...rest } = describe({ view, accessor });
  const sun = { rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2], extensions: { KHR_lights_punctual: { light: 0 } } };
  const text = Buffer.from(
    JSON.stringify({
      asset: { version: '2.0' },
      extensionsUsed: [...extensionsUsed, 'KHR_lights_punctual'],
      extensions: { KHR_lights_punctual: { lights: [{ type: 'directional', intensity: 1 }] } },
      scenes: [{ nodes: times(nodes.length + 1, (i) => i) }],
      nodes: [...nodes, sun],
      materials: [{ pbrMetallicRoughness: MATTE }],
      ...rest,
      accessors,
      bufferViews,
      buffers: [{ byteLength }],
    }),
  );
  const json = Buffer.concat([text, padding(text.length, ' ')]);
  const words = (...values) => new Uint8Array(Uint32Array.from(values).buffer);
  const header = words(0x46546c67, 2, 28 + json.length + byteLength, json.length, 0x4e4f534a);
  return Buffer.concat([header, json, words(byteLength, 0x004e4942), ...pieces]);
}

/** The x, y and z of the corner of a tile, on a floor of `count` tiles that lie 1.25 apart. */
function tileCorner(tile, count) {
  const columns = Math.ceil(Math.sqrt(count));
  return [1.25 * (tile % columns), 0, 1.25 * Math.floor(tile / columns)];
}

/** The vertices of `count` unit squares that face up, each a grid of `cells` a side, and the triangles of each. */
function tiles(accessor, count, cells) {
  const row = cells + 1;
  const perVertex = (size, make) =>
    accessor(
      Float32Array.from(
        times(count * row * row, (vertex) =>
          make((vertex % row) / cells, (Math.floor(vertex / row) % row) / cells, Math.floor(vertex / row ** 2)),
        ).flat(),
      ),
      size,
    );
  const attributes = {
    POSITION: perVertex(3, (u, v, tile) => tileCorner(tile, count).map((value, c) => value + [u, 0, v][c])),
    NORMAL: perVertex(3, () => [0, 1, 0]),
    TEXCOORD_0: perVertex(2, (u, v) => [u, v]),
  };
  const triangles = (tile) =>
    times(cells * cells, (cell) =>
      [0, row, 1, 1, row, row + 1].map((step) => tile * row * row + cell + Math.floor(cell / cells) + step),
    ).flat();
  return { attributes, indices: times(count, (tile) => accessor(Uint32Array.from(triangles(tile)), 1)), perVertex };
}

/** An RGB PNG of one colour. */
function plainPng(side, color) {
  const chunk = (type, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  // Each row starts with its filter, which is none.
  const row = Buffer.concat([Buffer.alloc(1), Buffer.alloc(3 * side, Buffer.from(color))]);
  const pixels = deflateSync(Buffer.alloc(side * row.length, row), { level: 1 });
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([signature, chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))]);
}

/**
 * `count` primitives of 200 triangles each, which all index one set of vertex accessors. With `posed`, they also
 * have a normal map without tangents and a morph target, and a second node shows them through a skin.
 */
export function sharedVerticesGlb(count, { posed = false } = {}) {
  return sunlitGlb(({ view, accessor }) => {
    const { attributes, indices, perVertex } = tiles(accessor, count, 10);
    const mesh = (more) => ({ primitives: indices.map((indices) => ({ attributes, indices, material: 0, ...more })) });
    if (!posed) return { meshes: [mesh()], nodes: [{ mesh: 0 }] };
    const targets = [{ POSITION: perVertex(3, () => [0, 1, 0]) }];
    const vertices = 121 * count;
    const skinned = {
      ...attributes,
      JOINTS_0: accessor(new Uint16Array(4 * vertices), 4),
      WEIGHTS_0: perVertex(4, () => [1, 0, 0, 0]),
    };
    return {
      images: [{ bufferView: view(plainPng(1, [128, 128, 255])), mimeType: 'image/png' }],
      textures: [{ source: 0 }],
      materials: [{ pbrMetallicRoughness: MATTE, normalTexture: { index: 0 } }],
      meshes: [{ ...mesh({ targets }), weights: [0.5] }, mesh({ attributes: skinned })],
      skins: [{ joints: [2] }],
      nodes: [{ mesh: 0 }, { mesh: 1, skin: 0 }, { translation: [0, -1, 0] }],
    };
  });
}

/** `count` unit quads that face up, as one node with EXT_mesh_gpu_instancing. */
export function instancedQuadsGlb(count) {
  return sunlitGlb(({ accessor }) => {
    const { attributes, indices } = tiles(accessor, 1, 1);
    const TRANSLATION = accessor(Float32Array.from(times(count, (tile) => tileCorner(tile, count)).flat()), 3);
    return {
      extensionsUsed: ['EXT_mesh_gpu_instancing'],
      meshes: [{ primitives: [{ attributes, indices: indices[0], material: 0 }] }],
      nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION } } } }],
    };
  });
}

/** `count` quads, each with a base colour texture of its own, whose raw size is 4 × `side`² bytes. */
export function largeTexturesGlb(count, side = 4096) {
  return sunlitGlb(({ view, accessor }) => {
    const { attributes, indices } = tiles(accessor, count, 1);
    return {
      images: times(count, (i) => ({
        bufferView: view(plainPng(side, [(64 + 37 * i) % 256, 128, 192])),
        mimeType: 'image/png',
      })),
      textures: times(count, (source) => ({ source })),
      materials: times(count, (index) => ({
        pbrMetallicRoughness: { metallicFactor: 0, baseColorTexture: { index } },
      })),
      meshes: [{ primitives: indices.map((indices, material) => ({ attributes, indices, material })) }],
      nodes: [{ mesh: 0 }],
    };
  });
}
