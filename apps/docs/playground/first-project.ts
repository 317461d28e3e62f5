// How a model is lit when it is opened.

import { needsStudio, render, studioLighting } from '@lambent/bake';
import { type Camera, degrees, type Light, maxComponent } from '@lambent/math';
import { needsLighting, type Scene, studioKeyLight } from '@lambent/scene';
import { azimuthOf, tidy, withSky } from './lighting';
import { type Bake, type Model, NO_SKY, type Project, rounded, type Sky } from './project';

export interface Start {
  project: Project;
  bake?: Bake;
}

const unbaked = ({ baked: _, shadowMaskChannel: __, ...light }: Light): Light => light;

function storedSky({ environment: map, ambient }: Scene): Sky | undefined {
  const name = "The file's";
  if (map) return { name, map, ambient, strength: map.intensity ?? 1, rotation: degrees(map.rotation ?? 0) % 360 };
  if (maxComponent(ambient) === 0) return undefined;
  return { name, rotation: 0, strength: ambient[0], ...(ambient.some((value) => value !== ambient[0]) && { ambient }) };
}

/** Takes any bake out of a scene, and returns a copy that still has it. `encode` knows the meshes by their identity. */
function takeBake(scene: Scene): Scene | undefined {
  // An unlit material's lightmap is part of its colour.
  const lightmapped = scene.meshes.filter(({ lightmap, material }) => lightmap && material.model !== 'unlit');
  const baked = { ...scene, meshes: scene.meshes.map((mesh) => ({ ...mesh })) };
  for (const mesh of lightmapped) mesh.lightmap = undefined;
  Object.assign(scene, { probes: undefined, lights: scene.lights.map(unbaked) });
  return lightmapped.length > 0 || baked.probes ? baked : undefined;
}

/** An even light, as bright as the model's glow makes it. */
async function standInFor(scene: Scene, camera: Camera, signal: AbortSignal): Promise<Model['standIn']> {
  const { autoExposure } = await render(scene, { camera, mode: 'traced', width: 32, height: 24, samples: 1, signal });
  const { environment } = await studioLighting(camera.direction);
  return environment && { ...environment, background: false, intensity: 2 ** -autoExposure };
}

/** `sky` is one that the user has given. A model that nothing lights gets the studio, as it does on the command line. */
export async function firstProject(
  file: Omit<Model, 'sky' | 'standIn'>,
  camera: Camera,
  skies: { own?: Sky; studio(): Promise<Sky> },
  signal: AbortSignal,
): Promise<Start> {
  const { scene } = file.source;
  const baked = takeBake(scene);
  const dark = { ...scene, lights: [], environment: undefined, ambient: [0, 0, 0] } satisfies Scene;
  const glows = scene.lights.length === 0 && needsLighting(dark) && !(await needsStudio(dark, { camera, signal }));
  const model = { ...file, sky: storedSky(scene), standIn: glows ? await standInFor(dark, camera, signal) : undefined };
  const project = { model, lights: scene.lights, sky: model.sky ?? NO_SKY };
  if (baked) return { project, bake: { project, scene: baked } };
  if (skies.own) return { project: withSky(project, skies.own, camera, true) };
  if (glows || !needsLighting(scene)) return { project };
  const key = unbaked(studioKeyLight(camera.direction, true));
  const lights = [
    {
      ...key,
      name: 'Key',
      direction: key.direction && tidy(key.direction),
      sourceRadius: rounded(key.sourceRadius ?? 0),
    },
  ];
  return { project: { model, lights, sky: { ...(await skies.studio()), rotation: azimuthOf(camera) } } };
}
