// The meshes, lights, colours and sky that several demos show.

import { prefilter } from '@lambent/bake';
import {
  axisAngle,
  compose,
  dot,
  type EnvironmentMap,
  type Geometry,
  type Light,
  type Material,
  type Mesh,
  mix,
  normalize,
  panoramaDirection,
  perChannel,
  radians,
  saturate,
  scale,
  type Vec3,
} from '@lambent/math';
import { box, cylinder, type FloatImage, plane, sphere, torus } from '@lambent/scene';

export const BALL = sphere(1, 64);
export const DIM_AMBIENT: Vec3 = [0.02, 0.02, 0.025];
export const CLAY: Vec3 = [0.75, 0.25, 0.12];
/** In shade, a white post would have exactly the colour of the sky behind it. */
export const WOOD: Vec3 = [0.6, 0.36, 0.14];

export const place = (geometry: Geometry, material: Material, position: Vec3 = [0, 0, 0], yaw = 0): Mesh => ({
  geometry,
  material,
  matrix: compose(position, axisAngle([0, 1, 0], yaw)),
});

export const ground = (size = 12): Mesh => place(plane(size, size, 24), { baseColor: [0.6, 0.6, 0.6], roughness: 0.7 });

/** The unit direction to a light that is some degrees round from the viewer, and above. */
export const towards = (degrees: number, height = 0.5): Vec3 =>
  normalize([Math.sin(radians(degrees)), height, Math.cos(radians(degrees))]);

export const sunFrom = (degrees: number, height = 0.5, castShadows = false): Light => ({
  type: 'directional',
  direction: scale(towards(degrees, height), -1),
  intensity: Math.PI,
  castShadows,
});

/** A bright colour, at some share of a turn round the colour wheel. */
export const hue = (turn: number): Vec3 => perChannel((c) => 0.55 + 0.45 * Math.cos(2 * Math.PI * (turn - c / 3)));

/** A few shapes on a floor. */
export const shapes = (): Mesh[] => [
  ground(),
  place(sphere(0.8), { baseColor: CLAY, roughness: 0.3 }, [0, 0.8, 0]),
  place(box(1.1), { baseColor: [0.15, 0.35, 0.6] }, [-2, 0.55, 0.4], 0.5),
  place(cylinder(0.15, 2.6), { baseColor: WOOD }, [1.4, 1.3, -1]),
  place(torus(0.5, 0.2), { baseColor: [1, 0.75, 0.3], metallic: 1, roughness: 0.4 }, [1.7, 0.2, 1.2]),
];

/** A blue sky with a low sun, over brown ground. With a `disc` of 0 only the sun's glow is left. */
export function eveningPanorama(disc = 900): FloatImage {
  const [width, height] = [512, 256];
  const sun = towards(-50, 0.35);
  const data = new Float32Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const direction = panoramaDirection(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    const cosine = dot(direction, sun);
    const hills = 0.03 + 0.03 * Math.sin(5 * direction[0] + 2) * Math.cos(7 * direction[2]);
    const sky = (c: number): number =>
      mix([0.9, 0.7, 0.55][c], [0.12, 0.25, 0.6][c], saturate(direction[1]) ** 0.4) +
      [1, 0.75, 0.45][c] * (saturate(cosine) ** 40 + (cosine > 0.9995 ? disc : 0));
    data.set(
      perChannel((c) => mix([0.12, 0.09, 0.06][c], sky(c), saturate((direction[1] - hills) * 60))),
      3 * pixel,
    );
  }
  return { width, height, channels: 3, data };
}

export const eveningSky = (): Promise<EnvironmentMap> => prefilter(eveningPanorama(), { size: 128 });
