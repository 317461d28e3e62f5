// What every bake needs before its stages run and after: the atlas, the kernels' world, threads and progress.

import { type Job, LightmapWorld } from '@lambent/kernels-as/internal';
import {
  add,
  distance,
  type Lightmap,
  MAX_LIGHTMAP_SIZE,
  MAX_TRIANGLES,
  type Material,
  type Mesh,
  scale,
  type Vec3,
} from '@lambent/math';
import { checkInteger, hasLayer, MAP_ROWS } from '@lambent/math/internal';
import { countTriangles, type MeshLayout, type Scene } from '@lambent/scene';
import { foregroundOf, inSlices } from '@lambent/scene/internal';
import { type Atlas, layOut } from '../atlas/atlas';
import { atlasUvAdder } from '../atlas/atlas-uvs';
import { openEnclosures } from '../enclosures';
import { jobKernels } from '../kernels';
import { checkedBounds } from '../range';
import { Pool, WORK_OPTIONS, type WorkOptions } from '../threads/pool';

/** The options that `bakeLightmap` and `bakeOcclusion` share. */
export interface BakeOptions extends WorkOptions {
  /** Texels along a side of the atlas. */
  size?: number;
  /** Rays for each texel. */
  samples?: number;
  /** Whether to blur the noise away. The default is true. */
  denoise?: boolean;
  /** Another seed gives another pattern of noise. */
  seed?: number;
  /** Meshes that will move, besides those whose `bake` says so. They get no texels and cast no baked shadows. */
  moving?: ReadonlySet<Mesh>;
}

export const BAKE_OPTIONS: readonly (keyof BakeOptions)[] = [
  'size',
  'samples',
  'denoise',
  'seed',
  'moving',
  ...WORK_OPTIONS,
];

/** The values of the bake options that are left out, and their limits. */
export const BAKE_DEFAULTS = { size: 1024, samples: 128, bounces: 16, minSize: 16, maxSamples: 65536 } as const;

/** What both kinds of bake return. */
export interface Baked {
  /** A copy of the scene that uses the result, ready to render. */
  scene: Scene;
  /** For each of the given scene's meshes that has texels: its place in the atlas, unless its own UVs were kept. */
  meshes: Map<Mesh, MeshLayout | undefined>;
  /** The number of charts. It and `texelsPerUnit` are undefined where the meshes' own UVs were kept. */
  chartCount?: number;
  texelsPerUnit?: number;
  /** The share of the atlas that is in use. */
  coverage: number;
}

/** A bake under way, as its stages see it. */
export interface BakeSession extends Pick<Atlas, 'detail' | 'seeds' | 'seams'> {
  world: LightmapWorld;
  /** The world's meshes, and the point that it measures from. */
  meshes: readonly Mesh[];
  origin: Vec3;
  size: number;
  samples: number;
  /** Runs a job on the workers, as this share of the bake's progress. */
  runJob(job: Job, share: number): Promise<void>;
  /** Runs work on this thread, in slices that can be cancelled. */
  runRows<Result>(rows: Generator<unknown, Result>): Promise<Result>;
  /** Each mesh that has texels gets `change` in its material and, if one is given, this lightmap. */
  result(change: Material, lightmap?: Lightmap): Baked;
}

/** The kernels give texels to the meshes that have a lightmap, so this stands in for the one being baked. */
const PLACEHOLDER: Lightmap = { width: 1, height: 1, data: new Float32Array(3), holdsLights: false, holdsSky: false };

function withUvSetMoved(material: Material, uvSet: number): Material {
  const moved = { ...material };
  for (const [name] of MAP_ROWS) if (material[name]?.uvSet === 1) moved[name] = { ...material[name], uvSet };
  return moved;
}

/** Returns what copies materials with a change, and points all that read UV set 1 at the set that it has moved to. */
function materialChanger(change: Material): (material: Material, movedSet: number) => Material {
  const made = new Map<Material, Material[]>();
  return (material, movedSet) => {
    const copies = made.get(material) ?? [];
    made.set(material, copies);
    copies[movedSet] ??= { ...withUvSetMoved(material, movedSet), ...change };
    return copies[movedSet];
  };
}

