// A sky dome or sky box is a picture of what lies beyond the scene, and must not shut out the sun.

import { type Material, type Mesh, maxComponent } from '@lambent/math';
import { distanceToBox, unionOfBoxes } from '../../geometry/boxes';
import { type BoxedMesh, halfSizeOf, withBoxes } from './boxed';
import { castRays, DIRECTIONS } from './directions';

/** A backdrop fills the view from the horizon up to 20°, so a ring of hills counts as a dome does. */
const HORIZON = /* @__PURE__ */ DIRECTIONS.filter(([, y]) => y > 0 && y < 0.35);

/** A floor may lie this share of a dome's size below its rim. */
const FLOOR_MARGIN = 0.1;

/** Whether a material shows its own colour and no light that falls on it. Exporters write either form. */
export function isSelfLit({ model, emissive, baseColor }: Material): boolean {
  return (
    model === 'unlit' || (!!emissive && !!baseColor && maxComponent(emissive) > 0 && maxComponent(baseColor) === 0)
  );
}

/**
 * The self-lit meshes that surround all the rest, at `clearance` times the rest's reach or more. A mesh whose
 * `castShadows` is set is never one.
 */
export function findBackdrops(meshes: readonly BoxedMesh[], clearance = 0): Set<Mesh> {
  const selfLit = meshes.filter(({ source }) => !source.castShadows && isSelfLit(source.material));
  const largest = selfLit.reduce((most, { box }) => Math.max(most, halfSizeOf(box)), 0);
  const walls = selfLit.filter(({ box }) => halfSizeOf(box) > largest / 2);
  if (walls.length === 0) return new Set();
  const backdrops = new Set(walls.map(({ source }) => source));
  const hull = unionOfBoxes(walls.map(({ box }) => box));
  const rest = meshes.filter(({ source }) => !backdrops.has(source)).map(({ box }) => box);
  if (rest.length === 0 || rest.some((centre) => distanceToBox(hull, centre) > FLOOR_MARGIN * largest))
    return new Set();
  const centre = unionOfBoxes(rest);
  centre[1] = Math.max(centre[1], hull[1] - hull[4]);
  const distances = new Float64Array(HORIZON.length).fill(Infinity);
  for (const mesh of backdrops) castRays(centre, mesh, HORIZON, distances);
  const gaps = distances.filter((distance) => distance < clearance * halfSizeOf(centre) || distance === Infinity);
  return gaps.length > 1 ? new Set() : backdrops;
}

/** The meshes that are not backdrops. */
export function foregroundOf(meshes: readonly Mesh[], clearance?: number): Mesh[] {
  const backdrops = findBackdrops(
    meshes.some(({ material }) => isSelfLit(material)) ? withBoxes(meshes) : [],
    clearance,
  );
  return meshes.filter((mesh) => !backdrops.has(mesh));
}
