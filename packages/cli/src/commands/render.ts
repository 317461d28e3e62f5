import { RENDER_DEFAULTS, shareThreads } from '@lambent/bake';
import { inFile } from '@lambent/scene/internal';
import type { Command } from 'commander';
import { Lighting } from '../lighting';
import { defineAction, type Session } from '../runner';
import { readRecipe } from '../scene-input';
import { addRenderFlags, type RenderFlags } from '../shots/flags';
import { PICTURE_FORMATS } from '../shots/formats';
import { planShots, type Shot } from '../shots/plan';
import { type Setup, shoot, startLoading } from '../shots/shoot';
import { reportFailure } from '../terminal';

function checkFlags({ mode, view, bounces, ground, from, to, transparent, background }: RenderFlags): void {
  if (mode === 'realtime' && (bounces !== undefined || ground))
    throw new Error(`--mode realtime has no ${ground ? '--ground' : '--bounces'}. Drop one of the two.`);
  if (mode === 'traced' && view)
    throw new Error('--mode traced has no --view, as it uses no bake. Drop one of the two.');
  if (to && !from) throw new Error('--to needs --from, the place of the eye.');
  if (transparent && background) throw new Error('--transparent leaves no --background. Drop one of the two.');
}

/** Each model is read while the one before is rendered. One that fails is named, and the rest go on. */
async function shootAll(setup: Setup, shots: Shot[]): Promise<object> {
  const { session } = setup;
  const outputs: object[] = [];
  const errors: object[] = [];
  let loaded = startLoading(setup, shots[0]);
  for (const [index, shot] of shots.entries()) {
    try {
      const scene = await loaded().finally(() => {
        if (shots[index + 1]) loaded = startLoading(setup, shots[index + 1]);
      });
      const onProgress = (fraction: number): void => session.onProgress((index + fraction) / shots.length);
      for await (const result of shoot(setup, shot, scene, onProgress)) outputs.push(result);
    } catch (error) {
      process.exitCode = 1;
      session.pause();
      session.restart();
      const named = (error as Error).message.startsWith(`${shot.path}: `) ? error : inFile(shot.path, error);
      errors.push({ input: shot.path, variant: shot.variant, error: reportFailure(named, false) });
    }
  }
  return { outputs, errors };
}

async function work(session: Session, flags: RenderFlags, paths: string[]): Promise<object> {
  checkFlags(flags);
  const shots = await planShots(session, flags, paths);
  const recipe = await readRecipe(session, flags);
  const lighting = new Lighting(session, flags, recipe);
  const batch = paths.length > 1 || flags.variant === 'all' || flags.turntable !== undefined;
  const shared = batch ? shareThreads(flags.threads) : undefined;
  const setup: Setup = { session, flags, recipe, lighting, threads: shared ?? flags.threads };
  try {
    // A background is seen magnified, so it wants a finer cube than reflections do.
    const magnified =
      flags.background === undefined && !flags.transparent && (flags.size ?? RENDER_DEFAULTS).width > 512;
    await lighting.load({ threads: setup.threads, size: magnified ? 512 : undefined });
    if (batch) return await shootAll(setup, shots);
    let only = {};
    const scene = await startLoading(setup, shots[0])();
    for await (const result of shoot(setup, shots[0], scene, session.onProgress)) only = result;
    return only;
  } finally {
    await shared?.stop();
  }
}

export function addRender(program: Command): void {
  const command = addRenderFlags(program.command('render').argument('<scene...>', '.gltf or .glb files'))
    .summary('Render glTF scenes to images.')
    .description(
      'Render glTF scenes with the path tracer, or as WebGL would. An .exr or .hdr is linear radiance, and other formats are exposed, tone-mapped and sRGB. For many pictures, put {name}, {variant} or {frame} in the path.',
    );
  const example = 'lambent render chair.glb lamp.glb -o "shots/{name}.webp" --ground --background white';
  defineAction(command, { formats: PICTURE_FORMATS, example }, (session) =>
    work(session, command.opts(), command.args),
  );
}
