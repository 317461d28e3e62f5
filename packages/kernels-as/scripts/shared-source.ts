// Writes the constants and record layouts that the kernels share with TypeScript as AssemblyScript source.

import { FALLOFF_CURVES, FILTERS, LAYERS, LIGHT_TYPES, LOBE_NAMES, SHADING_MODELS, WRAP_MODES } from '@lambent/math';
import * as constants from '@lambent/math/constants';
import { layerBit, VOLUME_PROBE } from '@lambent/math/internal';
import {
  BACKGROUNDS,
  CHANNELS,
  type FieldType,
  layoutOf,
  MESH_FLAGS,
  type RecordFields,
  ROW_PASSES,
  SIDE_FLAGS,
  SIZES,
  TEXEL_FLAGS,
} from '../src/layout';
import * as RECORDS from '../src/records';

function declareAll(type: string, prefix: string, values: Record<string, number>): string[] {
  return Object.entries(values).map(([name, value]) => `export const ${prefix}${name}: ${type} = ${value};`);
}

const upperCase = (name: string): string => name.replace(/[A-Z]/g, '_$&').replaceAll('-', '_').toUpperCase();

/** A list of up to four numbers is a vector, and a 3×3 matrix is a vector for each column. */
function declareConstant([name, value]: [string, number | readonly number[]]): string[] {
  if (typeof value === 'number') return declareAll('f32', '', { [name]: value });
  if (value.length <= 4) return [`@lazy export const ${name}: v128 = f32x4(${[...value, 0, 0].slice(0, 4)});`];
  return [...'XYZ'].flatMap((axis, i) => declareConstant([`${name}_${axis}`, [value[i], value[i + 3], value[i + 6]]]));
}

function declareEnum(prefix: string, names: readonly string[]): string[] {
  const values = Object.fromEntries(names.map((name, index) => [upperCase(name), index]));
  return declareAll('i32', prefix, { ...values, COUNT: names.length });
}

function declareRecord([record, definition]: [string, RecordFields]): string {
  const { bytes, fields } = layoutOf(definition);
  const typeName = (type: FieldType): string => ({ vec: 'v128', ptr: 'usize' })[type as string] ?? type;
  return `@unmanaged export class ${record} {
${fields.map(({ name, type }) => `  ${name}: ${typeName(type)};`).join('\n')}
  @inline static at(array: usize, index: i32): ${record} { return changetype<${record}>(array + <usize>index * ${bytes}); }
}`;
}

export function sharedSource(): string {
  return [
    ...Object.entries(constants).flatMap(declareConstant),
    ...declareAll('i32', '', SIZES),
    ...declareAll('i32', 'MESH_', MESH_FLAGS),
    ...declareAll('i32', 'TEXEL_', TEXEL_FLAGS),
    ...declareAll(
      'i32',
      'VOLUME_PROBE_',
      Object.fromEntries(Object.entries(VOLUME_PROBE).map(([name, at]) => [upperCase(name), at])),
    ),
    ...declareAll(
      'i32',
      'SIDE_',
      Object.fromEntries(Object.entries(SIDE_FLAGS).map(([name, bit]) => [name, bit << SIZES.SIDE_SHIFT])),
    ),
    ...declareEnum('BACKGROUND_', BACKGROUNDS),
    ...declareEnum('PASS_', ROW_PASSES),
    ...declareEnum('CHANNEL_', CHANNELS),
    ...declareAll('i32', 'LAYER_', Object.fromEntries(LAYERS.map((name) => [upperCase(name), layerBit(name)]))),
    ...declareEnum('LOBE_', LOBE_NAMES),
    ...declareEnum('MODEL_', SHADING_MODELS),
    ...declareEnum('LIGHT_', LIGHT_TYPES),
    ...declareEnum('FALLOFF_', FALLOFF_CURVES),
    ...declareEnum('WRAP_', WRAP_MODES),
    ...declareEnum('FILTER_', FILTERS),
    ...Object.entries<RecordFields>(RECORDS).map(declareRecord),
  ].join('\n');
}
