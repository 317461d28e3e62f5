import { LIGHT_DIRECTIONAL, LIGHT_SPOT, Light } from '../../build/shared';
import { add, sub } from '../lanes';
import { dot, length, scale } from '../vector';
import { endPacket, firstPacket, nextPacket, ShadingBatch } from './batch';

/** The smallest lane of each of three registers, as one vector. */
// @inline
function smallestLanes(x: v128, y: v128, z: v128): v128 {
  const xy = f32x4.pmin(v128.shuffle<f32>(x, y, 0, 4, 1, 5), v128.shuffle<f32>(x, y, 2, 6, 3, 7));
  const zz = f32x4.pmin(v128.shuffle<f32>(z, z, 0, 0, 1, 1), v128.shuffle<f32>(z, z, 2, 2, 3, 3));
  return f32x4.pmin(v128.shuffle<f32>(xy, zz, 0, 1, 4, 5), v128.shuffle<f32>(xy, zz, 2, 3, 6, 7));
}

export function measureBounds(batch: ShadingBatch): void {
  const first = firstPacket(batch);
  let minX = first.positionX;
  let minY = first.positionY;
  let minZ = first.positionZ;
  let maxX = minX;
  let maxY = minY;
  let maxZ = minZ;
  for (let b = first, end = endPacket(batch); b != end; b = nextPacket(b)) {
    minX = f32x4.pmin(minX, b.positionX);
    minY = f32x4.pmin(minY, b.positionY);
    minZ = f32x4.pmin(minZ, b.positionZ);
    maxX = f32x4.pmax(maxX, b.positionX);
    maxY = f32x4.pmax(maxY, b.positionY);
    maxZ = f32x4.pmax(maxZ, b.positionZ);
  }
  batch.boundsMin = smallestLanes(minX, minY, minZ);
  batch.boundsMax = f32x4.neg(smallestLanes(f32x4.neg(maxX), f32x4.neg(maxY), f32x4.neg(maxZ)));
}

/** False only if the light certainly misses every point of the batch. */
export function mayReach(light: Light, batch: ShadingBatch): bool {
  if (light.type == LIGHT_DIRECTIONAL) return true;
  const toNearest = sub(f32x4.pmin(f32x4.pmax(light.position, batch.boundsMin), batch.boundsMax), light.position);
  if (dot(toNearest, toNearest) * light.inverseRangeSq > 1.001) return false;
  if (light.type != LIGHT_SPOT) return true;

  const toCentre = scale(add(sub(batch.boundsMin, light.position), sub(batch.boundsMax, light.position)), 0.5);
  const radius = length(sub(batch.boundsMax, batch.boundsMin)) / 2;
  const along = dot(toCentre, light.forward);
  const across = sqrt<f32>(max<f32>(dot(toCentre, toCentre) - along * along, 0));
  // How far the bounding sphere's centre lies outside the cone's side. The margin covers rounding in `across`.
  return across * light.boundCos - along * light.boundSin <= radius + 0.002 * length(toCentre);
}
