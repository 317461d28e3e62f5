// The types and references that a file's JSON must have, as far as Lambent reads it. A fault is reported by its path.

import type { GLTF } from '@gltf-transform/core';
import * as v from 'valibot';
import { InputError } from '../../io/errors';
import { MESHOPT_EXTENSIONS } from './buffers';
import { LIGHTS_AREA, LIGHTS_IES, LIGHTS_PUNCTUAL, lightsIn, profilesIn, VARIANTS } from './extensions';
import { valueAt } from './json';
import { materialSchema } from './material-schema';
import {
  color,
  dictionary,
  flag,
  indexInto,
  list,
  number,
  numbers,
  oneOf,
  record,
  type Schema,
  text,
  uri,
  whole,
} from './schema-types';

const componentType = oneOf(5120, 5121, 5122, 5123, 5125, 5126);

const light = record(
  { color, intensity: number, range: number, spot: record({ innerConeAngle: number, outerConeAngle: number }) },
  { type: oneOf('directional', 'point', 'spot') },
);

const areaLight = record(
  { color, intensity: number, size: number, rect: record({ aspect: number }) },
  { type: oneOf('rect', 'disk') },
);

const CAMERAS = new Map<string, Schema>([
  [
    'perspective',
    record({}, { perspective: record({ aspectRatio: number, zfar: number, znear: number }, { yfov: number }) }),
  ],
  [
    'orthographic',
    record({}, { orthographic: record({ zfar: number, znear: number }, { xmag: number, ymag: number }) }),
  ],
]);
const camera = v.lazy(
  (value) => CAMERAS.get(valueAt(value, ['type']) as string) ?? record({}, { type: oneOf(...CAMERAS.keys()) }),
);

/** The schema is made for one file, as each index must point into that file's own lists. */
function fileSchema(json: GLTF.IGLTF): Schema {
  const variants = valueAt(json.extensions, [VARIANTS, 'variants']) as unknown[] | undefined;
  const material = indexInto(json.materials, 'material');
  const accessor = indexInto(json.accessors, 'accessor');
  const view = indexInto(json.bufferViews, 'buffer view');
  const node = indexInto(json.nodes, 'node');
  const attributes = dictionary(accessor);
  const range = { buffer: indexInto(json.buffers, 'buffer'), byteLength: whole };
  const image = indexInto(json.images, 'image');
  const source = record({ source: image });

  const meshopt = record(
    { byteOffset: whole, filter: oneOf('NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL', 'COLOR') },
    { ...range, byteStride: whole, count: whole, mode: oneOf('ATTRIBUTES', 'TRIANGLES', 'INDICES') },
  );

  const primitive = record(
    {
      indices: accessor,
      material,
      mode: oneOf(0, 1, 2, 3, 4, 5, 6),
      targets: list(attributes),
      extensions: record({
        KHR_draco_mesh_compression: record({}, { bufferView: view, attributes: dictionary(whole) }),
        [VARIANTS]: record({
          mappings: list(record({}, { material, variants: list(indexInto(variants, 'variant')) })),
        }),
        CESIUM_primitive_outline: record({ indices: accessor }),
      }),
    },
    { attributes },
  );

  return record({
    extensionsUsed: list(text),
    extensionsRequired: list(text),
    extensions: record({
      [LIGHTS_PUNCTUAL]: record({}, { lights: list(light) }),
      [LIGHTS_AREA]: record({}, { lights: list(areaLight) }),
      [LIGHTS_IES]: record({ lights: list(record({ uri, bufferView: view })) }),
      [VARIANTS]: record({ variants: list(record({})) }),
    }),
    buffers: list(record({ uri, byteLength: whole })),
    bufferViews: list(
      record(
        {
          byteOffset: whole,
          byteStride: whole,
          extensions: record(Object.fromEntries(MESHOPT_EXTENSIONS.map((name) => [name, meshopt]))),
        },
        range,
      ),
    ),
    accessors: list(
      record(
        {
          bufferView: view,
          byteOffset: whole,
          normalized: flag,
          sparse: record(
            {},
            {
              count: whole,
              indices: record({ byteOffset: whole }, { bufferView: view, componentType: oneOf(5121, 5123, 5125) }),
              values: record({ byteOffset: whole }, { bufferView: view }),
            },
          ),
        },
        { count: whole, componentType, type: oneOf('SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4') },
      ),
    ),
    images: list(record({ uri, bufferView: view, mimeType: text })),
    samplers: list(record({ magFilter: whole, minFilter: whole, wrapS: whole, wrapT: whole })),
    textures: list(
      record({
        source: image,
        sampler: indexInto(json.samplers, 'sampler'),
        extensions: record({
          EXT_texture_webp: source,
          EXT_texture_avif: source,
          KHR_texture_basisu: source,
          MOZ_texture_rgbe: source,
        }),
      }),
    ),
    materials: list(materialSchema(json)),
    meshes: list(record({ weights: list(number) }, { primitives: list(primitive) })),
    cameras: list(camera),
    skins: list(record({ inverseBindMatrices: accessor, skeleton: node }, { joints: list(node) })),
    nodes: list(
      record({
        children: list(node),
        mesh: indexInto(json.meshes, 'mesh'),
        camera: indexInto(json.cameras, 'camera'),
        skin: indexInto(json.skins, 'skin'),
        matrix: numbers(16),
        translation: numbers(3),
        rotation: numbers(4),
        scale: numbers(3),
        weights: list(number),
        extensions: record({
          [LIGHTS_PUNCTUAL]: record({}, { light: indexInto(lightsIn(json, LIGHTS_PUNCTUAL), 'light') }),
          [LIGHTS_AREA]: record({}, { light: indexInto(lightsIn(json, LIGHTS_AREA), 'area light') }),
          [LIGHTS_IES]: record({ multiplier: number, color }, { light: indexInto(profilesIn(json), 'IES profile') }),
          KHR_node_visibility: record({ visible: flag }),
          EXT_mesh_gpu_instancing: record({}, { attributes }),
        }),
      }),
    ),
    animations: list(
      record(
        {},
        {
          samplers: list(record({}, { input: accessor, output: accessor })),
          channels: list(record({}, { sampler: whole, target: record({ node }) })),
        },
      ),
    ),
    scenes: list(record({ nodes: list(node) })),
    scene: indexInto(json.scenes, 'scene'),
  });
}

/** Throws an InputError for the first fault. It deletes the fields that are null from `json`. */
export function checkSchema(json: GLTF.IGLTF): void {
  const [issue] = v.safeParse(fileSchema(json), json, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const steps = (issue.path ?? []).map(({ type, key }) => (type === 'array' ? `[${key}]` : `.${key}`));
  throw new InputError(`${steps.join('').slice(1)} ${issue.message}`);
}
