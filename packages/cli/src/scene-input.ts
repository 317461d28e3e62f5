// How the commands that take a scene load it.

import { countTriangles, type Scene } from '@lambent/scene';
import type { LoadGltfOptions } from '@lambent/scene/gltf';
import type { Recipe } from '@lambent/scene/recipe';
import type { Command } from 'commander';
import { repeatable } from './flags';
import type { Context } from './runner';

export interface SceneFlags {
  allowDir?: string[];
  recipe?: string;
}

type Reader = Pick<Context, 'protectInput' | 'warn'>;

export function addSceneFlags(command: Command): Command {
  return command
    .option('--recipe <file>', 'a JSON file of lights, an environment and settings for nodes, which flags override')
    .option('--allow-dir <folder>', 'let a scene or a recipe read files from this folder too (repeatable)', repeatable);
}

/** Runs a loader with the flags' options, and makes sure that no output is a file that it read. */
export async function loadProtected<Result>(
  context: Reader,
  flags: SceneFlags,
  load: (options: LoadGltfOptions) => Promise<Result>,
): Promise<Result> {
  const inputs: URL[] = [];
  const result = await load({
    allowedFolders: flags.allowDir,
    onWarning: context.warn,
    onRead: (url) => inputs.push(url),
  });
  for (const input of inputs) await context.protectInput(input);
  return result;
}

/** With no flag, the recipe is empty. */
export async function readRecipe(context: Context, flags: SceneFlags): Promise<Recipe> {
  const path = flags.recipe;
  if (path === undefined) return { lights: [], objects: {} };
  await context.protectInput(path);
  const { loadRecipe } = await import('@lambent/scene/recipe');
  return loadProtected(context, flags, (options) => loadRecipe(path, options));
}

export async function loadScene(
  context: Reader,
  path: string,
  flags: SceneFlags,
  choices: Pick<LoadGltfOptions, 'variant' | 'objects'>,
): Promise<Scene> {
  const { loadGltf } = await import('@lambent/scene/gltf');
  const scene = await loadProtected(context, flags, (options) => loadGltf(path, { ...options, ...choices }));
  return warnIfEmpty(scene, path, context.warn);
}

export function warnIfEmpty(scene: Scene, name: string, warn: Reader['warn']): Scene {
  if (countTriangles(scene) === 0) warn(`${name} has no triangles to show.`);
  return scene;
}
