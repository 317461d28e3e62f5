// Makes shots one after another, in this process.

import type { Scene } from '@lambent/scene';
import type { Recipe } from '@lambent/scene/recipe';
import type { Session } from '../runner';
import { loadScene } from '../scene-input';
import type { RenderFlags } from './flags';
import type { Shot } from './plan';
import { type BatchResult, failShot, finishFrame } from './results';
import { prepareShot, type Setup } from './shoot';

/** A command that has read its flags, its recipe and its lighting. */
export interface CommandSetup extends Setup {
  session: Session;
  flags: RenderFlags;
  recipe: Recipe;
}

/** Starts to read a shot's model. Its warnings and its error wait until the result is called. */
function startLoading({ session, flags, recipe }: CommandSetup, shot: Shot): () => Promise<Scene> {
  const warnings: string[] = [];
  const context = { protectInput: session.protectInput, warn: (message: string) => warnings.push(message) };
  const loading = loadScene(context, shot.path, flags, { variant: shot.variant, objects: recipe.objects });
  loading.catch(() => {});
  return () => loading.finally(() => warnings.forEach(session.warn));
}

/** Saves each picture as it is finished, and yields what --json says of it. */
async function* shootFrames(
  setup: CommandSetup,
  shot: Shot,
  scene: Scene,
  onProgress: (fraction: number) => void,
): AsyncIterable<object> {
  const shoot = await prepareShot(setup, scene, shot.path);
  let exposure: number | undefined;
  for (const [index, output] of shot.outputs.entries()) {
    const frame = { index, format: output.format, exposure };
    const picture = await shoot(frame, (fraction) => onProgress((index + fraction) / shot.outputs.length));
    exposure = picture.exposure;
    await output.write(picture.encode);
    yield finishFrame(setup.session, setup.flags, shot, index, picture.report);
  }
}

export async function shootOne(setup: CommandSetup, shot: Shot): Promise<object> {
  let only = {};
  const scene = await startLoading(setup, shot)();
  for await (const result of shootFrames(setup, shot, scene, setup.session.onProgress)) only = result;
  return only;
}

/** Each model is read while the one before is rendered. */
export async function shootBatch(setup: CommandSetup, shots: Shot[]): Promise<BatchResult> {
  const { session } = setup;
  const { outputs, errors }: BatchResult = { outputs: [], errors: [] };
  let loaded = startLoading(setup, shots[0]);
  for (const [index, shot] of shots.entries()) {
    try {
      const scene = await loaded().finally(() => {
        if (shots[index + 1]) loaded = startLoading(setup, shots[index + 1]);
      });
      const onProgress = (fraction: number): void => session.onProgress((index + fraction) / shots.length);
      for await (const result of shootFrames(setup, shot, scene, onProgress)) outputs.push(result);
    } catch (error) {
      errors.push(failShot(session, shot, error));
    }
  }
  return { outputs, errors };
}
