// Renders one look of one model, frame by frame.

import {
  chooseMode,
  chooseView,
  needsStudio,
  openToStudio,
  RENDER_DEFAULTS,
  type Rendering,
  type RenderOptions,
  render,
  turntable,
  type ViewOptions,
  type WorkOptions,
} from '@lambent/bake';
import { radians } from '@lambent/math';
import { type BakeView, bakeView, countTriangles, type Scene } from '@lambent/scene';
import { inFile } from '@lambent/scene/internal';
import type { Recipe } from '@lambent/scene/recipe';
import type { Lighting } from '../lighting';
import type { Session } from '../runner';
import { loadScene } from '../scene-input';
import type { RenderFlags } from './flags';
import { encodePicture, isLinear } from './formats';
import type { Shot } from './plan';

/** What all the shots of a command share. */
export interface Setup extends Pick<WorkOptions, 'threads'> {
  session: Session;
  flags: RenderFlags;
  recipe: Recipe;
  lighting: Lighting;
}

/** The size of the studio's cube in a traced picture, whose mirrors show it sharp. */
const TRACED_STUDIO_SIZE = 128;

/** A subject in the open studio meters within this many stops of 0. It then gets 0, so that a catalogue is even. */
const STUDIO_LATITUDE = 1.5;

/** The scene with only the camera that --camera names. With `auto` it has none, and so is framed. */
function withCamera(scene: Scene, { camera: name, orbit, padding }: RenderFlags): Scene {
  if (name === undefined) return scene;
  const { cameras } = scene;
  const found = cameras.find((camera) => camera.name === name) ?? (/^\d+$/.test(name) ? cameras[+name] : undefined);
  if (found && (orbit ?? padding) !== undefined)
    throw new Error(`--camera ${name} cannot be used with --orbit or --padding, which frame the scene.`);
  if (found || name === 'auto') return { ...scene, cameras: found ? [found] : [] };
  const names = cameras.map((camera, index) => (camera.name ? `"${camera.name}"` : index));
  throw new Error(`--camera ${name}: the scene has no such camera. Choose from ${[...names, 'auto'].join(', ')}.`);
}

function viewOptions({ size, orbit, padding, from, to, fov }: RenderFlags): ViewOptions {
  return {
    ...size,
    padding,
    from,
    to,
    orbit: orbit && [radians(orbit[0]), radians(orbit[1])],
    fovY: fov && radians(fov),
  };
}

function exposureOf({ autoExposure, mode }: Rendering, { exposure }: RenderFlags, studio: boolean): number {
  if (exposure !== 'auto') return exposure;
  return studio && mode === 'traced' && Math.abs(autoExposure) < STUDIO_LATITUDE ? 0 : autoExposure;
}

function inspected(scene: Scene, view: BakeView, { path }: Shot): Scene {
  try {
    return bakeView(scene, view);
  } catch (cause) {
    throw inFile(path, cause);
  }
}

async function pose(scene: Scene, { animation = '0', time = 0 }: RenderFlags, { path }: Shot): Promise<void> {
  const { animate } = await import('@lambent/scene/gltf');
  try {
    animate(scene, animation, time);
  } catch (cause) {
    throw inFile(path, cause);
  }
}

async function* renderFrames(
  setup: Setup,
  shot: Shot,
  loaded: Scene,
  onProgress: (fraction: number) => void,
): AsyncIterable<object> {
  const { session, flags, lighting, threads } = setup;
  const { bounces, denoise, seed, model, shadows, ground, transparent } = flags;
  const frames = shot.outputs.length;
  const { view, sceneAt } = flags.turntable
    ? turntable(loaded, frames, viewOptions(flags))
    : { view: chooseView(loaded, viewOptions(flags)), sceneAt: () => loaded };
  const first = lighting.added(loaded);
  const mode = chooseMode(first, { mode: flags.view ? 'realtime' : flags.mode, bounces, ground, model });
  const samples = flags.samples ?? (mode === 'traced' ? RENDER_DEFAULTS.tracedSamples : RENDER_DEFAULTS.samples);
  const background = flags.background || undefined;
  const options: RenderOptions = {
    ...view,
    mode,
    samples,
    bounces,
    denoise,
    seed,
    model,
    shadows,
    ground,
    transparent,
    background,
    threads,
  };
  const asked = { ...viewOptions(flags), mode, bounces, threads };
  const studio = flags.studio || (lighting.allowsStudio && (await needsStudio(first, asked)));
  if (studio && !flags.studio) lighting.noteStudio();
  const studioOptions = {
    viewDirection: view.camera.direction,
    size: mode === 'traced' ? TRACED_STUDIO_SIZE : undefined,
    soft: mode === 'traced',
  };

  // Every frame has the first one's exposure, or a turntable would flicker.
  let exposure: number | undefined;
  for (const [frame, output] of shot.outputs.entries()) {
    const subject = studio && mode === 'traced' ? openToStudio(sceneAt(frame), asked) : sceneAt(frame);
    const scene = await lighting.finished(lighting.added(subject), studio ? studioOptions : undefined);
    if (scene.environment) scene.environment.background = flags.background !== false;
    const image = await render(flags.view ? inspected(scene, flags.view, shot) : scene, {
      ...options,
      onProgress: (fraction) => onProgress((frame + fraction) / frames),
    }).catch((cause) => {
      throw inFile(shot.path, cause);
    });
    const stops = isLinear(output.format) ? 0 : (exposure ?? exposureOf(image, flags, studio));
    exposure = stops;
    await output.write(() => encodePicture(image, output.format, stops, flags));
    const { width, height } = view;
    const triangles = countTriangles(scene);
    const which = { input: shot.path, variant: shot.variant, frame: flags.turntable && frame };
    yield session.finish([output], {
      summary: `${width}x${height}, ${mode}, ${triangles} triangles, exposure ${+stops.toFixed(2)}`,
      details: {
        ...which,
        mode,
        width,
        height,
        samples,
        triangles,
        lights: scene.lights.length,
        lighting: studio ? 'studio' : 'scene',
        exposure,
      },
    });
  }
}

/** Starts to read a shot's model. Its warnings and its error wait until the result is called. */
export function startLoading({ session, flags, recipe }: Setup, shot: Shot): () => Promise<Scene> {
  const warnings: string[] = [];
  const context = { protectInput: session.protectInput, warn: (message: string) => warnings.push(message) };
  const loading = loadScene(context, shot.path, flags, { variant: shot.variant, objects: recipe.objects });
  loading.catch(() => {});
  return () => loading.finally(() => warnings.forEach(session.warn));
}

/** Saves each picture as it is finished, and yields what --json says of it. */
export async function* shoot(
  setup: Setup,
  shot: Shot,
  scene: Scene,
  onProgress: (fraction: number) => void,
): AsyncIterable<object> {
  const { flags } = setup;
  if (flags.animation !== undefined || flags.time !== undefined) await pose(scene, flags, shot);
  yield* renderFrames(setup, shot, withCamera(flags.studio ? { ...scene, lights: [] } : scene, flags), onProgress);
}
