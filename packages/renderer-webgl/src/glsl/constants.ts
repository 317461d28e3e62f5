// Writes the constants of math and of layout.ts as GLSL. The build puts their values into the renderer's own shaders.

import { CLUSTER_COUNT_BITS, CLUSTER_ROW } from '@lambent/kernels-as/realtime';
import { LAYERS, SHADING_MODELS } from '@lambent/math';
import * as constants from '@lambent/math/constants';
import { layerBit, MAX_VOLUME_PLANES, TONE_MAPPING_MATRICES, VOLUME_PROBE } from '@lambent/math/internal';
import { VOLUME_ROW } from '@lambent/scene/internal';
import {
  ATTRIBUTES,
  CASCADE_BLEND,
  CUBE_SHADOW,
  FEATURES,
  FIELDS,
  GBUFFER,
  GRID_ROW,
  LIGHT_ROW,
  MAX_VERTEX_LIGHTS,
  NO_LIGHT,
  RIG_ROW,
  SHADOW_MARGIN,
  SOLID_TRANSMITTANCE,
  VOLUME_FIRST_VERTEX,
  VOLUME_SEGMENTS,
} from '../layout';
import { defineAll, defineEnum, macroName } from './declarations';

/** A list is a vector or, with nine numbers, a matrix. Math writes one row by row, so a colour goes on its left. */
function literal(value: number | readonly number[]): string {
  if (typeof value === 'number') return `(${value.toExponential()})`;
  return `${value.length > 4 ? 'mat3' : `vec${value.length}`}(${value.map(literal)})`;
}

function defineLiterals(values: Record<string, number | readonly number[]>): string {
  return defineAll(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, literal(value)])));
}

/** The constants that the public chunks read. */
export function chunkConstants(): string {
  return [
    // The prefix leaves PI to the shader that includes these.
    defineLiterals({ ...constants, ...TONE_MAPPING_MATRICES, LAMBENT_PI: Math.PI }),
    defineAll(Object.fromEntries(LAYERS.map((name) => [macroName(name), layerBit(name)])), 'LAYER_'),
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
    defineAll({ RIG_ROW, RIG_ROW_BITS: Math.log2(RIG_ROW) }),
    defineAll({
      VOLUME_ROW,
      VOLUME_ROW_BITS: Math.log2(VOLUME_ROW),
      MAX_VOLUME_PLANES,
      VOLUME_PROBE_TEXELS: VOLUME_PROBE.floats / 4,
    }),
    defineAll({ CLUSTER_COUNT_BITS, CLUSTER_ROW, CLUSTER_ROW_BITS: Math.log2(CLUSTER_ROW) }),
  ].join('');
}
