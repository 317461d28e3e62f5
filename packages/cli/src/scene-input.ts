// How the commands that take a scene load and light it.

import { loadEnvironment, studioLighting } from '@lambent/bake';
import { type Mesh, maxComponent, type ReadonlyVec, radians } from '@lambent/math';
import { countTriangles, needsLighting, type Scene } from '@lambent/scene';
import type { LoadGltfOptions } from '@lambent/scene/gltf';
import { type Command, Option } from 'commander';
import { numberBetween, repeatable } from './flags';
import type { Run } from './runner';

export interface SceneFlags {
  allowDir?: string[];
  variant?: string;
  threads?: number;
}

export interface LightingFlags extends SceneFlags {
  sky?: number;
  env?: string;
  envRotation?: number;
  envIntensity?: number;
  ies?: string[];
}

export function addSceneInput(command: Command): Command {
  return command
    .argument('<scene>', 'a .gltf or .glb file')
    .option(
      '--allow-dir <folder>',
      'let the scene read buffers and images from this folder too (repeatable)',
      repeatable,
    );
}

export function addLighting(command: Command): Command {
  const sky = new Option('--sky <radiance>', 'light it with a uniform white sky; 0 is darkness');
  return command
    .addOption(sky.argParser(numberBetween(0, 1e9)).conflicts('env'))
    .option('--env <image>', 'light it with a panorama, or a cube from "bake env"')
    .option('--env-rotation <degrees>', 'turn the environment about +Y', numberBetween(-360, 360))
    .option('--env-intensity <factor>', "scale the environment's light", numberBetween(0, 1e9))
    .option('--ies <light=file>', "give a light, by name or number, a luminaire's candela (repeatable)", repeatable);
}

/** Runs a loader with the flags' options, and makes sure that no output is a file that it read. */
export async function loadProtected<Result>(
  run: Run<string>,
  flags: SceneFlags,
  load: (options: LoadGltfOptions) => Promise<Result>,
): Promise<Result> {
  const inputs: URL[] = [];
  const result = await load({
    variant: flags.variant,
    allowedFolders: flags.allowDir,
    onWarning: run.warn,
    onRead: (url) => inputs.push(url),
  });
  for (const input of inputs) await run.protectInput(input);
  return result;
}

export async function loadScene(run: Run<string>, path: string, flags: SceneFlags): Promise<Scene> {
  const { loadGltf } = await import('@lambent/scene/gltf');
  const scene = await loadProtected(run, flags, (options) => loadGltf(path, options));
  if (countTriangles(scene) === 0) run.warn(`${path} has no triangles to show.`);
  return scene;
}

const emits = ({ material }: Mesh): boolean =>
  material.model !== 'unlit' && maxComponent(material.emissive ?? [0, 0, 0]) > 0;

async function applyProfile(run: Run<string>, { lights }: Scene, assignment: string): Promise<void> {
  const [, name, path] = assignment.match(/^(.+?)=(.+)$/s) ?? [];
  const local = lights.filter(({ type }) => type !== 'directional');
  const named = local.filter((light) => light.name === name || String(lights.indexOf(light)) === name);
  if (named.length === 0) {
    const names = new Set(local.map((light) => (light.name ? `"${light.name}"` : lights.indexOf(light))));
    const choice = names.size > 0 ? `Before the = goes one of ${[...names].join(', ')}.` : 'It has none.';
    throw new Error(`--ies ${assignment}: that names no point or spot light of the scene. ${choice}`);
  }
  await run.protectInput(path);
  const { loadIes } = await import('@lambent/scene/ies');
  const profile = await loadIes(path, { onWarning: run.warn });
  for (const light of named) Object.assign(light, { profile, intensity: 1 });
}

interface LightingNeeds {
  viewDirection?: ReadonlyVec;
  /** How finely a panorama is to be prefiltered. */
  cubeSize?: number;
  /** Whether light bounces, so that an emitter is a light. */
  emittersShine?: boolean;
}

/** Applies the lighting flags, or else the studio lighting if the scene would be black. Returns which it was. */
export async function lightScene(
  run: Run<string>,
  scene: Scene,
  flags: LightingFlags,
  { viewDirection, cubeSize, emittersShine }: LightingNeeds,
): Promise<'scene' | 'studio'> {
  const { sky, env, envRotation, envIntensity, threads } = flags;
  for (const assignment of flags.ies ?? []) await applyProfile(run, scene, assignment);
  if (sky !== undefined) scene.ambient = [sky, sky, sky];
  if (env !== undefined) {
    await run.protectInput(env);
    scene.environment = await loadEnvironment(env, { size: cubeSize, threads, onWarning: run.warn });
  }
  const studio = sky === undefined && needsLighting(scene) && !(emittersShine && scene.meshes.some(emits));
  if (studio) {
    Object.assign(scene, await studioLighting(viewDirection));
    run.note(
      'The scene has no lights, so it gets the default studio lighting. Pass --env or --sky to light it yourself.',
    );
  }
  if (scene.environment) {
    scene.environment.rotation = (scene.environment.rotation ?? 0) + radians(envRotation ?? 0);
    scene.environment.intensity = envIntensity;
  } else if ((envRotation ?? envIntensity) !== undefined) {
    throw new Error('--env-rotation and --env-intensity need an environment. Add --env.');
  }
  return studio ? 'studio' : 'scene';
}
