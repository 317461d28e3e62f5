// A still life with several materials, all three light types, a cookie and a cut-out shadow.

import { axisAngle, compose, type Image, mix, radians, saturate, subtract, type Vec3 } from '@lambent/math';
import {
  box,
  cookieFromImages,
  createScene,
  cylinder,
  type Geometry,
  type Material,
  type Mesh,
  paintImage,
  plane,
  quad,
  type Scene,
  sphere,
  torus,
} from '@lambent/scene';

const fraction = (x: number): number => x - Math.floor(x);
const hash = (x: number, y: number): number => fraction(Math.sin(x * 127.1 + y * 311.7) * 43758.5453);

/** 0 well below an edge and 1 well above it. */
const edge = (signedDistance: number, softness: number): number => saturate(signedDistance / softness + 0.5);

export function floorTiles(): Image {
  return paintImage(1024, 1024, (u, v) => {
    const [x, y] = [u * 8, v * 8];
    const toJoint = Math.min(fraction(x), 1 - fraction(x), fraction(y), 1 - fraction(y));
    const shade = mix(0.45, 0.72 + 0.1 * hash(Math.floor(x), Math.floor(y)), edge(toJoint - 0.01, 0.01));
    return [shade, shade * 0.95, shade * 0.88];
  });
}

/** Interlocking rings in a frame. Alpha is 0 in the holes. */
export function lattice(): Image {
  return paintImage(768, 1024, (u, v) => {
    const [x, y] = [fraction(u * 3) - 0.5, fraction(v * 4) - 0.5];
    const toRing = (dx: number, dy: number): number => Math.abs(Math.hypot(dx, dy) - 0.5);
    const rings = 0.035 - Math.min(toRing(x, y), toRing(0.5 - Math.abs(x), 0.5 - Math.abs(y)));
    const frame = 0.1 - Math.min(Math.min(u, 1 - u) * 3, Math.min(v, 1 - v) * 4);
    return [0.5, 0.3, 0.18, edge(Math.max(rings, frame), 0.01)];
  });
}

/** An arched window with six panes. */
function windowGobo(): Image {
  return paintImage(512, 512, (u, v) => {
    const [x, y] = [u - 0.5, 0.5 - v];
    const inside = Math.min(0.27 - Math.hypot(x, Math.max(y - 0.14, 0)), y + 0.4);
    const betweenBars = Math.min(Math.abs(x), Math.abs(y - 0.14), Math.abs(y + 0.13)) - 0.012;
    return [1, 1, 1, edge(Math.min(inside, betweenBars), 0.012)];
  });
}

export function place(
  name: string,
  geometry: Geometry,
  material: Material,
  position: Vec3,
  axis: Vec3 = [0, 1, 0],
  degrees = 0,
): Mesh {
  return { name, geometry, material, matrix: compose(position, axisAngle(axis, radians(degrees))) };
}

export function sampleScene(): Scene {
  const plaster: Material = { baseColor: [0.62, 0.6, 0.58], roughness: 0.9 };
  const marble: Material = { baseColor: [0.85, 0.84, 0.8], roughness: 0.35 };
  const lamp: Vec3 = [2.35, 0.78, 0.35];
  const spot: Vec3 = [-1.2, 3.4, 4.5];
  const eye: Vec3 = [1.1, 2.1, 7.2];
  return createScene({
    meshes: [
      place(
        'floor',
        plane(24),
        { roughness: 0.45, baseColorMap: { image: floorTiles(), transform: [3, 0, 0, 3, 0, 0] } },
        [0, 0, 0],
      ),
      place('wall', quad(24, 8), plaster, [0, 4, -2]),
      place(
        'screen',
        quad(1.8, 2.4),
        { baseColorMap: { image: lattice() }, alphaMode: 'mask', doubleSided: true },
        [-2.35, 1.2, 0.1],
        [0, 1, 0],
        58,
      ),
      place('plinth', cylinder(0.8, 0.3, 96), marble, [0.1, 0.15, 0]),
      place('lacquered ball', sphere(0.62, 96), { baseColor: [0.62, 0.03, 0.02], roughness: 0.22 }, [0.1, 0.92, 0]),
      place(
        'gold ring',
        torus(0.42, 0.15, 96),
        { baseColor: [1, 0.72, 0.28], metallic: 1, roughness: 0.4 },
        [1.35, 0.15, 1.5],
      ),
      place(
        'URP ball',
        sphere(0.33, 64),
        { model: 'urp', baseColor: [0.02, 0.3, 0.36], roughness: 0.3 },
        [-0.85, 0.33, 1.55],
      ),
      place(
        'steel ball',
        sphere(0.2, 64),
        { model: 'standard', baseColor: [0.9, 0.9, 0.92], metallic: 1, roughness: 0.45 },
        [0.1, 0.2, 1.95],
      ),
      place(
        'block',
        box(0.55),
        { model: 'blinn-phong', baseColor: [0.08, 0.1, 0.16] },
        [lamp[0], 0.275, lamp[2]],
        [0, 1, 0],
        28,
      ),
      { ...place('lamp', sphere(0.23, 48), { emissive: [2.4, 1.45, 0.6] }, lamp), castShadows: 'off' },
    ],
    lights: [
      { type: 'directional', name: 'sun', direction: [0.82, -0.5, -0.2], color: [1, 0.86, 0.68], intensity: 2.3 },
      { type: 'point', name: 'lamp', position: lamp, color: [1, 0.52, 0.18], intensity: 2.6, range: 8 },
      {
        type: 'spot',
        name: 'window',
        position: spot,
        direction: subtract([1.55, 1.75, -2], spot),
        color: [0.5, 0.7, 1],
        intensity: 130,
        outerConeAngle: radians(11),
        cookie: cookieFromImages(windowGobo()),
      },
    ],
    cameras: [
      {
        type: 'perspective',
        position: eye,
        direction: subtract([0, 1, 0], eye),
        fovY: radians(31),
        aspectRatio: 16 / 9,
      },
    ],
    ambient: [0.07, 0.085, 0.12],
  });
}
