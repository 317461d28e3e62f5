import type { Vec3 } from '../algebra/vec3';
import { checkChoice, checkNumber, checkObject, checkVector, label } from './check';
import {
  MAP_ROWS,
  type MATERIAL_MAPS,
  type MATERIAL_PROPERTIES,
  type MaterialProperty,
  PROPERTY_ROWS,
} from './material-table';
import { resolveTexture, type Texture } from './texture';

type ValueOf<Row> = Row extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Row extends { type: 'color' }
    ? Vec3 | (Row extends { default: unknown } ? never : undefined)
    : Row extends { type: 'flag' }
      ? boolean
      : number;

type Properties<Table> = { -readonly [Name in keyof Table]: ValueOf<Table[Name]> };
type Maps<Table> = { -readonly [Name in keyof Table]?: Texture };

/** A material's textures: one optional field for each row of `MATERIAL_MAPS`. */
export interface MaterialMaps extends Maps<typeof MATERIAL_MAPS> {}

/** A material with every default filled in: its maps, and one field for each row of `MATERIAL_PROPERTIES`. */
export interface ResolvedMaterial extends Properties<typeof MATERIAL_PROPERTIES>, MaterialMaps {
  /** What messages call it. */
  name?: string;
}

/** How a surface reflects and emits light. `{}` is a white, opaque, single-sided non-metal of roughness 0.5. */
export type Material = Partial<ResolvedMaterial>;

function resolveProperty(name: string, row: MaterialProperty, given: unknown): unknown {
  switch (row.type) {
    case 'number':
      return checkNumber(name, (given ?? row.default) as number, row.min, row.max);
    case 'color': {
      const color = (given ?? row.default?.slice()) as Vec3 | undefined;
      return color === undefined ? color : checkVector(name, color, 3, row.min, row.max);
    }
    case 'choice':
      return checkChoice(name, (given ?? row.default) as string, row.choices);
    case 'flag':
      return given ?? row.default;
  }
}

/**
 * Fills in a material's defaults, and throws a RangeError if a value makes no sense. The message calls a material
 * that has no name by `meshIndex`, the place of its mesh in the scene.
 *
 * @example
 * resolveMaterial({ metallic: 1 }).roughness; // 0.5
 */
export function resolveMaterial(material: Material, meshIndex?: number): ResolvedMaterial {
  const name = label('material', material?.name, meshIndex);
  const resolved: Record<string, unknown> = { ...checkObject(name, material) };
  if (resolved.lightmap) throw new RangeError(`${name} has a lightmap, which belongs on its mesh as mesh.lightmap.`);
  for (const [map] of MAP_ROWS) if (material[map]) resolveTexture(material[map], `${name}: ${map}`);
  for (const [property, row] of PROPERTY_ROWS) {
    resolved[property] = resolveProperty(`${name}: ${property}`, row, material[property]);
  }
  return resolved as unknown as ResolvedMaterial;
}
