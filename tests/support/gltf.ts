// Builds small glTF files by hand, so that the loader is not tested against its own library's writer.

import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { fixture } from './files';
import { angles, iesText } from './ies';

const COMPONENT_TYPES = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };

export const dataUri = (bytes) => `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;

export const png = (width, height, rgba) =>
  sharp(Uint8Array.from(rgba), { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();

/** `describe` gets helpers that add data and return its index, and returns the rest of the file's JSON. */
export function gltf(describe) {
  const json = { asset: { version: '2.0' }, buffers: [], bufferViews: [], accessors: [], nodes: [{ mesh: 0 }] };
  const view = (array) => {
    const buffer = json.buffers.push({ uri: dataUri(array.buffer), byteLength: array.byteLength }) - 1;
    return json.bufferViews.push({ buffer, byteLength: array.byteLength }) - 1;
  };
  const accessor = (values, size, extra = {}) => {
    const array = Array.isArray(values) ? new Float32Array(values) : values;
    const componentType = COMPONENT_TYPES[array.constructor.name];
    return (
      json.accessors.push({
        bufferView: view(array),
        componentType,
        type: TYPES[size],
        count: array.length / size,
        ...extra,
      }) - 1
    );
  };
  const triangle = (attributes = {}, rest = {}) => ({
    primitives: [{ attributes: { POSITION: accessor([0, 0, 0, 1, 0, 0, 0, 1, 0], 3), ...attributes }, ...rest }],
  });
  Object.assign(json, describe({ view, accessor, triangle }));
  json.meshes ??= [triangle()];
  json.scenes ??= [{ nodes: [0] }];
  return json;
}

export const bytesOf = (json) => new TextEncoder().encode(JSON.stringify(json));

/** The JSON of a .gltf among the fixtures, after `edit` has changed it. */
export function editedFixture(name, edit) {
  const json = JSON.parse(readFileSync(fixture(name), 'utf8'));
  edit(json);
  return json;
}

/** A geometry as a GLB compressed with Draco or meshopt. */
export async function compressedGlb(method, geometry) {
  const { Document, NodeIO } = await import('@gltf-transform/core');
  const { EXTMeshoptCompression, KHRDracoMeshCompression } = await import('@gltf-transform/extensions');
  const { MeshoptEncoder } = await import('meshoptimizer/encoder');
  await MeshoptEncoder.ready;
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (array, type) => document.createAccessor('', buffer).setArray(array).setType(type);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor(geometry.positions, 'VEC3'))
    .setIndices(accessor(geometry.indices, 'SCALAR'));
  document.createScene().addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
  const extension = method === 'draco' ? KHRDracoMeshCompression : EXTMeshoptCompression;
  document.createExtension(extension).setRequired(true);
  const dracoEncoder = await (await import('draco3dgltf')).default.createEncoderModule();
  return new NodeIO()
    .registerExtensions([extension])
    .registerDependencies({ 'draco3d.encoder': dracoEncoder, 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}

/** Two red triangles. The first is green in one variant, and both are blue in the other. */
export function withVariants() {
  const mapped = (...mappings) => ({ material: 0, extensions: { KHR_materials_variants: { mappings } } });
  const blue = { material: 2, variants: [1] };
  return gltf(({ triangle }) => ({
    extensionsUsed: ['KHR_materials_variants'],
    extensions: { KHR_materials_variants: { variants: [{ name: 'Forest' }, { name: 'Deep sea' }] } },
    materials: ['red', 'green', 'blue'].map((name, i) => ({
      name,
      emissiveFactor: [0, 1, 2].map((c) => +(c === i)),
      pbrMetallicRoughness: { baseColorFactor: [0, 0, 0, 1] },
    })),
    meshes: [triangle({}, mapped({ material: 1, variants: [0] }, blue)), triangle({}, mapped(blue))],
    nodes: [{ mesh: 0 }, { mesh: 1, translation: [0, 0, -1] }],
    scenes: [{ nodes: [0, 1] }],
  }));
}

/** Three lights of one profile, of 100 cd at its nadir and 10 across. The first is in `lamp.ies`, and shines down from y = 1. */
export function withLuminaires() {
  const text = iesText(angles(0, 180, 90), [0], (vertical) => (vertical ? 10 : 100));
  const bytes = new TextEncoder().encode(text);
  const node = (name, light, rest) => ({ name, extensions: { EXT_lights_ies: { light, ...rest } } });
  const json = gltf(({ view }) => ({
    extensionsUsed: ['EXT_lights_ies'],
    extensions: {
      EXT_lights_ies: {
        lights: [
          { uri: 'lamp.ies' },
          { bufferView: view(bytes), mimeType: 'application/x-ies-lm-63' },
          { uri: dataUri(bytes) },
        ],
      },
    },
    nodes: [
      {
        ...node('In a file', 0, { multiplier: 2, color: [3, 0.5, 0] }),
        translation: [0, 1, 0],
        rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2],
      },
      node('In a view', 1),
      node('In a URI', 2),
      { mesh: 0 },
    ],
    scenes: [{ nodes: [0, 1, 2, 3] }],
  }));
  return { json, text };
}
