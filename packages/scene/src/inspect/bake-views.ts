// Pictures of what a bake has made. Each is a scene of its own, so that every renderer shows it alike.

import { add, compose, type Lightmap, type Material, type Mesh, type Probes } from '@lambent/math';
import { checkChoice, hasLayer, turnAboutY, VOLUME_PROBE } from '@lambent/math/internal';
import { entryOf } from '../entry';
import { createScene, type Scene } from '../scene/scene';
import { sphere } from '../scene/shapes';
import { chartColors, densityColors, painted } from './paint';

/** The views of a bake: its texels, the charts that they lie in, its light on white, and that with a ball at each probe. */
export const BAKE_VIEWS = ['texel-density', 'charts', 'lightmap', 'probes'] as const;
/** One of `BAKE_VIEWS`. */
export type BakeView = (typeof BAKE_VIEWS)[number];

/** A square of the checker is this many texels wide, and a dark one this bright. */
const SQUARE = 4;
const DARK_SQUARE = 0.55;

/** The radii of a volume's probe and of a reflection probe, as shares of the volume's shortest step. */
const BALLS = { volume: 0.1, reflection: 0.45 };

export const hasTexels = ({ lightmap, material }: Mesh): boolean => Boolean(lightmap) && material.model !== 'unlit';

function checkerOf({ width, height }: Lightmap): Float32Array {
  const isDark = (texel: number): number =>
    (Math.floor((texel % width) / SQUARE) + Math.floor(texel / width / SQUARE)) % 2;
  return new Float32Array(3 * width * height).map((_, i) => (isDark(Math.floor(i / 3)) ? DARK_SQUARE : 1));
}

function probeBalls({ volume, reflections }: Probes): Mesh[] {
  const { axes, data, position, rotation } = volume;
  const step = Math.min(...axes.flatMap((planes) => planes.slice(1).map((at, i) => at - planes[i])));
  const white = { geometry: sphere(BALLS.volume * step, 8), material: { model: 'lambert' } as const };
  const chrome = { geometry: sphere(BALLS.reflection * step), material: { metallic: 1, roughness: 0 } };
  const places = axes[2].flatMap((z) => axes[1].flatMap((y) => axes[0].map((x) => turnAboutY([x, y, z], rotation))));
  return [
    ...places
      .filter((_, probe) => data[VOLUME_PROBE.floats * probe + VOLUME_PROBE.weight] === 1)
      .map((place) => ({ ...white, matrix: compose(add(position, place)) })),
    ...reflections.map((probe) => ({ ...chrome, matrix: compose(probe.position) })),
  ];
}

/** What a view shows in place of the meshes that have texels. Glass is left out, so that it hides nothing. */
export function bakeViewMeshes({ meshes, probes }: Scene, view: BakeView): Mesh[] {
  const shown = meshes.filter(
    (mesh) => hasTexels(mesh) && !hasLayer(mesh.material, 'transmission') && mesh.material.alphaMode !== 'blend',
  );
  const isLight = view === 'lightmap' || view === 'probes';
  const materials = [false, true].map(
    (doubleSided): Material => ({ model: isLight ? 'lambert' : 'unlit', doubleSided }),
  );
  const plain = shown.map((mesh) => ({ ...mesh, material: materials[+Boolean(mesh.material.doubleSided)] }));
  if (isLight) {
    const white = plain.map((mesh) => ({ ...mesh, geometry: { ...mesh.geometry, colors: undefined } }));
    return view === 'probes' && probes ? [...white, ...probeBalls(probes)] : white;
  }
  const colors = view === 'charts' ? chartColors(plain) : densityColors(plain);
  const checkers = new Map<string, Float32Array>();
  const checkered = (lightmap: Lightmap): Lightmap => {
    const { width, height, uvSet, offset } = lightmap;
    const data = entryOf(checkers, `${width} ${height}`, () => checkerOf(lightmap));
    return { width, height, data, uvSet, offset, holdsLights: false, holdsSky: false };
  };
  return plain.map(({ lightmap, ...mesh }, i) => ({
    ...mesh,
    geometry: painted(mesh, colors[i]),
    lightmap: view === 'charts' ? undefined : checkered(lightmap as Lightmap),
  }));
}

/** The scene with those meshes in place of its own, and with no light but the bake's. */
export function withBakeView({ meshes, cameras, probes }: Scene, shown: Mesh[]): Scene {
  return createScene({ meshes: [...shown, ...meshes.filter((mesh) => !hasTexels(mesh))], cameras, probes });
}

/**
 * A scene that shows one part of a bake. In `texel-density` a square is 4 texels wide, and its colour runs from blue, at a
 * quarter of the usual density, through green to red, at four times it.
 */
export function bakeView(scene: Scene, view: BakeView): Scene {
  checkChoice('view', view, BAKE_VIEWS);
  if (!scene.meshes.some(hasTexels))
    throw new RangeError(`The ${view} view shows a bake, and the scene has no lightmap.`);
  return withBakeView(scene, bakeViewMeshes(scene, view));
}
