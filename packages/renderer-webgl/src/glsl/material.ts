// The GLSL that follows from math's material table. passes/material.glsl expands the macros.

import type { MapName, MaterialMap, ResolvedMaterial } from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import { MATERIAL_BLOCK, MATERIAL_FACTORS } from '../layout';
import { declareBlock, defineAll, defineEnum, defineFlags, macroName } from './declarations';

/** What a shader needs to know of one map of a material. */
export interface MapUse {
  name: MapName;
  row: MaterialMap;
  source: { uvSet: number; transform: readonly number[] };
  /** Maps with the same texture and sampler share a texture unit. */
  texture: object;
  sampler: object;
}

/** The GLSL that gives a program some maps. */
export interface MapDefines {
  source: string;
  /** The texture units that they take. */
  samplerCount: number;
  /** What messages call their material. */
  owner: string;
}

/**
 * Declares the material's uniform block, the values of its choices, and `MaterialInputs`. That has a field for each
 * factor, and one that starts at 1 for each other quantity that a map can hold, such as occlusion.
 */
export function declareMaterial(): string {
  const fields = new Map<string, [type: string, start: string]>();
  for (const [name, type] of MATERIAL_FACTORS) fields.set(name, [type, `material.${name}`]);
  for (const [name, swizzle] of MAP_ROWS.flatMap(([, row]) => Object.entries(row.channels))) {
    if (!fields.has(name)) fields.set(name, swizzle === 'rgb' ? ['vec3', 'vec3(1.0)'] : ['float', '1.0']);
  }
  return [
    declareBlock(MATERIAL_BLOCK),
    ...PROPERTY_ROWS.map(([name, row]) => (row.type === 'choice' ? defineEnum(name, row.choices) : '')),
    `struct MaterialInputs {${[...fields].map(([name, [type]]) => `${type} ${name};`).join('')}};\n`,
    `#define MATERIAL_FACTORS MaterialInputs(${[...fields.values()].map(([, start]) => start)})\n`,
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

/**
 * Defines MAPPED_NORMAL and the like for the quantities that these maps hold, and the FOR_EACH macros that declare
 * and apply the maps. A map's sampler, or its UV, is an alias of an earlier map's where the two would be equal, as a
 * phone has only 16 texture units and 15 varyings.
 */
export function defineMaps(maps: readonly MapUse[], owner: string): MapDefines {
  const aliases: Record<string, string> = {};
  /** Returns the first map of each kind, and makes the name of every other an alias of its. */
  const distinct = (suffix: string, equal: (a: MapUse, b: MapUse) => boolean): MapUse[] =>
    maps.filter((map) => {
      const first = maps.find((other) => equal(map, other)) as MapUse;
      if (first !== map) aliases[map.name + suffix] = first.name + suffix;
      return first === map;
    });
  const samplers = distinct('', (a, b) => a.texture === b.texture && a.sampler === b.sampler);
  const uvs = distinct(
    'Uv',
    ({ source: a }, { source: b }) => a.uvSet === b.uvSet && `${a.transform}` === `${b.transform}`,
  );

  const channels = ({ row }: MapUse): [string, string][] => Object.entries(row.channels);
  const multiply = (map: MapUse): string =>
    channels(map)
      .map(([name, swizzle]) => `inputs.${name} *= texel.${swizzle};`)
      .join('');
  const forEach = (list: readonly MapUse[], write: (map: MapUse) => string): string =>
    list.map((map) => `EACH(${write(map)})`).join('');
  const source = defineAll({
    ...aliases,
    ...Object.fromEntries(maps.flatMap(channels).map(([name]) => [`MAPPED_${macroName(name)}`, ''])),
    'FOR_EACH_SAMPLER(EACH)': forEach(samplers, ({ name }) => name),
    'FOR_EACH_UV(EACH)': forEach(uvs, ({ name, source }) => `${name}Uv, ${name}Transform, uv${source.uvSet}`),
    'FOR_EACH_MAP(EACH)': forEach(maps, (map) => `${map.name}, ${map.name}Uv, ${multiply(map)}`),
    'FOR_EACH_OPACITY_MAP(EACH)': forEach(
      maps.filter(holdsOpacity),
      ({ name, row }) => `${name}, ${name}Uv, ${row.channels.opacity}`,
    ),
  });
  return { source, samplerCount: samplers.length, owner };
}

export const holdsOpacity = ({ row }: MapUse): boolean => Boolean(row.channels.opacity);

export const NO_MAPS: MapDefines = /* @__PURE__ */ defineMaps([], 'A material');
