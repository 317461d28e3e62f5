// The constants of math and of layout.ts, as GLSL.

import { CLUSTER_COUNT_BITS, CLUSTER_ROW } from '@lambent/kernels-as/realtime';
import { SHADING_MODELS, TONE_MAPPING_MATRICES } from '@lambent/math';
import * as constants from '@lambent/math/constants';
import * as layout from '../layout';

export const glslName = (name: string): string => name.replace(/[A-Z]/g, '_$&').replaceAll('-', '_').toUpperCase();

const float = (value: number): string => `(${value.toExponential()})`;

export function defineAll(values: Record<string, string | number>, prefix = ''): string {
  return Object.entries(values)
    .map(([name, value]) => `#define ${prefix}${name} ${value}\n`)
    .join('');
}

function defineEach<Value>(values: Record<string, Value>, write: (value: Value) => string): string {
  return defineAll(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, write(value)])));
}

/** What the public chunks need. */
export function chunkConstants(): string {
  const { LIGHT_ROW, GRID_ROW } = layout;
  return [
    defineEach({ ...constants }, float),
    // Written row by row, so a colour goes on their left.
    defineEach(TONE_MAPPING_MATRICES, (values) => `mat3(${values.map(float)})`),
    defineAll(Object.fromEntries(SHADING_MODELS.map((model, index) => [glslName(model), index])), 'MODEL_'),
    defineAll(layout.FIELDS, 'FIELD_'),
    defineAll(layout.FEATURES, 'FEATURE_'),
    defineAll({ LIGHT_ROW, LIGHT_ROW_BITS: Math.log2(LIGHT_ROW), GRID_ROW, GRID_ROW_BITS: Math.log2(GRID_ROW) }),
  ].join('');
}

export function passConstants(): string {
  const { SHADOW_MARGIN, CASCADE_BLEND, VOLUME_SEGMENTS } = layout;
  return [
    defineAll(layout.ATTRIBUTES, 'ATTRIBUTE_'),
    defineEach({ SHADOW_MARGIN, CASCADE_BLEND }, float),
    defineAll({ VOLUME_SEGMENTS, CLUSTER_COUNT_BITS, CLUSTER_ROW, CLUSTER_ROW_BITS: Math.log2(CLUSTER_ROW) }),
  ].join('');
}

export function declareBlock(name: layout.UniformBlockName): string {
  const members = Object.entries(layout.UNIFORM_BLOCKS[name]).map(
    ([member, count]) => `vec4 ${member}${count > 1 ? `[${count}]` : ''};`,
  );
  return `layout(std140) uniform ${name} {${members.join('')}};\n`;
}

/** Declares `modelLobes`, which picks among only these models. */
export function declareModelLobes(models: readonly (typeof SHADING_MODELS)[number][]): string {
  const cases = models
    .filter((model) => model !== 'unlit')
    .map((model, index, lit) => {
      const call = `return ${model.replace(/-(.)/, (_, letter) => letter.toUpperCase())}Lobes(s, l);`;
      return index < lit.length - 1 ? `if (model == MODEL_${glslName(model)}) ${call}` : call;
    });
  return `vec3 modelLobes(int model, Surface s, vec3 l) {\n${cases.join('\n') || 'return vec3(0.0);'}\n}\n`;
}
