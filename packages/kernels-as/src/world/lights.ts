import {
  type AttenuationTable,
  type Cookie,
  FALLOFF_CURVES,
  LIGHT_TYPES,
  type LightProfile,
  lightTerms,
  type ReadonlyVec,
  type ResolvedLight,
  relativeLightPosition,
} from '@lambent/math';
import type { Arena, RecordValues } from '../runtime/arena';

export function placeTable(arena: Arena, table: AttenuationTable): number {
  return arena.once(table, () =>
    arena.record('Grid', { data: arena.copyFloats(table.data), width: table.data.length, height: 1 }),
  );
}

export function placeGrid(arena: Arena, grid: Cookie | LightProfile): number {
  const { width, height, data } = grid;
  return arena.once(grid, () => arena.record('Grid', { data: arena.copyFloats(data), width, height }));
}

/** A light as the kernels read it, in a space whose zero is at `origin`. */
export function lightRecord(arena: Arena, light: ResolvedLight, origin: ReadonlyVec): RecordValues<'Light'> {
  const { falloff, cookie, profile } = light;
  const { curve, boundAngle, ...terms } = lightTerms(light);
  return {
    ...terms,
    position: relativeLightPosition(light, origin),
    right: light.right,
    up: light.up,
    forward: light.forward,
    type: LIGHT_TYPES.indexOf(light.type),
    falloff: FALLOFF_CURVES.indexOf(curve),
    table: typeof falloff === 'string' ? 0 : placeTable(arena, falloff),
    cookie: cookie ? placeGrid(arena, cookie) : 0,
    profile: profile ? placeGrid(arena, profile) : 0,
    profileStart: profile?.firstAngle,
    profileScale: profile && 1 / (profile.lastAngle - profile.firstAngle),
    boundCos: Math.cos(boundAngle),
    boundSin: Math.sin(boundAngle),
    shadowStrength: light.shadowStrength,
  };
}
