import { type EnvironmentMap, lookFrame, luminance, type Mesh, maxComponent, type ReadonlyVec } from '@lambent/math';
import { needsLighting, type Scene, studioKeyLight, studioPanorama } from '@lambent/scene';
import { prefilter } from './environment';
import { chooseMode, type RenderOptions, render } from './rendering/render';
import { chooseView } from './rendering/view';

/** The options of `studioLighting`. */
export interface StudioOptions {
  /** Texels along a side of its cube. The default, 32, is quick to make. Traced mirrors and glass want 128. */
  size?: number;
}

const cubes = new Map<number, Promise<EnvironmentMap>>();

/** The default lighting: a studio's environment and its key light, turned to suit a camera. It suits an exposure of 0. */
export async function studioLighting(
  viewDirection: ReadonlyVec = [0, 0, -1],
  { size = 32 }: StudioOptions = {},
): Promise<Pick<Scene, 'lights' | 'environment'>> {
  if (!cubes.has(size)) cubes.set(size, prefilter(studioPanorama(Math.max(4 * size, 256)), { size }));
  const { right } = lookFrame(viewDirection);
  return {
    lights: [studioKeyLight(viewDirection)],
    environment: {
      ...((await cubes.get(size)) as EnvironmentMap),
      rotation: Math.atan2(-right[2], right[0]),
      backgroundBlur: 0.6,
    },
  };
}

/** Whether a mesh gives off light of its own. */
export function emitsLight({ material }: Mesh): boolean {
  return material.model !== 'unlit' && maxComponent(material.emissive ?? [0, 0, 0]) > 0;
}

/** Emitters are a scene's lighting if they leave no more than this share of what is seen darker than `DARK` times white. */
const MAX_DARK_SHARE = 0.1;
const DARK = 1e-4;
const GLANCE_SIDE = 32;

/**
 * Whether `render` would show a scene dark with these options, for want of any light. When traced, a room may be lit by
 * its emitters, but a product is not lit by its own display. A small picture tells the two apart, unless `bounces` is given, which takes emitters for lights.
 */
export async function needsStudio(scene: Scene, options: RenderOptions = {}): Promise<boolean> {
  if (!needsLighting(scene)) return false;
  if (chooseMode(scene, options) === 'realtime' || !scene.meshes.some(emitsLight)) return true;
  if (options.bounces !== undefined) return false;
  const { width, height, camera } = chooseView(scene, options);
  const shrink = GLANCE_SIDE / Math.max(width, height);
  const { threads, signal } = options;
  const size = { width: Math.ceil(width * shrink), height: Math.ceil(height * shrink) };
  const { data, autoExposure } = await render(scene, {
    ...size,
    camera,
    mode: 'traced',
    model: 'lambert',
    samples: 32,
    transparent: true,
    threads,
    signal,
  });
  let [covered, dark] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    covered += data[at + 3];
    if (luminance(data.subarray(at)) * 2 ** autoExposure < DARK) dark += data[at + 3];
  }
  return dark > MAX_DARK_SHARE * covered;
}
