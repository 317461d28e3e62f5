// What every bake needs before its stages run and after: the atlas, the kernels' world, threads and progress.

import { type Job, LightmapWorld, type Steps } from '@lambent/kernels-as/internal';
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
import { checkInteger, checkPositive, hasLayer, MAP_ROWS } from '@lambent/math/internal';
import { countTriangles, type MeshLayout, type Scene } from '@lambent/scene';
import { foregroundOf, inSlices, relink } from '@lambent/scene/internal';
import { type Atlas, layOut } from '../atlas/atlas';
import { atlasUvAdder, splitByPage } from '../atlas/atlas-uvs';
import { openEnclosures } from '../enclosures';
import { checkedBounds } from '../range';
import type { FarmOptions } from '../threads/farm';
import { Pool, WORK_OPTIONS, type WorkOptions } from '../threads/pool';

/** The options that `bakeLightmap` and `bakeOcclusion` share. */
export interface BakeOptions extends WorkOptions, FarmOptions {
  /** Texels along a side of a page of the atlas. */
  size?: number;
  /** A density to keep, on as many pages as that takes. The default is the highest that fits one page. */
  texelsPerUnit?: number;
  /** Rays for each texel. */
  samples?: number;
  /** Whether to blur the noise away. The default is true. */
  denoise?: boolean;
  /** Another seed gives another pattern of noise. */
  seed?: number;
  /** Meshes that will move, besides those that are deformed or whose `bake` says so. They get no texels and cast no baked shadows. */
  moving?: ReadonlySet<Mesh>;
}

export const BAKE_OPTIONS: readonly (keyof BakeOptions)[] = [
  'size',
  'texelsPerUnit',
  'samples',
  'denoise',
  'seed',
  'moving',
  'farm',
  ...WORK_OPTIONS,
];

/** The values of the bake options that are left out, and their limits. */
export const BAKE_DEFAULTS = { size: 1024, samples: 128, bounces: 16, minSize: 16, maxSamples: 65536 } as const;

/** What both kinds of bake return. */
export interface Baked {
  /** A copy of the scene that uses the result, ready to render. A mesh that lies on several pages is one mesh for each. */
  scene: Scene;
  /** For each of the given scene's meshes that has texels: its place in the atlas, unless its own UVs were kept. */
  meshes: Map<Mesh, MeshLayout | undefined>;
  /** The number of charts. It and `texelsPerUnit` are undefined where the meshes' own UVs were kept. */
  chartCount?: number;
  texelsPerUnit?: number;
  pageCount: number;
  /** The share of the pages that is in use. */
  coverage: number;
}

