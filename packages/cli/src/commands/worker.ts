import type { Command } from 'commander';
import { type FarmFlag, farmOption, farmUrl, loadFarmPackage } from '../farm/connect';
import { threadsOption } from '../flags';
import { forever, withCleanUp } from '../signals';
import { printNote, printResult } from '../terminal';

const PICTURE_PROCESS = 'worker-pictures';

async function work({
  farm = true,
  threads,
  quiet,
}: {
  farm?: FarmFlag;
  threads?: number;
  quiet?: boolean;
}): Promise<void> {
  const { startWorker } = await loadFarmPackage();
  const files = new (await import('../farm/picture-runner')).PictureRunner([PICTURE_PROCESS]);
  const onWarning = (message: string): void => printNote(`lambent: ${message}`);
  const worker = await startWorker(farmUrl(farm), { threads, files, onWarning });
  await withCleanUp(
    () => worker.stop(),
    () => {
      const count = `${worker.threads} thread${worker.threads > 1 ? 's' : ''}`;
      if (!quiet) printResult(`Lambent ${files.version} is taking jobs from ${worker.server}, on ${count}.`);
      return forever();
    },
  );
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .summary("Lend this machine to a farm's renders and bakes.")
    .description(
      'Take the jobs of commands that are run with --farm, until stopped. It needs the package @lambent/farm, and no shared disk.',
    )
    .addOption(farmOption('take jobs from'))
    .addOption(threadsOption())
    .option('-q, --quiet', 'print nothing but errors')
    .addHelpText('after', '\nExample:\n  lambent worker --farm redis://10.0.0.5')
    .action(work);
  program
    .command(PICTURE_PROCESS, { hidden: true })
    .action(async () => (await import('../farm/picture-process')).servePictures());
}
