import { type Cube, type Environment, resolveEnvironment } from '@lambent/math';
import * as RECORDS from '../records';
import type { Arena, RecordValues } from '../runtime/arena';

/** An absent environment gets the address 0. */
export function placeEnvironment(arena: Arena, environment: Environment | undefined): number {
  if (!environment) return 0;
  const { levels, irradiance, rotation, ...settings } = resolveEnvironment(environment);
  const cube = ({ size, data }: Cube): RecordValues<'Cube'> => ({ size, data: arena.copyRgb(data) });
  return arena.record(RECORDS.Environment, {
    ...settings,
    levels: arena.records(RECORDS.Cube, levels.map(cube)),
    levelCount: levels.length,
    irradiance: arena.record(RECORDS.Cube, cube(irradiance)),
    cosine: Math.cos(rotation),
    sine: Math.sin(rotation),
  });
}
