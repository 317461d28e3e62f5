import { bakeAttenuation, DEFAULT_ATTENUATION_SIZE, loadKernels, MAX_ATTENUATION_SIZE } from '@lambent/kernels-as';
import { type CurvePoint, FALLOFF_CURVES, type FalloffCurve } from '@lambent/math';
import { TABLE_FORMATS, type TableFormat } from '@lambent/scene';
import type { Command } from 'commander';
import { integerBetween } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';

async function chooseCurve(run: Run<TableFormat>, name: string): Promise<FalloffCurve | CurvePoint[]> {
  const builtIn = FALLOFF_CURVES.find((curve) => curve === name);
  if (builtIn) return builtIn;
  if (/^\w*$/.test(name))
    throw new Error(`--curve ${name}: give ${FALLOFF_CURVES.join(', ')}, or a .csv or .json file of points.`);
  await run.protectInput(name);
  return (await import('@lambent/scene/table')).loadCurve(name);
}

async function work(run: Run<TableFormat>, { curve, size }: { curve: string; size: number }): Promise<Report> {
  const table = bakeAttenuation(await loadKernels(), { curve: await chooseCurve(run, curve), size });
  if (table.data[size - 1] > 0)
    run.warn('The curve is above 0 at a distance of 1, so the light will end at a visible edge.');
  const { encodeAttenuation } = await import('@lambent/scene/table');
  await run.output.write(() => encodeAttenuation(table, run.output.format));
  const { inverseSquare } = table;
  return {
    summary: `${size} texels of ${curve}${inverseSquare ? ', to be divided by d²' : ''}`,
    details: { curve, size, inverseSquare },
  };
}

export function addBakeAttenuation(bake: Command): void {
  const command = bake
    .command('attenuation')
    .summary("Bake a light's falloff into a lookup table.")
    .description(
      "Bake a light's falloff into a table indexed by (distance / range)². urp and gltf give the window only, which a shader divides by distance².",
    )
    .option(
      '--curve <curve>',
      'builtin, urp, gltf, or a .csv or .json file of (distance / range, value) points',
      'builtin',
    )
    .option('--size <n>', 'texels', integerBetween(2, MAX_ATTENUATION_SIZE), DEFAULT_ATTENUATION_SIZE);
  defineCommand(command, {
    formats: TABLE_FORMATS,
    example: 'lambent bake attenuation --curve points.csv --size 256 -o falloff.ktx2',
    work,
  });
}
