// Runs one job of scaling.ts in a process of its own, and prints its seconds and its mean value.

import { bakeLightmap, bakeOcclusion, prefilter, render } from '@lambent/bake';
import { axisAngle, compose, type Light, type Vec3 } from '@lambent/math';
import { createScene, plane, sphere, studioPanorama } from '@lambent/scene';
import { diagonalStrip, turned } from '../tests/support/large-scenes';

export interface ScalingJob {
  kind: 'render' | 'traced' | 'lightmap' | 'probes' | 'occlusion' | 'prefilter';
  triangles: number;
  lights: number;
  /** Glowing tiles, which together are as large and as bright however many they are. */
  emitters?: number;
  /** With a density, `area` is a page's. */
  texelsPerUnit?: number;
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
  emitters = 0,
  texelsPerUnit,
  area,
  samples,
  threads,
  floor = 'plain',
  tilt = 0,
}: ScalingJob = JSON.parse(process.argv[2]);
const ball = sphere(0.8, Math.round(Math.sqrt(triangles / 25)));
const spread = (i: number): number[] => [0.754878, 0.56984].map((step) => 10 * ((i * step + 0.5) % 1) - 5);
const tile = {
  geometry: plane(2 / Math.sqrt(emitters || 1)),
  material: { emissive: [10, 10, 10] as Vec3 },
  bake: 'caster' as const,
};
const scene = createScene({
  meshes: [
    { geometry: FLOORS[floor](), material: {}, matrix: compose([0, 0, 0], axisAngle([1, 0, 0], tilt)) },
    ...Array.from({ length: 25 }, (_, i) => ({
      geometry: ball,
      material: {},
      matrix: compose([2 * (i % 5) - 4, 0.8, 2 * Math.floor(i / 5) - 4]),
    })),
    ...Array.from({ length: emitters }, (_, i) => {
      const [x, z] = spread(i);
      return { ...tile, matrix: compose([x, 3, z], axisAngle([1, 0, 0], Math.PI)) };
    }),
  ],
  lights: Array.from({ length: lights }, (_, i): Light => {
    const [x, z] = spread(i);
    return { type: 'point', position: [x, 2.5, z], range: 6, intensity: 80 / lights };
  }),
  ambient: [0.2, 0.2, 0.2],
});
const size = Math.round(Math.sqrt(area));
let start = performance.now();
/** The pages or the probes of a bake. */
let count: number | undefined;

const JOBS = {
  render: async () => (await render(scene, { width: size, height: size, samples, threads, mode: 'realtime' })).data,
  traced: async () => (await render(scene, { width: size, height: size, samples, threads, mode: 'traced' })).data,
  async lightmap() {
    const { lightmap, pageCount } = await bakeLightmap(scene, { size, samples, threads, texelsPerUnit, onPage() {} });
    count = pageCount;
    return lightmap.data;
  },
  async probes() {
    // The probes are the last tenth of the progress.
    const onProgress = (fraction: number): void => {
      if (fraction < 0.9) start = performance.now();
    };
    const baked = await bakeLightmap(scene, { size, samples, threads, onProgress });
    count = baked.scene.probes?.volume.axes.reduce((product, { length }) => product * length, 1);
    return baked.lightmap.data;
  },
  occlusion: async () => (await bakeOcclusion(scene, { size, samples, threads })).image.data,
  prefilter: async () => (await prefilter(studioPanorama(), { size, threads })).levels[2].data,
};

const data: ArrayLike<number> = await JOBS[kind]();
const seconds = (performance.now() - start) / 1000;
let sum = 0;
for (let i = 0; i < data.length; i++) sum += data[i];
console.log(JSON.stringify({ seconds, count, mean: sum / data.length }));
