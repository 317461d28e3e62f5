// The GLSL that follows from math's material table. The passes expand its macros.

import { type MapName, type MaterialMap, type ResolvedMaterial, type Texture, WRAP_MODES } from '@lambent/math';
import { PROPERTY_ROWS } from '@lambent/math/internal';
import { MATERIAL_BLOCK, MATERIAL_FACTORS } from '../layout';
import { declareBlock, defineAll, defineEnum, defineFlags, MAP_QUANTITIES, macroName } from './declarations';

/** What a shader needs to know of one map of a material. */
export interface MapUse {
  name: MapName;
  row: MaterialMap;
  source: Required<Texture>;
  /** The sampler that it is read through: its own name, or that of an earlier map with the same image and sampling. */
  unit: MapName;
}

/** Declares the material's uniform block, the values of its choices, and its inputs before any map. */
export function declareMaterial(): string {
  const factors = MATERIAL_FACTORS.map(([name]) => `material.${name}`);
  return [
    declareBlock(MATERIAL_BLOCK),
    ...PROPERTY_ROWS.map(([name, row]) => (row.type === 'choice' ? defineEnum(name, row.choices) : '')),
    `#define MATERIAL_FACTORS MaterialInputs(${factors},${Object.values(MAP_QUANTITIES).map((type) => `${type}(1)`)})\n`,
  ].join('');
}

/** Defines the flags that are set, such as DOUBLE_SIDED, and the choices, such as ALPHA_MODE as ALPHA_MODE_MASK. */
export function defineProperties(material: Partial<ResolvedMaterial>): string {
  return PROPERTY_ROWS.map(([name, { type }]) => {
    const [macro, value] = [macroName(name), material[name]];
    if (type === 'choice' && value) return defineAll({ [macro]: `${macro}_${macroName(value as string)}` });
    return type === 'flag' ? defineFlags({ [macro]: value }) : '';
  }).join('');
}

const joinDistinct = (lines: string[]): string => [...new Set(lines)].join('');

/**
 * Defines MAPPED_NORMAL and the like for the quantities that these maps hold, and the macros that declare and apply
 * the maps. `layers` has the place in its colour space's array of each unit that is packed into one.
 */
export function defineMaps(maps: readonly MapUse[], layers: Partial<Record<MapName, number>> = {}): string {
  // UVs are transformed for each pixel, as a phone has too few varyings to give each map its own.
  const uvOf = ({ name, source }: MapUse): string => `(vec3(mapUv${source.uvSet},1)*material.${name}Transform)`;
  const samplerOf = ({ unit, row }: MapUse): string => (unit in layers ? `${row.colorSpace}Maps` : unit);
  const lookup = (map: MapUse): string => {
    const wraps = [map.source.wrapU, map.source.wrapV].map((mode) => WRAP_MODES.indexOf(mode));
    const packed = `vec3(wrapInArray(${samplerOf(map)},${uvOf(map)},ivec2(${wraps})),${layers[map.unit]})`;
    return `${samplerOf(map)},${map.unit in layers ? packed : uvOf(map)}`;
  };
  const sets = maps.map(({ source }) => source.uvSet);
  const tangentMap = maps.find(
    ({ row: { channels } }) => channels.normal || channels.clearcoatNormal || channels.anisotropyDirection,
  );
  const opacityMap = maps.find(({ row }) => row.channels.opacity);
  const defines: Record<string, string> = {
    DECLARE_UVS: joinDistinct(sets.map((set) => `VARYING vec2 mapUv${set};`)),
    COPY_UVS: joinDistinct(sets.map((set) => `mapUv${set}=uv${set};`)),
    DECLARE_SAMPLERS: joinDistinct(
      maps.map((map) => `uniform highp sampler2D${map.unit in layers ? 'Array' : ''} ${samplerOf(map)};`),
    ),
    FINEST_MAP_OPACITY: opacityMap ? `textureLod(${lookup(opacityMap)},0.).a` : '1.',
  };
  if (tangentMap) defines.TANGENT_MAP_UV = uvOf(tangentMap);
  let steps = '';
  for (const map of maps) {
    steps += `texel=READ(${lookup(map)});`;
    for (const [name, swizzle] of Object.entries(map.row.channels)) {
      defines[`MAPPED_${macroName(name)}`] = '';
      steps += `inputs.${name}*=texel.${swizzle};`;
    }
  }
  return defineAll({ ...defines, 'FOR_EACH_MAP(READ)': steps });
}
