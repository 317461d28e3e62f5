// Inputs that are small as files, but whose shape could make a job's time or memory outgrow it.

import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { decodeExr } from '@lambent/scene/exr';
import { CLI, check, type Figure, scratchFile, timeLambent, timeNode } from './harness';

// The tests' generators have no types, so they are loaded by address.
const models: Record<'sharedVerticesGlb' | 'instancedQuadsGlb' | 'largeTexturesGlb', (count: number) => Uint8Array> =
  await import(new URL('../tests/support/large-gltf.ts', import.meta.url).href);

function saved(name: string, bytes: Uint8Array | string): string {
  writeFileSync(scratchFile(name), bytes);
  return scratchFile(name);
}

/** Each model is a floor under 1 lux, so its brightest pixel shows the albedo of its green over π. */
function renderSmall(model: string, albedo: number): { seconds: number; megabytes: number } {
  const picture = scratchFile('small.exr');
  const cost = timeLambent('render', model, '-o', picture, '--size', '128x128', '--model', 'lambert');
  const { data, channels } = decodeExr(readFileSync(picture));
  const brightest = data.reduce((most, value, i) => (i % channels === 1 ? Math.max(most, value) : most), 0);
  check(Math.abs((Math.PI * brightest) / albedo - 1) < 0.02, `the floor of ${model} is ${brightest}`);
  return cost;
}

function* both(work: string, { seconds, megabytes }: { seconds: number; megabytes: number }): Iterable<Figure> {
  yield { work: `${work}, time`, value: seconds, unit: 's' };
  yield { work: `${work}, peak memory`, value: megabytes, unit: 'MB' };
}

export function* measureAwkwardInputs(): Iterable<Figure> {
  for (const count of [700, 1000]) {
    const model = saved('shared.glb', models.sharedVerticesGlb(count));
    yield* both(`render ${count} primitives that share one vertex buffer`, renderSmall(model, 0.5));
  }

  const textured = renderSmall(saved('textures.glb', models.largeTexturesGlb(20)), 0.2159);
  yield* both('render twenty 4K textures at 128 pixels', textured);
  yield { work: 'the same, peak memory over their raw size', value: textured.megabytes / (20 * 64), unit: 'x' };

  for (const [count, size] of [
    [50_000, 1024],
    [200_000, 2048],
  ]) {
    const [model, lit] = [saved('instanced.glb', models.instancedQuadsGlb(count)), scratchFile('lit.glb')];
    const bake = ['bake', 'lightmap', model, '-o', lit, '--size', `${size}`, '--samples', '4', '--quiet'];
    yield* both(
      `bake ${count} instanced quads at ${size}, in a 1 GB heap`,
      timeNode(['--max-old-space-size=1024', CLI, ...bake]),
    );
    if (count === 50_000) renderSmall(lit, 0.5);
  }

  const ies = saved('huge.ies', 'IESNA:LM-63-2002\n');
  truncateSync(ies, 1.5e9);
  const refusal = timeNode([CLI, 'bake', 'ies', ies, '-o', scratchFile('profile.exr')], { fails: true });
  check(refusal.printed.includes('limit'), 'the IES file was not refused for its size');
  yield* both('refuse a 1.5 GB IES file', refusal);
}
