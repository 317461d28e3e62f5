import {
  addScaled,
  dot,
  type Light,
  lookFrame,
  maxComponent,
  mix,
  panoramaDirection,
  type ReadonlyVec,
  resolveMaterial,
  saturate,
  scale,
  type Vec3,
} from '@lambent/math';
import { mapOf } from '@lambent/math/internal';
import { foregroundOf } from '../analysis/enclosures';
import type { FloatImage } from './images';
import type { Scene } from './scene';

/** The way to each softbox, half its width and height at a distance of 1, and its radiance. */
const SOFTBOXES: [Vec3, number, number, number][] = [
  [[-0.6, 0.65, 0.8], 0.3, 0.24, 4],
  [[0.9, 0.15, 0.6], 0.2, 0.45, 1.8],
  [[0.5, 0.75, -0.8], 0.5, 0.12, 4.5],
];

/** A grey studio with three softboxes, laid out for a camera that looks along −Z. */
export function studioPanorama(width = 256): FloatImage {
  const boxes = SOFTBOXES.map(([towards, ...rest]) => [lookFrame(towards), ...rest] as const);
  const height = width / 2;
  const data = new Float32Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const direction = panoramaDirection(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    let radiance = mix(0.14, 0.3, 0.5 + 0.5 * direction[1]);
    for (const [{ right, up, forward }, halfWidth, halfHeight, brightness] of boxes) {
      const depth = dot(direction, forward);
      const outside = Math.max(
        Math.abs(dot(direction, right)) - halfWidth * depth,
        Math.abs(dot(direction, up)) - halfHeight * depth,
      );
      radiance += brightness * saturate(0.5 - outside / 0.05);
    }
    data.fill(radiance, 3 * pixel, 3 * pixel + 3);
  }
  return { width, height, channels: 3, data };
}

/** A light from the main softbox's side of a camera. An environment casts no shadows, so this supplies them. */
export function studioKeyLight(viewDirection: ReadonlyVec = [0, 0, -1]): Light {
  const { right, up, forward } = lookFrame(viewDirection);
  const [x, y, z] = SOFTBOXES[0][0];
  return {
    type: 'directional',
    name: 'key',
    direction: addScaled(addScaled(scale(right, -x), up, -y), forward, z),
    intensity: 1.4,
    // A lightmapped surface has its own light already.
    baked: true,
  };
}

/** Whether a scene has no light, and some surface that would be black without one. */
export function needsLighting({ meshes, lights, ambient, environment }: Scene): boolean {
  if (environment || lights.length > 0 || maxComponent(ambient) > 0) return false;
  return foregroundOf(meshes).some((mesh) => {
    const { model, emissive } = resolveMaterial(mesh.material);
    return model !== 'unlit' && !mesh.lightmap && (maxComponent(emissive) === 0 || !!mapOf(mesh.material, 'emissive'));
  });
}
