// Renders the frames of one look of one model. It reads and writes no file, so a farm's workers run it too.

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
} from '@lambent/bake';
import { radians } from '@lambent/math';
import { type BakeView, bakeView, countTriangles, type Scene } from '@lambent/scene';
import { inFile } from '@lambent/scene/internal';
import { type Lighting, STUDIO_NOTE } from '../lighting';
import type { Report } from '../runner';
import type { LookFlags } from './flags';
import { encodePicture, isLinear, type PictureFormat } from './formats';

/** What all the shots of a command share. */
export interface Setup extends Pick<RenderOptions, 'threads' | 'farm'> {
  flags: LookFlags;
  lighting: Lighting;
  note(message: string): void;
}

/** Which picture of a shot to make. Every frame is given the first one's `exposure`, or a turntable would flicker. */
export interface Frame {
  index: number;
  format: PictureFormat;
  exposure?: number;
}

export interface Picture {
  report: Report;
  exposure: number;
  encode(): Promise<Uint8Array>;
}

export type Shoot = (frame: Frame, onProgress: (fraction: number) => void) => Promise<Picture>;

/** The size of the studio's cube in a traced picture, whose mirrors show it sharp. */
const TRACED_STUDIO_SIZE = 128;

/** A subject in the open studio meters within this many stops of 0. It then gets 0, so that a catalogue is even. */
const STUDIO_LATITUDE = 1.5;

/** The scene with only the camera that --camera names. With `auto` it has none, and so is framed. */
function withCamera(scene: Scene, { camera: name, orbit, padding }: LookFlags): Scene {
  if (name === undefined) return scene;
  const { cameras } = scene;
  const found = cameras.find((camera) => camera.name === name) ?? (/^\d+$/.test(name) ? cameras[+name] : undefined);
  if (found && (orbit ?? padding) !== undefined)
    throw new Error(`--camera ${name} cannot be used with --orbit or --padding, which frame the scene.`);
  if (found || name === 'auto') return { ...scene, cameras: found ? [found] : [] };
  const names = cameras.map((camera, index) => (camera.name ? `"${camera.name}"` : index));
  throw new Error(`--camera ${name}: the scene has no such camera. Choose from ${[...names, 'auto'].join(', ')}.`);
}

function viewOptions({ size, orbit, padding, from, to, fov }: LookFlags): ViewOptions {
  return {
    ...size,
    padding,
    from,
    to,
    orbit: orbit && [radians(orbit[0]), radians(orbit[1])],
    fovY: fov && radians(fov),
  };
}

function exposureOf({ autoExposure, mode }: Rendering, { exposure }: LookFlags, studio: boolean): number {
  if (exposure !== 'auto') return exposure;
  return studio && mode === 'traced' && Math.abs(autoExposure) < STUDIO_LATITUDE ? 0 : autoExposure;
}

function inspected(scene: Scene, view: BakeView, name: string): Scene {
  try {
    return bakeView(scene, view);
  } catch (cause) {
    throw inFile(name, cause);
  }
}

async function pose(scene: Scene, { animation = '0', time = 0 }: LookFlags, name: string): Promise<void> {
  const { animate } = await import('@lambent/scene/gltf');
  try {
    animate(scene, animation, time);
  } catch (cause) {
    throw inFile(name, cause);
  }
}

/** Poses and frames a model, and chooses its mode and its lighting. Messages call the model by `name`. */
export async function prepareShot(setup: Setup, model: Scene, name: string): Promise<Shoot> {
  const { flags, lighting, threads, farm } = setup;
  const { bounces, denoise, seed, shadows, ground, transparent } = flags;
  if (flags.animation !== undefined || flags.time !== undefined) await pose(model, flags, name);
  const loaded = withCamera(flags.studio ? { ...model, lights: [] } : model, flags);
  const { view, sceneAt } = flags.turntable
    ? turntable(loaded, flags.turntable, viewOptions(flags))
    : { view: chooseView(loaded, viewOptions(flags)), sceneAt: () => loaded };
  const first = lighting.added(loaded);
  const mode = chooseMode(first, { mode: flags.view ? 'realtime' : flags.mode, bounces, ground, model: flags.model });
  const samples = flags.samples ?? (mode === 'traced' ? RENDER_DEFAULTS.tracedSamples : RENDER_DEFAULTS.samples);
  const background = flags.background || undefined;
  const options: RenderOptions = {
    ...view,
    mode,
    samples,
    bounces,
    denoise,
    seed,
    model: flags.model,
    shadows,
    ground,
    transparent,
    background,
    threads,
    farm,
  };
  const asked = { ...viewOptions(flags), mode, bounces, threads };
  const studio = flags.studio || (lighting.allowsStudio && (await needsStudio(first, asked)));
  if (studio && !flags.studio) setup.note(STUDIO_NOTE);
  const studioOptions = {
    viewDirection: view.camera.direction,
    size: mode === 'traced' ? TRACED_STUDIO_SIZE : undefined,
    soft: mode === 'traced',
  };

  return async (frame, onProgress) => {
    const turned = sceneAt(frame.index);
    const subject = studio && mode === 'traced' ? openToStudio(turned, asked) : turned;
    const scene = await lighting.finished(lighting.added(subject), studio ? studioOptions : undefined);
    if (scene.environment) scene.environment.background = flags.background !== false;
    const shown = flags.view ? inspected(scene, flags.view, name) : scene;
    const image = await render(shown, { ...options, onProgress }).catch((cause) => {
      throw inFile(name, cause);
    });
    const exposure = isLinear(frame.format) ? 0 : (frame.exposure ?? exposureOf(image, flags, studio));
    const { width, height } = view;
    const triangles = countTriangles(scene);
    const report = {
      summary: `${width}x${height}, ${mode}, ${triangles} triangles, exposure ${+exposure.toFixed(2)}`,
      details: {
        mode,
        width,
        height,
        samples,
        triangles,
        lights: scene.lights.length,
        lighting: studio ? 'studio' : 'scene',
        exposure,
      },
    };
    return { report, exposure, encode: () => encodePicture(image, frame.format, exposure, flags) };
  };
}
