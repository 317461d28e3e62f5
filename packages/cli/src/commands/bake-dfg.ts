import { bakeDfgTable } from '@lambent/bake';
import { DFG_DEFAULTS, MAX_DFG_SIZE } from '@lambent/kernels-as';
import { DFG_TARGETS, type DfgTarget, TABLE_FORMATS, type TableFormat } from '@lambent/scene';
import { type Command, Option } from 'commander';
import { integerBetween, threadsOption } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';

async function work(
  run: Run<TableFormat>,
  flags: { size: number; target: DfgTarget; threads?: number },
): Promise<Report> {
  const { size, target, threads } = flags;
  const [table, { encodeDfg }] = await Promise.all([
    bakeDfgTable({ size, threads, onProgress: run.onProgress }),
    import('@lambent/scene/internal/dfg'),
  ]);
  await run.output.write(() => encodeDfg(table, target, run.output.format));
  return { summary: `${size}x${size}, laid out for ${target}`, details: { size, target } };
}

export function addBakeDfg(bake: Command): void {
  const command = bake
    .command('dfg')
    .summary('Bake the split-sum table for image-based lighting.')
    .description(
      "Bake the split-sum table of the GGX lobe, and sheen's term, with the axes and channels that an engine's shaders expect.",
    )
    .option('--size <n>', 'texels a side', integerBetween(1, MAX_DFG_SIZE), DFG_DEFAULTS.size)
    .addOption(new Option('--target <engine>', 'whose layout to use').choices(DFG_TARGETS).default('lambent'))
    .addOption(threadsOption());
  defineCommand(command, {
    formats: TABLE_FORMATS,
    example: 'lambent bake dfg --size 128 --target filament -o dfg.exr',
    work,
  });
}
