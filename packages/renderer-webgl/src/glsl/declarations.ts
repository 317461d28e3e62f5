// Writes the constants and records of math and of layout.ts as GLSL.

import { CLUSTER_COUNT_BITS, CLUSTER_ROW } from '@lambent/kernels-as/realtime';
import { LAYERS, type MapQuantity, SHADING_MODELS, type ShadingModel } from '@lambent/math';
import * as constants from '@lambent/math/constants';
import { TONE_MAPPING_MATRICES } from '@lambent/math/internal';
import {
  ATTRIBUTES,
  CASCADE_BLEND,
  CUBE_SHADOW,
  FEATURES,
  FIELDS,
  GBUFFER,
  GRID_ROW,
  LIGHT_ROW,
  MATERIAL_FACTORS,
  MAX_VERTEX_LIGHTS,
  NO_LIGHT,
  SHADOW_MARGIN,
  SOLID_TRANSMITTANCE,
  type UniformBlock,
  VOLUME_FIRST_VERTEX,
  VOLUME_SEGMENTS,
} from '../layout';

/** Turns `alphaMode` into `ALPHA_MODE`, and `half-lambert` into `HALF_LAMBERT`. */
export const macroName = (name: string): string => name.replace(/[A-Z]/g, '_$&').replaceAll('-', '_').toUpperCase();

/** A list is a vector or, with nine numbers, a matrix. Math writes one row by row, so a colour goes on its left. */
function literal(value: number | readonly number[]): string {
  if (typeof value === 'number') return `(${value.toExponential()})`;
  return `${value.length > 4 ? 'mat3' : `vec${value.length}`}(${value.map(literal)})`;
}

export function defineAll(values: Record<string, string | number>, prefix = ''): string {
  return Object.entries(values)
    .map(([name, value]) => `#define ${prefix}${name} ${value}\n`)
    .join('');
}

/** Defines each name whose value is truthy, for `#ifdef`. */
export function defineFlags(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .map((name) => (flags[name] ? `#define ${name}\n` : ''))
    .join('');
}

/** Numbers the choices from 0, as MODEL_GLTF, MODEL_URP and so on for the name `model`. */
export function defineEnum(name: string, choices: readonly string[]): string {
  return defineAll(
    Object.fromEntries(choices.map((choice, index) => [macroName(choice), index])),
    `${macroName(name)}_`,
  );
}

function defineLiterals(values: Record<string, number | readonly number[]>): string {
  return defineAll(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, literal(value)])));
}

/** What only maps hold, with its type. */
export const MAP_QUANTITIES: Record<string, string> = {
  smoothness: 'float',
  occlusion: 'float',
  iridescenceThickness: 'float',
  normal: 'vec3',
  clearcoatNormal: 'vec3',
  anisotropyDirection: 'vec3',
} satisfies Record<MapQuantity, string>;

/** The constants and the struct that the public chunks read. */
export function chunkConstants(): string {
  return [
    // The prefix leaves PI to the shader that includes these.
    defineLiterals({ ...constants, ...TONE_MAPPING_MATRICES, LAMBENT_PI: Math.PI }),
    defineAll(Object.fromEntries(LAYERS.map((name, index) => [macroName(name), 1 << index])), 'LAYER_'),
    // A material's numbers and colours at one point. What only maps hold is 1 where there is none.
    `struct MaterialInputs {${[...MATERIAL_FACTORS, ...Object.entries(MAP_QUANTITIES)].map(([name, type]) => `${type} ${name};`).join('')}};\n`,
    defineEnum('model', SHADING_MODELS),
    defineAll(FIELDS, 'FIELD_'),
    defineAll(FEATURES, 'FEATURE_'),
    defineAll({ LIGHT_ROW, LIGHT_ROW_BITS: Math.log2(LIGHT_ROW), GRID_ROW, GRID_ROW_BITS: Math.log2(GRID_ROW) }),
  ].join('');
}

/** The constants that only the renderer's own passes read. */
export function passConstants(): string {
  return [
    defineAll(ATTRIBUTES, 'ATTRIBUTE_'),
    defineEnum('location', GBUFFER),
    defineLiterals({ SHADOW_MARGIN, CASCADE_BLEND, CUBE_SHADOW, SOLID_TRANSMITTANCE }),
    defineAll({ NO_LIGHT, MAX_VERTEX_LIGHTS, VOLUME_SEGMENTS, VOLUME_FIRST_VERTEX }),
    defineAll({ CLUSTER_COUNT_BITS, CLUSTER_ROW, CLUSTER_ROW_BITS: Math.log2(CLUSTER_ROW) }),
  ].join('');
}

export function declareBlock({ name, instance, members }: UniformBlock): string {
  const declarations = Object.entries(members).map(([member, type]) => `${type} ${member};`);
  return `layout(std140) uniform ${name} {${declarations.join('')}} ${instance};\n`;
}

/** Declares `modelLobes`, which chooses among only these models, so that a program carries no other. */
export function declareModelLobes(models: readonly ShadingModel[]): string {
  const cases = models
    .filter((model) => model !== 'unlit')
    .map((model, index, lit) => {
      const call = `return ${model.replace(/-(.)/, (_, letter) => letter.toUpperCase())}Lobes(s, l);`;
      return index < lit.length - 1 ? `if (model == MODEL_${macroName(model)}) ${call}` : call;
    });
  return `vec3 modelLobes(int model, Surface s, vec3 l) {\n${cases.join('\n') || 'return vec3(0.0);'}\n}\n`;
}