/** A bake under way, as its stages see it. */
export interface BakeSession {
  atlas: Atlas;
  /** The finished light along the edges that go on to a later page, by the number of the edge there. */
  borders: Map<number, Float32Array>;
  /** For each page that has been opened, the texels that are in use. */
  usedTexels: number[];
  world: LightmapWorld;
  /** The world's meshes, and the point that it measures from. */
  meshes: readonly Mesh[];
  origin: Vec3;
  size: number;
  samples: number;
  /** Runs a job on the workers, as this share of the bake's progress. */
  runJob(job: Job, share: number): Promise<void>;
  /** Runs passes over the atlas, on the workers if they share its memory. */
  runSteps(steps: Steps<void>): Promise<void>;
  /** Runs work on this thread, in slices that can be cancelled. */
  runRows<Result>(rows: Generator<void, Result>): Promise<Result>;
  /** Each mesh that has texels gets its page's entry of `changes` in its material, or of `lightmaps` as its own. */
  result(pages: { changes?: Material[]; lightmaps?: (Lightmap | undefined)[] }): Baked;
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

/** Lays out the atlas, runs `work` with it, and frees the threads and memory however that ends. `unseen` meshes only block rays. */
export async function withBakeSession<Result>(
  scene: Scene,
  options: BakeOptions & { unlit?: boolean; bothSides?: boolean; unseen?: Mesh[] },
  work: (session: BakeSession) => Promise<Result>,
): Promise<Result> {
  const { signal, onProgress, moving, bothSides = false, texelsPerUnit: density } = options;
  const size = checkInteger('size', options.size ?? BAKE_DEFAULTS.size, BAKE_DEFAULTS.minSize, MAX_LIGHTMAP_SIZE);
  const samples = checkInteger('samples', options.samples ?? BAKE_DEFAULTS.samples, 1, BAKE_DEFAULTS.maxSamples);
  if (density !== undefined) checkPositive('texelsPerUnit', density);
  checkInteger('seed', options.seed ?? 0, 0, 2 ** 24);
  const moves = (mesh: Mesh): boolean => mesh.bake === 'moving' || Boolean(mesh.deformation || moving?.has(mesh));
  const still = [...new Set(scene.meshes)].filter((mesh) => mesh.visible !== false && !moves(mesh));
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
    const kernels = await pool.kernels();
    const casters = foreground.filter((mesh) => !getsTexels(mesh));
    const { lights, cameras = [] } = scene;
    const plan = {
      meshes: lit,
      casters,
      lights,
      cameras,
      size,
      density,
      bothSides,
      sharesCopies: bothSides && !options.unlit,
      origin,
      diagonal: distance(min, max),
    };
    const atlas: Atlas = await inSlices(layOut(kernels, plan), signal);
    const { layouts } = atlas;
    const withAtlasUvs = atlasUvAdder(bothSides);
    const geometries = lit.map(({ geometry }, i) => (layouts ? withAtlasUvs(geometry, layouts[i]) : geometry));
    const movedSetOf = ({ geometry }: Mesh): number => (layouts && geometry.uvs?.[1] ? geometry.uvs.length : 1);
    const placed = (lightmap: Lightmap | undefined, i: number): Lightmap | undefined =>
      lightmap && layouts?.[i].offset ? { ...lightmap, offset: layouts[i].offset } : lightmap;
    const withTexels = new Set(lit);
    const materialOf = materialChanger({});
    const meshes = [
      ...lit.map((mesh, i) => ({
        ...mesh,
        geometry: bothSides || !layouts ? geometries[i] : { ...geometries[i], backUvs: undefined },
        material: materialOf(mesh.material, movedSetOf(mesh)),
        lightmap: placed(PLACEHOLDER, i),
      })),
      ...[...still, ...(options.unseen ?? [])]
        .filter((mesh) => !withTexels.has(mesh))
        .map((mesh) => (mesh.lightmap ? { ...mesh, lightmap: undefined } : mesh)),
    ];
    const pageCount = atlas.pages.length;
    const world = await pool.runSteps(
      LightmapWorld.prepare(kernels, {
        ...scene,
        ...openEnclosures({ meshes, lights: scene.lights }),
        ...{ origin, size, pageCount },
        pages: pageCount > 1 ? layouts?.map(({ pages }) => pages as Uint16Array) : undefined,
        sideFlags: atlas.faces.sideFlags,
      }),
    );

    let done = 0;
    const usedTexels: number[] = [];
    const session: BakeSession = {
      ...{ world, meshes, origin, atlas, usedTexels, borders: new Map(), size, samples },
      async runJob(job, share) {
        await pool.run(job, (fraction) => onProgress?.(Math.min(done + fraction * share, 1)));
        done += share;
      },
      runSteps: (steps) => pool.runSteps(steps),
      runRows: (rows) => inSlices(rows, signal),
      result({ changes, lightmaps }) {
        const changers = changes?.map(materialChanger);
        const partsOf = (mesh: Mesh, i: number): Mesh[] => {
          const [uvSet, old] = [movedSetOf(mesh), mesh.lightmap];
          const kept = old && (old.uvSet ?? 1) === 1 ? { ...old, uvSet } : old;
          return splitByPage(geometries[i], layouts?.[i]).map(([page, geometry]) => ({
            ...mesh,
            geometry,
            material: (changers?.[page] ?? materialOf)(mesh.material, uvSet),
            lightmap: lightmaps ? placed(lightmaps[page], i) : kept,
          }));
        };
        const replaced = new Map(lit.map((mesh, i) => [mesh, partsOf(mesh, i)]));
        // An earlier lightmap would keep the probes from lighting a mesh that has no texels in this one.
        const stale = (mesh: Mesh): boolean => Boolean(lightmaps && mesh.lightmap) && mesh.material.model !== 'unlit';
        for (const mesh of scene.meshes)
          if (!replaced.has(mesh) && stale(mesh)) replaced.set(mesh, [{ ...mesh, lightmap: undefined }]);
        return {
          scene: {
            ...scene,
            ...relink(scene, replaced),
            meshes: scene.meshes.flatMap((mesh) => replaced.get(mesh) ?? mesh),
          },
          meshes: new Map(lit.map((mesh, i) => [mesh, layouts?.[i]])),
          chartCount: atlas.chartCount,
          texelsPerUnit: atlas.density,
          pageCount,
          coverage: usedTexels.reduce((a, b) => a + b) / (pageCount * size * size),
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