/** Lays out the atlas, runs `work` with it, and frees the threads and memory however that ends. */
export async function withBakeSession<Result>(
  scene: Scene,
  options: BakeOptions & { unlit?: boolean; bothSides?: boolean },
  work: (session: BakeSession) => Promise<Result>,
): Promise<Result> {
  const { signal, onProgress, moving, bothSides = false } = options;
  const size = checkInteger('size', options.size ?? BAKE_DEFAULTS.size, BAKE_DEFAULTS.minSize, MAX_LIGHTMAP_SIZE);
  const samples = checkInteger('samples', options.samples ?? BAKE_DEFAULTS.samples, 1, BAKE_DEFAULTS.maxSamples);
  checkInteger('seed', options.seed ?? 0, 0, 2 ** 24);
  const still = [...new Set(scene.meshes)].filter((mesh) => mesh.bake !== 'moving' && !moving?.has(mesh));
  if (countTriangles({ meshes: still }) > MAX_TRIANGLES) {
    throw new RangeError(`The scene has more than the limit of ${MAX_TRIANGLES} triangles. Simplify it or split it.`);
  }
  // An unlit material cannot be glass, so there glass keeps its own.
  const getsTexels = ({ material, bake }: Mesh): boolean =>
    bake !== 'caster' && material.model !== 'unlit' && !(options.unlit && hasLayer(material, 'transmission'));
  const foreground = foregroundOf(still);
  const lit = foreground.filter(getsTexels);
  const { min, max } = checkedBounds({ ...scene, meshes: still });
  const origin = scale(add(min, max), 0.5);

  return Pool.use(options, (size * size * samples) / 2 ** 16, async (pool) => {
    const kernels = await jobKernels();
    const casters = foreground.filter((mesh) => !getsTexels(mesh));
    const { lights, cameras = [] } = scene;
    const plan = { meshes: lit, casters, lights, cameras, size, bothSides, origin, diagonal: distance(min, max) };
    const atlas: Atlas = await inSlices(layOut(kernels, plan), signal);
    const { layouts } = atlas;
    const withAtlasUvs = atlasUvAdder(bothSides);
    const geometries = lit.map(({ geometry }, i) => (layouts ? withAtlasUvs(geometry, layouts[i]) : geometry));
    const changed = (change: Material, baked?: Lightmap): Mesh[] => {
      const materialOf = materialChanger(change);
      return lit.map((mesh, i) => {
        const movedSet = layouts && mesh.geometry.uvs?.[1] ? mesh.geometry.uvs.length : 1;
        const kept = mesh.lightmap;
        const lightmap = baked ?? (kept && (kept.uvSet ?? 1) === 1 ? { ...kept, uvSet: movedSet } : kept);
        return { ...mesh, geometry: geometries[i], material: materialOf(mesh.material, movedSet), lightmap };
      });
    };
    const withTexels = new Set(lit);
    const others = still.filter((mesh) => !withTexels.has(mesh));
    const meshes = [
      ...changed({}, PLACEHOLDER).map((mesh) =>
        bothSides || !layouts ? mesh : { ...mesh, geometry: { ...mesh.geometry, backUvs: undefined } },
      ),
      ...others.map((mesh) => (mesh.lightmap ? { ...mesh, lightmap: undefined } : mesh)),
    ];
    const world = new LightmapWorld(kernels, {
      ...scene,
      ...openEnclosures({ meshes, lights: scene.lights }),
      origin,
      size,
      seeds: atlas.seeds,
      sideFlags: atlas.sideFlags,
    });

    let done = 0;
    const session: BakeSession = {
      world,
      meshes,
      origin,
      detail: atlas.detail,
      seeds: atlas.seeds,
      seams: atlas.seams,
      size,
      samples,
      async runJob(job, share) {
        await pool.run(job, (fraction) => onProgress?.(Math.min(done + fraction * share, 1)));
        done += share;
      },
      runRows: (rows) => inSlices(rows, signal),
      result(change, lightmap) {
        const replaced = new Map(changed(change, lightmap).map((mesh, i) => [lit[i], mesh]));
        // An earlier lightmap would keep the probes from lighting a mesh that has no texels in this one.
        const stale = (mesh: Mesh): boolean => Boolean(lightmap && mesh.lightmap) && mesh.material.model !== 'unlit';
        const after = (mesh: Mesh): Mesh =>
          replaced.get(mesh) ?? (stale(mesh) ? { ...mesh, lightmap: undefined } : mesh);
        let used = 0;
        for (let i = 0; i < atlas.seeds.length; i += 4) if (atlas.seeds[i] > 0) used++;
        return {
          scene: { ...scene, meshes: scene.meshes.map(after) },
          meshes: new Map(lit.map((mesh, i) => [mesh, layouts?.[i]])),
          chartCount: atlas.chartCount,
          texelsPerUnit: atlas.density,
          coverage: used / (size * size),
        };
      },
    };
    try {
      const result = await work(session);
      onProgress?.(1);
      return result;
    } finally {
      world.dispose();
    }
  });
}
