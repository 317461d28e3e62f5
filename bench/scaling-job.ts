// Runs one job of scaling.ts in a process of its own, and prints its seconds and its mean value.

import { bakeLightmap, bakeOcclusion, prefilter, render } from '@lambent/bake';
import { axisAngle, compose, type Light } from '@lambent/math';
import { createScene, plane, sphere, studioPanorama } from '@lambent/scene';
import { diagonalStrip, turned } from '../tests/support/large-scenes';

export interface ScalingJob {
  kind: 'render' | 'traced' | 'lightmap' | 'occlusion' | 'prefilter';
  triangles: number;
  lights: number;
  /** Pixels or texels. */
  area: number;
  samples: number;
  threads?: number;
  /** How the floor is cut into triangles, and its slope in radians. */
  floor?: keyof typeof FLOORS;
  tilt?: number;
}

const FLOORS = {
  plain: () => plane(12),
  grid: () => turned(plane(10, 10, 316)),
  strip: () => diagonalStrip(20_000),
};

const {
  kind,
  triangles,
  lights,
  area,
  samples,
  threads,
  floor = 'plain',
  tilt = 0,
}: ScalingJob = JSON.parse(process.argv[2]);
const ball = sphere(0.8, Math.round(Math.sqrt(triangles / 25)));
const scene = createScene({
  meshes: [
    { geometry: FLOORS[floor](), material: {}, matrix: compose([0, 0, 0], axisAngle([1, 0, 0], tilt)) },
    ...Array.from({ length: 25 }, (_, i) => ({
      geometry: ball,
      material: {},
      matrix: compose([2 * (i % 5) - 4, 0.8, 2 * Math.floor(i / 5) - 4]),
    })),
  ],
  lights: Array.from({ length: lights }, (_, i): Light => {
    const [x, z] = [0.754878, 0.56984].map((step) => 10 * ((i * step + 0.5) % 1) - 5);
    return { type: 'point', position: [x, 2.5, z], range: 6, intensity: 80 / lights };
  }),
  ambient: [0.2, 0.2, 0.2],
});
const size = Math.round(Math.sqrt(area));
const JOBS = {
  render: async () => (await render(scene, { width: size, height: size, samples, threads, mode: 'realtime' })).data,
  traced: async () => (await render(scene, { width: size, height: size, samples, threads, mode: 'traced' })).data,
  lightmap: async () => (await bakeLightmap(scene, { size, samples, threads })).lightmap.data,
  occlusion: async () => (await bakeOcclusion(scene, { size, samples, threads })).image.data,
  prefilter: async () => (await prefilter(studioPanorama(), { size, threads })).levels[2].data,
};

const start = performance.now();
const data: ArrayLike<number> = await JOBS[kind]();
const seconds = (performance.now() - start) / 1000;
let sum = 0;
for (let i = 0; i < data.length; i++) sum += data[i];
console.log(JSON.stringify({ seconds, mean: sum / data.length }));
