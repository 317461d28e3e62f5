// The types and references that a file's JSON must have, as far as Lambent reads it. A fault is reported by its path.

import type { GLTF } from '@gltf-transform/core';
import { InputError } from '../../io/errors';
import { rgbeSourceOf } from '../lightmap';
import { MESHOPT_EXTENSIONS } from './buffers';
import { imageOfTexture } from './extensions';

type Rule = (value: unknown, path: string, json: GLTF.IGLTF) => void;
type Rules = Record<string, Rule>;

export function damaged(cause: string): InputError {
  return new InputError(`${cause}. The file is damaged or incomplete: export it again.`);
}

function rule(wanted: string, accepts: (value: never) => boolean): Rule {
  return (value, path) => {
    if (accepts(value as never)) return;
    throw damaged(`${path} is ${JSON.stringify(value)?.slice(0, 40) ?? 'missing'}, but must be ${wanted}`);
  };
}

const isNumber = (value: unknown): boolean => typeof value === 'number' && Number.isFinite(Math.fround(value));
const number = rule('a number that fits in 32 bits', isNumber);
const whole = rule('a whole number', (value: number) => Number.isSafeInteger(value) && value >= 0);
const text = rule('text', (value) => typeof value === 'string');
const uri = rule(
  'a path or a whole data URI',
  (value) => typeof value === 'string' && /^(?!data:)|^data:[^,]*,/.test(value),
);
const flag = rule('true or false', (value) => typeof value === 'boolean');
const object = rule('an object', (value) => typeof value === 'object' && value !== null && !Array.isArray(value));
const array = rule('a list', Array.isArray);
const oneOf = (...values: unknown[]): Rule => rule(`one of ${values.join(', ')}`, (value) => values.includes(value));

/** Exporters sometimes give a colour an alpha that it should not have, or leave its alpha out. */
const numbers = (least: number, most = least): Rule =>
  rule(
    `${least} numbers`,
    (value: unknown[]) =>
      Array.isArray(value) && value.length >= least && value.length <= most && value.every(isNumber),
  );
const color = numbers(3, 4);

const list =
  (item: Rule): Rule =>
  (value, path, json) => {
    array(value, path, json);
    for (const [index, element] of (value as unknown[]).entries()) item(element, `${path}[${index}]`, json);
  };

const dictionary =
  (item: Rule): Rule =>
  (value, path, json) => {
    object(value, path, json);
    for (const [key, element] of Object.entries(value as object)) item(element, `${path}.${key}`, json);
  };

/** An optional property that is null is removed, as some exporters write that for one that is absent. */
const record = (optional: Rules, required: Rules = {}): Rule => {
  const all = Object.entries({ name: text, extensions: object, ...optional, ...required });
  return (value, path, json) => {
    object(value, path, json);
    const properties = value as Record<string, unknown>;
    for (const [key, check] of all) {
      if (properties[key] === null) delete properties[key];
      if (key in properties || key in required) check(properties[key], path ? `${path}.${key}` : key, json);
    }
  };
};

const reference =
  (kind: string, listOf: (json: GLTF.IGLTF) => unknown): Rule =>
  (value, path, json) => {
    whole(value, path, json);
    if (!(listOf(json) as unknown[] | undefined)?.[value as number])
      throw damaged(`${path} refers to ${kind} ${value}, which does not exist`);
  };
const to = (name: keyof GLTF.IGLTF, kind = name.slice(0, -1)): Rule => reference(kind, (json) => json[name]);

export const lightsOf = (json: GLTF.IGLTF): unknown[] | undefined =>
  (json.extensions?.KHR_lights_punctual as { lights?: unknown[] } | undefined)?.lights;

