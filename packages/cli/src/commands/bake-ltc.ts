import { bakeLtc, DEFAULT_LTC_SIZE, loadKernels, MAX_LTC_SIZE } from '@lambent/kernels-as';
import type { Command } from 'commander';
import { integerBetween } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';

const FORMATS = ['exr', 'ktx2', 'json'] as const;

async function work(run: Run<(typeof FORMATS)[number]>, { size }: { size: number }): Promise<Report> {
  const table = bakeLtc(await loadKernels(), { size });
  const { encodeLtc } = await import('@lambent/scene/table');
  await run.output.write(() => encodeLtc(table, run.output.format));
  return { summary: `${size}x${size}`, details: { size } };
}

export function addBakeLtc(bake: Command): void {
  const command = bake
    .command('ltc')
    .summary('Fit the table that shades area lights.')
    .description(
      "Fit a linearly transformed cosine to the GGX lobe at each roughness and view. The four channels are those of three.js's first table.",
    )
    .option('--size <n>', 'texels a side', integerBetween(2, MAX_LTC_SIZE), DEFAULT_LTC_SIZE);
  defineCommand(command, { formats: FORMATS, example: 'lambent bake ltc -o ltc.exr', work });
}
