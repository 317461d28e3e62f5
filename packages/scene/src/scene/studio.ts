import {
  dot,
  type Light,
  lookFrame,
  maxComponent,
  mix,
  normalize,
  panoramaDirection,
  type ReadonlyVec,
  resolveMaterial,
  saturate,
  type Vec3,
} from '@lambent/math';
import { mapOf } from '@lambent/math/internal';
import { foregroundOf } from '../analysis/enclosures';
import type { FloatImage } from './images';
import type { Scene } from './scene';

/** The main softbox is round: the way to it, the half angle that it fills, and its radiance without the key light. */
const KEY = { towards: [-0.55, 0.85, 0.8] as Vec3, angle: 0.36, radiance: 2.2 };

/**
 * The way to each other softbox, half its width and height at a distance of 1, and its radiance. A broad fill stands to
 * the right. Two strips and a boom behind the subject draw the edges of glass, and raise the sheen of cloth.
 */
const SOFTBOXES: [Vec3, number, number, number][] = [
  [[0.85, 0.25, 0.8], 0.3, 0.45, 2.4],
  [[-1, 0.25, -0.45], 0.09, 0.6, 3.6],
  [[1, 0.25, -0.6], 0.07, 0.6, 3],
  [[0.1, 1, -0.55], 0.55, 0.16, 2.2],
];

/** The radiance of the dark walls that give metal its contrast, of the floor, and of the sweep behind the subject. */
const WALLS = 0.13;
const FLOOR = 0.36;
const SWEEP = 0.7;
const SWEEP_DIRECTION: Vec3 = [0, -0.34, -0.94];

/** The edge of a softbox is this wide, at a distance of 1. */
const EDGE = 0.04;

function smoothstep(from: number, to: number, x: number): number {
  const t = saturate((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** A grey studio with a light backdrop and five softboxes, laid out for a camera that looks along −Z. */
export function studioPanorama(width = 256): FloatImage {
  const boxes = SOFTBOXES.map(([towards, ...rest]) => [lookFrame(towards), ...rest] as const);
  const key = normalize(KEY.towards);
  const height = width / 2;
  const data = new Float32Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const direction = panoramaDirection(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    const room = mix(WALLS, FLOOR, smoothstep(-0.1, 0.3, -direction[1]));
    let radiance = mix(room, SWEEP, smoothstep(0.35, 0.85, dot(direction, SWEEP_DIRECTION)));
    radiance += KEY.radiance * saturate(0.5 + (dot(direction, key) - Math.cos(KEY.angle)) / (EDGE * KEY.angle));
    for (const [{ right, up, forward }, halfWidth, halfHeight, brightness] of boxes) {
      const depth = dot(direction, forward);
      const outside = Math.max(
        Math.abs(dot(direction, right)) - halfWidth * depth,
        Math.abs(dot(direction, up)) - halfHeight * depth,
      );
      radiance += brightness * saturate(0.5 - outside / EDGE);
    }
    data.fill(radiance, 3 * pixel, 3 * pixel + 3);
  }
  return { width, height, channels: 3, data };
}

/**
 * A light from the main softbox's side of a camera. In real time an environment casts no shadows, so this supplies
 * them. With `soft` it has its softbox's size.
 */
export function studioKeyLight(viewDirection: ReadonlyVec = [0, 0, -1], soft = false): Light {
  // The studio stays upright, however the camera is tilted.
  const { right } = lookFrame(viewDirection);
  const [x, y, z] = KEY.towards;
  return {
    type: 'directional',
    name: 'key',
    direction: [z * right[2] - x * right[0], -y, -z * right[0] - x * right[2]],
    intensity: 1.45,
    sourceRadius: soft ? KEY.angle : 0,
    // A lightmapped surface has its own light already.
    baked: true,
  };
}

/** Whether a scene has no light, and some surface that would be black without one. */
export function needsLighting({ meshes, lights, ambient, environment, probes }: Scene): boolean {
  if (environment || probes || lights.length > 0 || maxComponent(ambient) > 0) return false;
  return foregroundOf(meshes.filter(({ visible }) => visible !== false)).some((mesh) => {
    const { model, emissive } = resolveMaterial(mesh.material);
    return model !== 'unlit' && !mesh.lightmap && (maxComponent(emissive) === 0 || !!mapOf(mesh.material, 'emissive'));
  });
}