const accessor = to('accessors');
const view = to('bufferViews', 'buffer view');
const node = to('nodes');
const attributes = dictionary(accessor);
const range = { buffer: to('buffers'), byteLength: whole };
const texture: Rule = (value, path, json) => {
  to('textures')(value, path, json);
  if (imageOfTexture(json.textures?.[value as number] ?? {}) !== undefined) return;
  throw new InputError(`${path} refers to texture ${value}, which has no PNG, JPEG, WebP or AVIF image.`);
};
const lightmapTexture: Rule = (value, path, json) => {
  to('textures')(value, path, json);
  if (rgbeSourceOf(json.textures?.[value as number] ?? {}) === undefined) texture(value, path, json);
};
const transform = record({ offset: numbers(2), scale: numbers(2), rotation: number, texCoord: whole });
const map = record(
  { texCoord: whole, scale: number, strength: number, extensions: record({ KHR_texture_transform: transform }) },
  { index: texture },
);
const source = record({ source: to('images') });
const componentType = oneOf(5120, 5121, 5122, 5123, 5125, 5126);

const meshopt = record(
  { byteOffset: whole, filter: oneOf('NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL', 'COLOR') },
  { ...range, byteStride: whole, count: whole, mode: oneOf('ATTRIBUTES', 'TRIANGLES', 'INDICES') },
);

const material = record({
  pbrMetallicRoughness: record({
    baseColorFactor: color,
    metallicFactor: number,
    roughnessFactor: number,
    baseColorTexture: map,
    metallicRoughnessTexture: map,
  }),
  normalTexture: map,
  occlusionTexture: map,
  emissiveTexture: map,
  emissiveFactor: color,
  alphaMode: oneOf('OPAQUE', 'MASK', 'BLEND'),
  alphaCutoff: number,
  doubleSided: flag,
  extensions: record({
    KHR_materials_emissive_strength: record({ emissiveStrength: number }),
    KHR_materials_pbrSpecularGlossiness: record({
      diffuseFactor: color,
      specularFactor: color,
      glossinessFactor: number,
      diffuseTexture: map,
      specularGlossinessTexture: map,
    }),
    KHR_materials_transmission: record({ transmissionFactor: number }),
    MOZ_lightmap: record({ texCoord: whole, intensity: number }, { index: lightmapTexture }),
    LAMBENT_lightmap: record({ texCoord: whole, directShare: whole }, { version: whole }),
  }),
});

const primitive = record(
  {
    indices: accessor,
    material: to('materials'),
    mode: oneOf(0, 1, 2, 3, 4, 5, 6),
    targets: list(attributes),
    extensions: record({
      KHR_draco_mesh_compression: record({}, { bufferView: view, attributes: dictionary(whole) }),
      CESIUM_primitive_outline: record({ indices: accessor }),
    }),
  },
  { attributes },
);

const light = record(
  { color, intensity: number, range: number, spot: record({ innerConeAngle: number, outerConeAngle: number }) },
  { type: oneOf('directional', 'point', 'spot') },
);

const lenses = {
  perspective: record({ aspectRatio: number, zfar: number, znear: number }, { yfov: number }),
  orthographic: record({ zfar: number, znear: number }, { xmag: number, ymag: number }),
};
const camera: Rule = (value, path, json) => {
  record({}, { type: oneOf(...Object.keys(lenses)) })(value, path, json);
  const { type } = value as GLTF.ICamera;
  record({}, { [type]: lenses[type] })(value, path, json);
};

const file = record({
  extensionsUsed: list(text),
  extensionsRequired: list(text),
  extensions: record({ KHR_lights_punctual: record({}, { lights: list(light) }) }),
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
      source: to('images'),
      sampler: to('samplers'),
      extensions: record({ EXT_texture_webp: source, EXT_texture_avif: source, MOZ_texture_rgbe: source }),
    }),
  ),
  materials: list(material),
  meshes: list(record({ weights: list(number) }, { primitives: list(primitive) })),
  cameras: list(camera),
  skins: list(record({ inverseBindMatrices: accessor, skeleton: node }, { joints: list(node) })),
  nodes: list(
    record({
      children: list(node),
      mesh: to('meshes', 'mesh'),
      camera: to('cameras'),
      skin: to('skins'),
      matrix: numbers(16),
      translation: numbers(3),
      rotation: numbers(4),
      scale: numbers(3),
      weights: list(number),
      extensions: record({
        KHR_lights_punctual: record({}, { light: reference('light', lightsOf) }),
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
  scene: to('scenes'),
});

export function checkShape(json: GLTF.IGLTF): void {
  file(json, '', json);
}
