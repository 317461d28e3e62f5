// The scenes that every engine draws. Each engine gets the very same triangles and lights.

import {
  type Camera,
  compose,
  cross,
  type Deformation,
  type Geometry,
  identity,
  type Light,
  type Lightmap,
  type Mat4,
  type Material,
  maxComponent,
  multiplyMatrices,
  normalize,
  radians,
  subtract,
  type Vec3,
} from '@lambent/math';
import { type Animation, boundsOf, createScene, plane, type Scene, sphere, updateNode } from '@lambent/scene';

export interface Work {
  scene: Scene;
  /** Moves lights and poses figures for a time in seconds. */
  animate(time: number): void;
  /** The lights that it moves. */
  moving: Light[];
  shadows: boolean;
  /** For materials that a peer must read with its own loader: the files that the scene is made of. */
  files?: { models: { url: string; matrix: Mat4 }[]; panorama: string };
}

/** Texels along a side of the sun's one map, and of each face of a lamp's. Every engine filters about 3×3. */
export const SUN_MAP_SIZE = 2048;
export const LAMP_MAP_SIZE = 256;

/** A 40×40 floor with 100 balls, under point lights of range 4 that all move. */
export function manyLights(count: number, height = 1.2): Work {
  let seed = 1;
  const random = (): number => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  const homes = Array.from({ length: count }, () => ({
    x: random() * 38 - 19,
    z: random() * 38 - 19,
    color: [random(), random(), random()] as Vec3,
  }));
  const lights = homes.map(
    ({ color }) =>
      ({
        type: 'point',
        color,
        intensity: 2,
        range: 4,
        castShadows: false,
        position: [0, 0, 0] as Vec3,
      }) satisfies Light,
  );
  const material: Material = { roughness: 0.5 };
  const ball = sphere(0.8, 22);
  const balls = Array.from({ length: 100 }, (_, i) => compose([(i % 10) * 4 - 18, 0.8, Math.floor(i / 10) * 4 - 18]));
  return {
    scene: createScene({
      meshes: [{ geometry: plane(40), material }, ...balls.map((matrix) => ({ geometry: ball, material, matrix }))],
      lights,
      cameras: [
        {
          type: 'perspective',
          position: [0, 16, 24],
          direction: [0, -16, -20],
          fovY: radians(50),
          near: 0.5,
          far: 100,
        },
      ],
    }),
    animate(time) {
      for (let i = 0; i < count; i++) {
        const { x, z } = homes[i];
        const { position } = lights[i];
        position[0] = x + Math.sin(time + z);
        position[1] = height;
        position[2] = z + Math.cos(time + x);
      }
    },
    moving: lights,
    shadows: false,
  };
}

/** The same under panels that face down, a metre square and of range 6. */
function manyPanels(count: number): Work {
  const work = manyLights(count, 2.4);
  for (const light of work.moving)
    Object.assign(light, { type: 'rect', size: [1, 1], direction: [0, -1, 0], intensity: 8, range: 6 });
  return work;
}

/** Each triangle's own normal at its corners, which no two triangles share. */
function flatNormals({ positions }: Geometry): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 9) {
    const [a, b, c] = [0, 3, 6].map((corner) => positions.subarray(at + corner, at + corner + 3));
    for (const corner of [0, 3, 6]) normals.set(normalize(cross(subtract(b, a), subtract(c, a))), at + corner);
  }
  return normals;
}

/** Copies of a skinned model on a floor under a shadowed sun, each at its own time of the last animation. */
function crowd(figures: Scene[], animate: typeof import('@lambent/scene/gltf').animate): Work {
  const pose = (time: number): void => {
    for (const [i, figure] of figures.entries()) {
      const clips = figure.animations as Animation[];
      animate(figure, clips.length - 1, (time + 0.37 * i) % clips[clips.length - 1].duration);
    }
  };
  for (const [i, figure] of figures.entries()) {
    const translation: Vec3 = [1.5 * (i % 10) - 6.75, 0, 2.6 * Math.floor(i / 10) - 5.2];
    for (const root of figure.nodes?.filter(({ parent }) => !parent) ?? [])
      updateNode(figure, root, { translation, scale: [0.015, 0.015, 0.015] });
  }
  pose(0);
  const material: Material = { roughness: 0.5 };
  const meshes = figures.map((figure) => figure.meshes[0]);
  const { geometry: bare, influences } = (meshes[0].deformation as Deformation).rig;
  const geometry = { positions: bare.positions, indices: bare.indices, normals: flatNormals(bare) };
  const rig = { geometry, influences };
  for (const mesh of meshes)
    Object.assign(Object.assign(mesh, { geometry, material, castShadows: 'on' }).deformation ?? {}, { rig });
  return {
    scene: createScene({
      meshes: [{ geometry: plane(18, 14), material, castShadows: 'off' }, ...meshes],
      lights: [{ type: 'directional', direction: [-0.5, -0.7, -0.4], intensity: 2 }],
      cameras: [{ type: 'perspective', position: [0, 7, 12], direction: [0, -7, -11], fovY: 0.75, near: 0.5, far: 30 }],
    }),
    animate: pose,
    moving: [],
    shadows: true,
  };
}

