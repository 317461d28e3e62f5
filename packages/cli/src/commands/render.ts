import { RENDER_DEFAULTS, shareThreads } from '@lambent/bake';
import type { Command } from 'commander';
import { loadLighting } from '../lighting';
import { defineAction, type Session } from '../runner';
import { readRecipe } from '../scene-input';
import { addRenderFlags, type RenderFlags } from '../shots/flags';
import { PICTURE_FORMATS } from '../shots/formats';
import { shootBatch, shootOne } from '../shots/here';
import { planShots } from '../shots/plan';

function checkFlags({ mode, view, bounces, ground, from, to, transparent, background }: RenderFlags): void {
  if (mode === 'realtime' && (bounces !== undefined || ground))
    throw new Error(`--mode realtime has no ${ground ? '--ground' : '--bounces'}. Drop one of the two.`);
  if (mode === 'traced' && view)
    throw new Error('--mode traced has no --view, as it uses no bake. Drop one of the two.');
  if (to && !from) throw new Error('--to needs --from, the place of the eye.');
  if (transparent && background) throw new Error('--transparent leaves no --background. Drop one of the two.');
}

async function work(session: Session, flags: RenderFlags, paths: string[]): Promise<object> {
  checkFlags(flags);
  const shots = await planShots(session, flags, paths);
  const recipe = await readRecipe(session, flags);
  const batch = paths.length > 1 || flags.variant === 'all' || flags.turntable !== undefined;
  const { farm, note } = session;
  const byFile = farm && (shots.length > 1 || shots[0].outputs.length > 1);
  const shared = batch && !byFile ? shareThreads(flags.threads) : undefined;
  const threads = shared ?? flags.threads;
  try {
    // A background is seen magnified, so it wants a finer cube than reflections do.
    const magnified =
      flags.background === undefined && !flags.transparent && (flags.size ?? RENDER_DEFAULTS).width > 512;
    const lighting = await loadLighting(session, flags, recipe, { threads, size: magnified ? 512 : undefined });
    const setup = { session, flags, recipe, lighting, threads, farm, note };
    if (byFile) return await (await import('../farm/batch')).shootOnFarm(farm, setup, shots);
    return await (batch ? shootBatch(setup, shots) : shootOne(setup, shots[0]));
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
