import { profileTotals } from '@lambent/math';
import { TABLE_FORMATS, type TableFormat } from '@lambent/scene';
import { DEFAULT_PROFILE_SIZE, loadIes, MAX_PROFILE_SIZE, plotProfile } from '@lambent/scene/ies';
import type { Command } from 'commander';
import { integerBetween } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';

async function work(run: Run<TableFormat>, flags: { size: number; plot?: string }, path: string): Promise<Report> {
  const plotOutput = await run.planOutput('--plot', flags.plot, ['svg']);
  const profile = await loadIes(path, { size: flags.size, onWarning: run.warn });
  const { encodeProfile } = await import('@lambent/scene/table');
  await run.output.write(() => encodeProfile(profile, run.output.format));
  const { width, height, photometry } = profile;
  const { MANUFAC, LUMCAT, LUMINAIRE } = photometry.keywords;
  await plotOutput?.write(() => new TextEncoder().encode(plotProfile(profile, LUMCAT || LUMINAIRE || MANUFAC)));
  const { lumens, peakCandela } = profileTotals(profile);
  return {
    summary: `${width}x${height}, ${+lumens.toPrecision(4)} lumens, at most ${+peakCandela.toPrecision(4)} candela`,
    details: { width, height, lumens, peakCandela, type: photometry.type, watts: photometry.watts, plot: flags.plot },
  };
}

export function addBakeIes(bake: Command): void {
  const command = bake
    .command('ies')
    .summary("Bake a luminaire's IES file into a table of candela.")
    .description(
      'Bake an IES LM-63 file into a table of candela: once round the light along each row, and away from its nadir down the rows.',
    )
    .argument('<profile>', 'an .ies file')
    .option(
      '--size <n>',
      'rows, and columns unless the light is the same all round',
      integerBetween(2, MAX_PROFILE_SIZE),
      DEFAULT_PROFILE_SIZE,
    )
    .option('--plot <file.svg>', 'also draw the polar diagram');
  defineCommand(command, {
    formats: TABLE_FORMATS,
    example: 'lambent bake ies downlight.ies -o downlight.exr --plot downlight.svg',
    work,
  });
}
