// Writes the constants and records of math and of layout.ts as GLSL.

import { CLUSTER_COUNT_BITS, CLUSTER_ROW } from '@lambent/kernels-as/realtime';
import { SHADING_MODELS, type ShadingModel } from '@lambent/math';
import * as constants from '@lambent/math/constants';
import { TONE_MAPPING_MATRICES } from '@lambent/math/internal';
import {
  ATTRIBUTES,
  CASCADE_BLEND,
  CUBE_SHADOW,
  DITHER_BITS,
  FEATURES,
  FIELDS,
  GBUFFER,
  GRID_ROW,
  LIGHT_ROW,
  MAX_VERTEX_LIGHTS,
  NO_LIGHT,
  SHADOW_MARGIN,
  type UniformBlock,
  VOLUME_FIRST_VERTEX,
  VOLUME_SEGMENTS,
} from '../layout';

/** Turns `alphaMode` into `ALPHA_MODE`, and `half-lambert` into `HALF_LAMBERT`. */
export const macroName = (name: string): string => name.replace(/[A-Z]/g, '_$&').replaceAll('-', '_').toUpperCase();

const float = (value: number): string => `(${value.toExponential()})`;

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

function defineEach<Value>(values: Record<string, Value>, write: (value: Value) => string): string {
  return defineAll(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, write(value)])));
}

/** The constants that the public chunks read. */
export function chunkConstants(): string {
  return [
    // The prefix leaves PI to the shader that includes these.
    defineEach({ ...constants, LAMBENT_PI: Math.PI }, float),
    // Math writes these row by row and GLSL reads columns, so a colour goes on their left.
    defineEach(TONE_MAPPING_MATRICES, (values) => `mat3(${values.map(float)})`),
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
    defineEach({ SHADOW_MARGIN, CASCADE_BLEND, CUBE_SHADOW }, float),
    defineAll({ NO_LIGHT, MAX_VERTEX_LIGHTS, DITHER_BITS, VOLUME_SEGMENTS, VOLUME_FIRST_VERTEX }),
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
