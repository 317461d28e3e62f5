import { type EnvironmentMap, lookFrame, luminance, maxComponent, type ReadonlyVec } from '@lambent/math';
import { emitsLight } from '@lambent/math/internal';
import { needsLighting, type Scene, studioKeyLight, studioPanorama } from '@lambent/scene';
import { isInsideOut } from '@lambent/scene/internal';
import { prefilter } from './environment';
import { chooseMode, type RenderOptions, render } from './rendering/render';
import { chooseView, givenCamera, type ViewOptions } from './rendering/view';

/** The options of `studioLighting`. */
export interface StudioOptions {
  /** Texels along a side of its cube. The default, 32, is quick to make. Traced mirrors and glass want 128. */
  size?: number;
  /** Whether the key light has its softbox's size. The default is true. False is quicker in real time. */
  soft?: boolean;
}

const cubes = new Map<number, Promise<EnvironmentMap>>();

/** The default lighting: a studio's environment and its key light, turned to suit a camera. It suits an exposure of 0. */
export async function studioLighting(
  viewDirection: ReadonlyVec = [0, 0, -1],
  { size = 32, soft = true }: StudioOptions = {},
): Promise<Pick<Scene, 'lights' | 'environment'>> {
  if (!cubes.has(size)) cubes.set(size, prefilter(studioPanorama(Math.max(4 * size, 256)), { size }));
  const { right } = lookFrame(viewDirection);
  return {
    lights: [studioKeyLight(viewDirection, soft)],
    environment: {
      ...((await cubes.get(size)) as EnvironmentMap),
      rotation: Math.atan2(-right[2], right[0]),
      backgroundBlur: 0.6,
    },
  };
}

/** Emitters light a scene if at most one of these shares of it is darker than `DARK` times white: from outside, or within. */
const MAX_DARK_SHARE = { framed: 0.1, placed: 0.5 };
const DARK = 0.003;

/** Emitters no brighter than white are labels or displays, unless half of the scene gets this radiance from them. */
const LEAST_RADIANCE = 0.02;

const GLANCE_SIDE = 32;

/** The luminance of each pixel of a small picture that shows a surface, from the darkest, and that of white. */
async function glance(scene: Scene, options: RenderOptions): Promise<{ levels: number[]; white: number }> {
  const { width, height, camera } = chooseView(scene, options);
  const shrink = GLANCE_SIDE / Math.max(width, height);
  const { threads, signal } = options;
  const view = { width: Math.ceil(width * shrink), height: Math.ceil(height * shrink), camera };
  const settings = { mode: 'traced', model: 'lambert', samples: 32, transparent: true, threads, signal } as const;
  const { data, autoExposure } = await render(scene, { ...view, ...settings });
  const levels: number[] = [];
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] > 0.5) levels.push(luminance(data.subarray(at)));
  return { levels: levels.sort((a, b) => a - b), white: 2 ** -autoExposure };
}

/**
 * Whether `render` would show a scene dark with these options, for want of any light, or a framed unlit model on black.
 * When traced, a room may be lit by its emitters, but a product is not lit by its own display. A small picture tells the
 * two apart, unless `bounces` is given, which takes emitters for lights.
 */
export async function needsStudio(scene: Scene, options: RenderOptions = {}): Promise<boolean> {
  const { meshes } = scene;
  if (chooseMode(scene, options) === 'realtime') return needsLighting(scene);
  const framed = !givenCamera(scene, options);
  if (!needsLighting(scene)) {
    const unlit = meshes.length > 0 && meshes.every(({ material }) => material.model === 'unlit');
    return framed && unlit && !scene.environment && scene.lights.length === 0 && maxComponent(scene.ambient) === 0;
  }
  if (!meshes.some(({ material }) => emitsLight(material))) return true;
  if (options.bounces !== undefined) return false;
  const { levels, white } = await glance(scene, options);
  const levelAt = (share: number): number => levels[Math.floor(share * levels.length)] ?? 0;
  const faint = meshes.every(({ material }) => maxComponent(material.emissive ?? [0, 0, 0]) <= 1);
  return (
    levelAt(MAX_DARK_SHARE[framed ? 'framed' : 'placed']) < DARK * white || (faint && levelAt(0.5) < LEAST_RADIANCE)
  );
}

/**
 * A model of rooms, framed from outside, is seen through the backs of its walls. This lets light in the same way, as into
 * a doll's house. Any other scene or view is returned as it is.
 */
export function openToStudio(scene: Scene, view: ViewOptions = {}): Scene {
  if (givenCamera(scene, view) || !isInsideOut(scene.meshes)) return scene;
  return { ...scene, meshes: scene.meshes.map((mesh) => ({ ...mesh, castShadows: mesh.castShadows ?? 'on' })) };
}
