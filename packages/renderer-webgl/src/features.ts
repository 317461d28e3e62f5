// The parts of the renderer that only some scenes need. Each is a chunk of its own in a bundle, and is fetched on first use.

import { isAreaLight, type Light, type Mesh } from '@lambent/math';
import type { Scene } from '@lambent/scene';
import type { FeatureName } from './glsl/sources';
import type { RendererSettings } from './options';

const LOADERS = {
  areaLights: () => import('./lights/area'),
  deformation: () => import('./store/deformer'),
  occlusion: () => import('./paths/occlusion'),
};

/** The features that have arrived. All renderers share them. */
export const features: { [Name in FeatureName]?: Awaited<ReturnType<(typeof LOADERS)[Name]>> } = {};

const isLiveAreaLight = (light: Light): boolean => Boolean(light) && isAreaLight(light) && !light.baked;
const isDeformed = (mesh: Mesh): boolean => Boolean(mesh?.deformation);

/** Starts to fetch what a frame needs and lacks. It returns nothing if all of that is here. */
export function loadFeatures(
  { lights, meshes }: Scene,
  { ambientOcclusion }: RendererSettings,
): Promise<unknown> | undefined {
  const missing: FeatureName[] = [];
  if (!features.areaLights && lights.some(isLiveAreaLight)) missing.push('areaLights');
  if (!features.deformation && meshes.some(isDeformed)) missing.push('deformation');
  if (!features.occlusion && ambientOcclusion) missing.push('occlusion');
  if (missing.length === 0) return undefined;
  return Promise.all(missing.map(async (name) => Object.assign(features, { [name]: await LOADERS[name]() })));
}
