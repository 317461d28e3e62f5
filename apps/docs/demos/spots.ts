import { type Light, radians } from '@lambent/math';
import { cookieFromImages, paintImage, quad } from '@lambent/scene';
import { parseIes, toProfile } from '@lambent/scene/ies';
import { DIM_AMBIENT, place, shapes } from './kit/assets';
import { angle, choice } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const LAYOUT = {
  panes: [''],
  aspectRatio: '2 / 1',
  eye: [0, 4, 9] as [number, number, number],
  target: [0, 1.2, 0] as [number, number, number],
};
const shapesBeforeWall = (): ReturnType<typeof shapes> => [
  ...shapes(),
  place(quad(12, 6), { roughness: 0.9 }, [0, 3, -2]),
];
const SPOT: Light = { type: 'spot', position: [1, 5, 4], direction: [-1, -4.5, -4], intensity: 130 };

export const cone = sceneDemo({
  ...LAYOUT,
  controls: { inner: angle('Inner', 0, 40, 10), outer: angle('Outer', 5, 40, 24) },
  build() {
    const meshes = shapesBeforeWall();
    return ({ inner, outer }) => ({
      meshes,
      ambient: DIM_AMBIENT,
      lights: [{ ...SPOT, innerConeAngle: radians(Math.min(inner, outer)), outerConeAngle: radians(outer) }],
    });
  },
});

/** A downlight with a bright ring, as its maker's file would give it. */
const DOWNLIGHT = `IESNA:LM-63-2002
TILT=NONE
1 -1 1 10 1 1 2 0 0 0
1 1 10
0 10 20 28 32 36 44 50 54 90
0
45 42 25 18 70 14 9 22 1 0`;

export const cookies = sceneDemo({
  ...LAYOUT,
  controls: {
    kind: choice('Light', ['spot with a cookie', 'sun with a cookie', 'point with a cookie', 'IES profile']),
  },
  build() {
    const meshes = shapesBeforeWall();
    const dots = paintImage(256, 256, (u, v) => [
      1,
      1,
      1,
      12 * (0.36 - Math.hypot(((4 * u) % 1) - 0.5, ((4 * v) % 1) - 0.5)),
    ]);
    const flat = cookieFromImages(dots);
    const profile = toProfile(parseIes(DOWNLIGHT));
    const lights: Record<string, Light[]> = {
      spot: [{ ...SPOT, outerConeAngle: 0.45, cookie: flat }],
      sun: [{ type: 'directional', direction: SPOT.direction, intensity: 3, cookie: flat, cookieSize: 3 }],
      point: [
        { type: 'point', position: [0, 2.8, 0.5], intensity: 22, cookie: cookieFromImages(...Array(6).fill(dots)) },
      ],
      IES: [-3.2, 0, 3.2].map((x) => ({ type: 'point', position: [x, 4, -1.5], direction: [0, -1, 0], profile })),
    };
    return ({ kind }) => ({ meshes, ambient: DIM_AMBIENT, lights: lights[kind.split(' ')[0]] });
  },
});
