// Scenes for comparing the renderers.

import {
  add,
  axisAngle,
  compose,
  distance,
  multiplyMatrices,
  normalize,
  SHADING_MODELS,
  scale,
  subtract,
} from '@lambent/math';
import { boundsOf, box, createScene, frameScene, plane, sphere, torus } from '@lambent/scene';

export const PER_PIXEL_PATHS = [
  { path: 'clustered' },
  { path: 'forward', pixelLightCount: Infinity },
  { path: 'deferred' },
];
export const toleranceOf = ({ path }) => (path === 'deferred' ? 0.03 : 0.01);

export function seeded(seed) {
  let state = seed * 7919 + 13;
  return (min = 0, max = 1) => {
    state = (state * 16807) % 2147483647;
    return min + ((max - min) * state) / 2147483647;
  };
}

export const lookingAt = (position, target, rest = {}) => ({
  type: 'perspective',
  position,
  direction: subtract(target, position),
  fovY: 0.7,
  ...rest,
});

/** Looks straight down on a square of the floor, with −Z at the top. */
export const fromAbove = (halfHeight, centre = [0, 0, 0]) => ({
  type: 'orthographic',
  position: add(centre, [0, 10 * halfHeight, 0]),
  direction: [0, -1, 0],
  halfHeight,
});

export const floor = (size, material = { model: 'lambert' }, segments = 1) => ({
  geometry: plane(size, size, segments),
  material,
});

const softCookie = (faces) => ({
  width: 4,
  height: 4,
  faces,
  data: new Float32Array(16 * faces).map((_, i) => 0.4 + ((i * 7) % 10) / 16),
});

/** Shapes in every model on a floor, under every kind of light, falloff and cookie. */
export function stillLife(seed, models = SHADING_MODELS) {
  const random = seeded(seed);
  const color = () => [random(0.2, 1), random(0.2, 1), random(0.2, 1)];
  const shapes = [sphere(0.8, 48), box(1.1), torus(0.6, 0.3, 64)];
  const meshes = Array.from({ length: 9 }, (_, i) => ({
    geometry: shapes[(i + seed) % 3],
    material: {
      model: models[i % models.length],
      baseColor: color(),
      roughness: random(0.25, 1),
      ...(i % 4 === 3 ? { specular: scale(color(), 0.5) } : { metallic: random() }),
      emissive: i === 4 ? [0.1, 0, 0.05] : undefined,
    },
    matrix: compose(
      [(i % 3) * 2.4 - 2.4, 0.9, Math.floor(i / 3) * 2.4 - 2.4],
      axisAngle(normalize(color()), random(0, 3)),
      [random(0.7, 1.1) * (i % 2 ? -1 : 1), random(0.7, 1.1), 1],
    ),
  }));
  const above = (rest) => {
    const position = [random(-4, 4), random(3, 5), random(-4, 4)];
    return { position, direction: scale(position, -1), color: color(), intensity: 25, castShadows: false, ...rest };
  };
  const table = { data: Float32Array.of(1, 0.7, 0.2, 0), inverseSquare: true };
  return createScene({
    meshes: [floor(14, { baseColor: [0.6, 0.6, 0.6], roughness: 0.6 }), ...meshes],
    lights: [
      above({ type: 'directional', intensity: 1.5, castShadows: true }),
      above({ type: 'directional', intensity: 0.6, cookie: softCookie(1), cookieSize: 5 }),
      above({ type: 'point', range: 9, castShadows: true, shadowStrength: 0.7 }),
      above({ type: 'point', range: 7 }),
      above({ type: 'point' }),
      above({ type: 'point', range: 8, falloff: 'urp', cookie: softCookie(6) }),
      above({ type: 'point', range: 10, falloff: 'builtin', intensity: 6 }),
      above({ type: 'spot', range: 12, innerConeAngle: 0.3, outerConeAngle: 0.7, castShadows: true }),
      above({ type: 'spot', range: 12, falloff: table, outerConeAngle: 1.3 }),
      above({ type: 'spot', outerConeAngle: 1.2, cookie: softCookie(1), intensity: 8 }),
    ],
    ambient: [0.05, 0.06, 0.08],
    cameras: [lookingAt([3, 8, 8], [0, 0, 0.5])],
  });
}

/** The same scene at another size and place, with the same radiance. */
export function resized(scene, factor, offset = [0, 0, 0]) {
  const moved = (point) => add(scale(point, factor), offset);
  const times = (value, by = factor) => value && value * by;
  const matrix = compose(offset, undefined, [factor, factor, factor]);
  return {
    ...scene,
    meshes: scene.meshes.map((mesh) => ({
      ...mesh,
      matrix: mesh.matrix ? multiplyMatrices(matrix, mesh.matrix) : matrix,
    })),
    lights: scene.lights.map((light) => ({
      ...light,
      position: moved(light.position ?? [0, 0, 0]),
      range: times(light.range),
      cookieSize: times(light.cookieSize),
      intensity: times(light.intensity, light.type === 'directional' || light.falloff === 'builtin' ? 1 : factor ** 2),
    })),
    cameras: scene.cameras.map((camera) => ({
      ...camera,
      position: moved(camera.position),
      halfHeight: times(camera.halfHeight),
    })),
  };
}

/** A sun, a lamp and a spot that suit a model of any size, from the camera's side. */
export function lightsFor({ meshes }, camera) {
  const { min, max } = boundsOf(meshes);
  const centre = scale(add(min, max), 0.5);
  const size = distance(min, max);
  const toward = (offset) => add(centre, scale(add(scale(normalize(camera.direction), -1), offset), size));
  const [lamp, spot] = [toward([0.5, 0.3, 0]), toward([-0.3, 0.6, 0.1])];
  return [
    { type: 'directional', direction: subtract(centre, toward([-0.5, 0.5, 0])), intensity: 1.5 },
    { type: 'point', position: lamp, intensity: size * size, range: 4 * size, castShadows: false },
    {
      type: 'spot',
      position: spot,
      direction: subtract(centre, spot),
      intensity: size * size,
      outerConeAngle: 0.5,
      castShadows: false,
    },
  ];
}

/** A model's own camera or else one that is turned to its broadest side, which shows the most of a chart or a floor plan. */
export function broadsideCamera(model, aspectRatio) {
  const { min, max } = boundsOf(model.meshes);
  const [x, y, z] = subtract(max, min);
  const direction = [-0.5 * y * z, -0.4 * x * z, -Math.max(x * y, 0.12 * x * z)];
  return model.cameras[0] ?? frameScene(model, { aspectRatio, direction });
}
