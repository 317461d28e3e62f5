// What the JSON of a material must hold. It follows from the glTF paths in the material table.

import type { GLTF } from '@gltf-transform/core';
import type { MaterialProperty } from '@lambent/math';
import { LIGHTMAP_MAP_NAMES, MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import * as v from 'valibot';
import { entryOf } from '../../entry';
import { LIGHTMAP_EXTENSION, MOZ_LIGHTMAP, rgbeSourceOf } from '../lightmap';
import { EMISSIVE_STRENGTH, imageOfTexture, SPECULAR_GLOSSINESS, TEXTURE_TRANSFORM } from './extensions';
import {
  color,
  type Fields,
  flag,
  indexInto,
  number,
  numbers,
  oneOf,
  record,
  type Schema,
  whole,
} from './schema-types';

/** Makes the schema of a place in the JSON, given the schemas of the paths that lead on from there. */
type MakeSchema = (inner: Fields) => Schema;

function schemaOfProperty(row: MaterialProperty): Schema {
  if (row.type === 'choice') return oneOf(...row.choices.map((choice) => choice.toUpperCase()));
  return { number, color, flag }[row.type];
}

/** Nests a list of paths into one schema. A place that no path ends at is a plain object. */
function nest(paths: [keys: string[], make: MakeSchema][]): Schema {
  const byFirstKey = new Map<string, typeof paths>();
  let makeHere: MakeSchema = record;
  for (const [[first, ...rest], make] of paths) {
    if (first === undefined) makeHere = make;
    else entryOf(byFirstKey, first, () => []).push([rest, make]);
  }
  return makeHere(Object.fromEntries([...byFirstKey].map(([key, inner]) => [key, nest(inner)])));
}

export function materialSchema({ textures }: GLTF.IGLTF): Schema {
  const textureWith = (...finders: ((texture: GLTF.ITexture) => number | undefined)[]): Schema =>
    v.pipe(
      indexInto(textures, 'texture'),
      v.check(
        (index) => finders.some((find) => find(textures?.[index] ?? {}) !== undefined),
        ({ input }) => `refers to texture ${input}, which has no PNG, JPEG, WebP, AVIF or KTX2 image.`,
      ),
    );
  const transform = record({ offset: numbers(2), scale: numbers(2), rotation: number, texCoord: whole });
  const textureInfo: MakeSchema = (inner) =>
    record(
      { texCoord: whole, ...inner, extensions: record({ [TEXTURE_TRANSFORM]: transform }) },
      { index: textureWith(imageOfTexture) },
    );

  const paths: Record<string, MakeSchema> = {
    [`extensions/${EMISSIVE_STRENGTH}/emissiveStrength`]: () => number,
    [`extensions/${SPECULAR_GLOSSINESS}/diffuseFactor`]: () => color,
    [`extensions/${SPECULAR_GLOSSINESS}/glossinessFactor`]: () => number,
    [`extensions/${SPECULAR_GLOSSINESS}/diffuseTexture`]: textureInfo,
    [`extensions/${MOZ_LIGHTMAP}`]: () =>
      record(
        {
          texCoord: whole,
          intensity: number,
          extensions: record({ [TEXTURE_TRANSFORM]: record({ offset: numbers(2) }) }),
        },
        { index: textureWith(rgbeSourceOf, imageOfTexture) },
      ),
    [`extensions/${LIGHTMAP_EXTENSION}`]: () =>
      record(
        { texCoord: whole, offset: numbers(2), ...Object.fromEntries(LIGHTMAP_MAP_NAMES.map((name) => [name, whole])) },
        { version: whole },
      ),
  };
  for (const [, row] of PROPERTY_ROWS) if (row.gltf) paths[row.gltf] = () => schemaOfProperty(row);
  for (const [, row] of MAP_ROWS) paths[row.gltf] = textureInfo;
  return nest(Object.entries(paths).map(([path, make]) => [path.split('/'), make]));
}
