// A still life for the path tracer: glass, metal, lacquer and velvet, under soft lights.

import { axisAngle, compose, radians, subtract, type Vec3 } from '@lambent/math';
import {
  box,
  createScene,
  cylinder,
  type Light,
  type Material,
  plane,
  quad,
  type Scene,
  sphere,
  torus,
} from '@lambent/scene';
import { floorTiles, lattice, place } from './sample-scene';

const GLASS: Material = { transmission: 1, roughness: 0, thickness: 1 };

function softbox(position: Vec3, size: [number, number], color: Vec3, intensity: number): Light {
  return { type: 'rect', position, direction: subtract([0, 0.6, 0], position), size, color, intensity };
}

export function showcase(): Scene {
  const eye: Vec3 = [0.9, 1.9, 7.2];
  const tiles: Material = { roughness: 0.4, baseColorMap: { image: floorTiles(), transform: [3, 0, 0, 3, 0, 0] } };
  const screen: Material = { baseColorMap: { image: lattice() }, alphaMode: 'mask', doubleSided: true };
  const amber: Material = { ...GLASS, attenuationColor: [0.9, 0.42, 0.06], attenuationDistance: 0.5 };
  const velvet: Material = {
    baseColor: [0.01, 0.1, 0.13],
    sheenColor: [0.2, 0.7, 0.75],
    sheenRoughness: 0.4,
    roughness: 1,
  };
  return createScene({
    meshes: [
      place('floor', plane(24), tiles, [0, 0, 0]),
      place('wall', quad(24, 8), { baseColor: [0.42, 0.44, 0.47], roughness: 0.9 }, [0, 4, -2]),
      place('screen', quad(1.8, 2.4), screen, [-2.35, 1.2, 0.1], [0, 1, 0], 58),
      place('plinth', cylinder(0.8, 0.3, 96), { baseColor: [0.85, 0.84, 0.8], roughness: 0.35 }, [0.1, 0.15, 0]),
      place('crystal ball', sphere(0.62, 96), GLASS, [0.1, 0.92, 0]),
      place('amber block', box(0.6, 1.1, 0.6), amber, [1.9, 0.55, 0.1], [0, 1, 0], 35),
      place(
        'gold ring',
        torus(0.42, 0.15, 96),
        { baseColor: [1, 0.72, 0.28], metallic: 1, roughness: 0.2 },
        [1.35, 0.15, 1.5],
      ),
      place(
        'steel ball',
        sphere(0.33, 64),
        { baseColor: [0.9, 0.9, 0.92], metallic: 1, roughness: 0 },
        [-0.85, 0.33, 1.55],
      ),
      place(
        'lacquered ball',
        sphere(0.2, 64),
        { baseColor: [0.62, 0.03, 0.02], roughness: 0.5, clearcoat: 1 },
        [0.1, 0.2, 1.95],
      ),
      {
        geometry: torus(0.36, 0.2, 64),
        material: velvet,
        matrix: compose([-1.25, 0.56, -0.6], axisAngle([1, 0, 0], radians(90))),
      },
    ],
    lights: [
      {
        type: 'directional',
        direction: [0.82, -0.5, -0.25],
        color: [1, 0.86, 0.68],
        intensity: 2.4,
        sourceRadius: 0.025,
      },
      softbox([3.5, 3.5, 3], [2, 2.6], [0.7, 0.82, 1], 4.5),
    ],
    cameras: [
      {
        type: 'perspective',
        position: eye,
        direction: subtract([0, 0.8, 0], eye),
        fovY: radians(26),
        aspectRatio: 16 / 9,
      },
    ],
    ambient: [0.1, 0.115, 0.15],
  });
}
