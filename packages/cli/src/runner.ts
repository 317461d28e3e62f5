// What all commands share: the output flag, notes, progress, timing and the report.

import type { Command } from 'commander';
import { Output } from './output';
import { createProgress, printJson, printNote, printResult } from './terminal';

/** What a command's work is given: its outputs, and its ways to talk to the user. */
export interface Run<Format extends string> {
  output: Output<Format>;
  /** Plans another file, if its flag was given. */
  planOutput<Other extends string>(
    flag: string,
    path: string | undefined,
    formats: readonly Other[],
  ): Promise<Output<Other> | undefined>;
  /** Throws if any output is this file. */
  protectInput(input: string | URL): Promise<void>;
  /** Tells the user of a choice made for them. */
  note(message: string): void;
  /** Tells the user that something is left out or lost. */
  warn(message: string): void;
  onProgress(fraction: number): void;
}

export interface Report {
  /** The text that follows "Wrote <file>: ". */
  summary: string;
  /** The fields that --json prints. */
  details: Record<string, unknown>;
}

interface CommandPlan<Format extends string, Flags> {
  formats: readonly Format[];
  example: string;
  work(run: Run<Format>, flags: Flags, ...inputs: string[]): Promise<Report>;
}

/** Gives a command the shared flags and its action. */
export function defineCommand<Format extends string, Flags>(command: Command, plan: CommandPlan<Format, Flags>): void {
  command
    .requiredOption('-o, --output <file>', `the file to write: .${plan.formats.join(', .')}`)
    .option('--json', 'print the result as one JSON object')
    .option('-q, --quiet', 'print nothing but errors')
    .addHelpText('after', `\nExample:\n  ${plan.example}`)
    .action(async () => {
      const start = performance.now();
      const flags = command.opts<{ output: string; json?: boolean; quiet?: boolean }>();
      const output = await Output.plan('-o', flags.output, plan.formats);
      const outputs: Output<string>[] = [output];
      const protectInput = async (input: string | URL): Promise<void> => {
        for (const planned of outputs) await planned.refuseToReplace(input);
      };
      for (const input of command.args) await protectInput(input);

      const notes: string[] = [];
      const warnings: string[] = [];
      const tell =
        (list: string[], prefix: string) =>
        (message: string): void => {
          list.push(message);
          if (!flags.quiet) printNote(prefix + message);
        };
      const progress = flags.quiet ? undefined : createProgress();
      const run: Run<Format> = {
        output,
        protectInput,
        async planOutput(flag, path, formats) {
          if (path === undefined) return undefined;
          const extra = await Output.plan(flag, path, formats);
          const clash = outputs.find((planned) => planned.target === extra.target);
          if (clash) throw new Error(`${flag} ${path}: ${clash.flag} names that file too. Choose another name.`);
          outputs.push(extra);
          for (const input of command.args) await protectInput(input);
          return extra;
        },
        note: tell(notes, ''),
        warn: tell(warnings, 'Warning: '),
        onProgress: (fraction) => progress?.update(fraction),
      };
      const { summary, details } = await plan
        .work(run, flags as Flags, ...command.args)
        .finally(() => progress?.stop());
      await Output.save(outputs);

      const seconds = +((performance.now() - start) / 1000).toFixed(3);
      if (flags.json) printJson({ output: output.path, ...details, seconds, notes, warnings });
      else if (!flags.quiet) printResult(`Wrote ${output.path}: ${summary}, in ${seconds.toFixed(2)} s.`);
    });
}