/** A model seen from above, with a sun and a 4×4 grid of lamps, all shadowed. One lamp moves. */
function shadowedLamps({ meshes }: Scene): Work {
  const { min, max } = boundsOf(meshes);
  const at = (x: number, y: number, z: number): Vec3 => [x, y, z].map((t, c) => min[c] + t * (max[c] - min[c])) as Vec3;
  const width = max[0] - min[0];
  const lamps = Array.from({ length: 16 }, (_, i): Light => {
    const position = at(0.14 + 0.24 * (i % 4), 0.7, 0.14 + 0.24 * (i >> 2));
    return { type: 'point', position, color: [1, 0.8, 0.6], intensity: (width / 9) ** 2, range: width / 3 };
  });
  const eye = at(0.5, 3.4, 1.15);
  const direction = subtract(at(0.5, 0, 0.56), eye);
  return {
    scene: createScene({
      meshes,
      lights: [{ type: 'directional', direction: [-0.5, -0.7, -0.4], intensity: 1.5 }, ...lamps],
      cameras: [{ type: 'perspective', position: eye, direction, fovY: radians(45), near: width / 20, far: width * 3 }],
    }),
    animate(time) {
      lamps[5].position = at(0.38 + 0.03 * Math.sin(time * 3), 0.7, 0.38 + 0.03 * Math.cos(time * 3));
    },
    moving: [lamps[5]],
    shadows: true,
  };
}

export interface ShelfSource {
  models: string[];
  panorama: string;
}

/** Models of one size in a row that fills the view, under a panorama and an unshadowed sun. */
async function shelf(scenes: Scene[], { models, panorama }: ShelfSource): Promise<Work> {
  const { loadEnvironment } = await import('@lambent/bake');
  const placed = scenes.map(({ meshes }, i) => {
    const { min, max } = boundsOf(meshes);
    const size = 1 / maxComponent(subtract(max, min));
    const centred = min.map((low, c) => (-size * (low + max[c])) / 2);
    const matrix = compose([centred[0] + i - (scenes.length - 1) / 2, centred[1], centred[2]], undefined, [
      size,
      size,
      size,
    ]);
    return { url: models[i], matrix, meshes };
  });
  const position: Vec3 = [0, 0.6, 0.8 * scenes.length];
  return {
    scene: createScene({
      meshes: placed.flatMap(({ matrix, meshes }) =>
        meshes.map((mesh) => ({ ...mesh, matrix: multiplyMatrices(matrix, mesh.matrix ?? identity()) })),
      ),
      lights: [{ type: 'directional', direction: [-0.4, -0.7, -0.6], intensity: 2, castShadows: false }],
      environment: await loadEnvironment(panorama),
      cameras: [
        { type: 'perspective', position, direction: subtract([0, 0, 0], position), fovY: 0.7, near: 0.5, far: 30 },
      ],
    }),
    animate() {},
    moving: [],
    shadows: false,
    files: { models: placed, panorama },
  };
}

/** A view from inside a baked file. Unless it is `whole`, the bake is cut down to its irradiance. */
export interface BakedSource {
  model: string;
  from: Vec3;
  to: Vec3;
  whole: boolean;
}

function bakedRoom(scene: Scene, { from, to, whole }: BakedSource): Work {
  const cameras: Camera[] = [{ type: 'perspective', position: from, direction: subtract(to, from), fovY: 1.1 }];
  const work = { scene: { ...scene, cameras }, animate() {}, moving: [], shadows: true };
  if (whole) return work;
  const { direction, shadowMask, reflections, ...lightmap } = scene.meshes[0].lightmap as Lightmap;
  const meshes = scene.meshes.map((mesh) => ({
    ...mesh,
    lightmap,
    geometry: { ...mesh.geometry, backUvs: undefined },
  }));
  return { ...work, scene: { ...work.scene, meshes, probes: undefined } };
}

/** A number of point lights or of panels, a model to light with shadowed lamps, a crowd of a model, a shelf, or a baked model. */
export type Source =
  number | { panels: number } | string | { model: string; figures: number } | ShelfSource | BakedSource;

export async function workOf(source: Source): Promise<Work> {
  if (typeof source === 'number') return manyLights(source);
  if (typeof source === 'object' && 'panels' in source) return manyPanels(source.panels);
  const { animate, loadGltf } = await import('@lambent/scene/gltf');
  const load = (model: string): Promise<Scene> => loadGltf(model, { onWarning: () => {} });
  if (typeof source === 'string') return shadowedLamps(await load(source));
  if ('models' in source) return shelf(await Promise.all(source.models.map(load)), source);
  if ('figures' in source)
    return crowd(await Promise.all(Array.from({ length: source.figures }, () => load(source.model))), animate);
  return bakedRoom(await load(source.model), source);
}
