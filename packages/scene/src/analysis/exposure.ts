import {
  addScaled,
  type Camera,
  clamp,
  resolveCamera,
  resolveEnvironment,
  resolveMaterial,
  scale,
} from '@lambent/math';
import { checkMesh } from '@lambent/math/internal';
import { checkScene } from '../scene/check';
import { posedMeshes } from '../scene/posed';
import type { Scene } from '../scene/scene';
import { frameScene } from './framing';
import { Meter } from './meter/meter';

/** This share of lit points is kept below white, as in the CPU renderer's meter. */
const METERED_SHARE = 0.9;

/** Rays go on until this many have met light, which is fewer where each must weigh many lights. */
const MAX_READINGS = 512;
const MIN_READINGS = 32;
const MAX_LIGHT_READINGS = 2 ** 18;
/** A view that is mostly empty or dark gets no more than this many rays for each reading wanted. */
const MAX_RAYS_PER_READING = 8;

/** Steps of these shares of a square's sides cover it evenly at every count: Roberts's R2 sequence. */
const R2_STEPS = [0.7548776662, 0.569840291];

/**
 * The stops of exposure at which a well-lit white surface reads about 1. It meters the light that falls on what a
 * camera sees, with a few hundred rays, so call it when a scene or its lights change and not at every frame. The camera
 * defaults to the scene's first or, if it has none, one that frames it.
 */
export function estimateExposure(scene: Scene, camera: Camera | undefined = scene?.cameras?.[0]): number {
  const { meshes, lights, environment } = checkScene(scene);
  const checked = new Set<object>();
  for (const [index, mesh] of meshes.entries()) {
    checkMesh(mesh, index);
    if (!checked.has(mesh.material)) resolveMaterial(mesh.material, index);
    checked.add(mesh.material);
  }
  if (environment) resolveEnvironment(environment);
  const aspectRatio = camera?.aspectRatio || 4 / 3;
  const { position, right, up, forward, halfHeight, orthographic, near, far } = resolveCamera(
    camera ?? frameScene(scene, { aspectRatio }),
  );

  const meter = new Meter({ ...scene, meshes: posedMeshes(meshes) });
  const wanted = clamp(MAX_LIGHT_READINGS / lights.length, MIN_READINGS, MAX_READINGS);
  const readings: number[] = [];
  for (let i = 0; i < MAX_RAYS_PER_READING * wanted && readings.length < wanted; i++) {
    const [x, y] = R2_STEPS.map((step) => (2 * ((0.5 + i * step) % 1) - 1) * halfHeight);
    const offset = addScaled(scale(right, x * aspectRatio), up, y);
    const origin = addScaled(position, offset, +orthographic);
    const reading = meter.read({ origin, direction: addScaled(forward, offset, +!orthographic), near, far });
    if (reading > 0 && reading < Infinity) readings.push(reading);
  }
  readings.sort((a, b) => a - b);
  return 0 - Math.log2(readings[Math.floor(readings.length * METERED_SHARE)] ?? 1);
}
