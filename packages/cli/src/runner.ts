// What all commands share: the output flag, notes, progress, timing and the report.

import type { FarmClient } from '@lambent/farm';
import type { Command } from 'commander';
import { type FarmFlag, withFarm } from './farm/connect';
import { Output, Outputs } from './output';
import { createProgress, type Progress, printJson, printNote, printResult } from './terminal';

/** The ways in which work talks to the user, and keeps the user's files safe. */
export interface Context {
  /** Throws if any output is this file. */
  protectInput(input: string | URL): Promise<void>;
  /** Tells the user of a choice made for them. */
  note(message: string): void;
  /** Tells the user that something is left out or lost. */
  warn(message: string): void;
  onProgress(fraction: number): void;
  /** The other machines, if --farm was given. */
  farm?: FarmClient;
}

/** What the work of a command with one main output is given. */
export interface Run<Format extends string> extends Context {
  output: Output<Format>;
  /** Plans another file, if its flag was given. */
  planOutput<Other extends string>(
    flag: string,
    path: string | undefined,
    formats: readonly Other[],
  ): Promise<Output<Other> | undefined>;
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

/** One run of a command. */
export class Session implements Context {
  readonly outputs: Outputs = new Outputs();
  readonly flags: { output: string; json?: boolean; quiet?: boolean; farm?: FarmFlag };
  farm?: FarmClient;
  private start = performance.now();
  private notes: string[] = [];
  private warnings: string[] = [];
  private readonly printed = new Set<string>();

  constructor(
    command: Command,
    private readonly progress?: Progress,
  ) {
    this.flags = command.opts();
  }

  readonly protectInput = (input: string | URL): Promise<void> => this.outputs.refuseToReplace(input);
  readonly note = (message: string): void => this.tell(this.notes, '', message);
  readonly warn = (message: string): void => this.tell(this.warnings, 'Warning: ', message);
  readonly onProgress = (fraction: number): void => this.progress?.update(fraction);

  /** Clears the progress bar, so that a line can be printed. */
  pause(): void {
    this.progress?.stop();
  }

  /** Saves outputs, of which the first is the main one. It prints the summary, and returns what --json says of them. */
  async finish(outputs: Output<string>[], { summary, details }: Report): Promise<object> {
    this.pause();
    await Output.save(outputs);
    const { start, notes, warnings, flags } = this;
    const seconds = +((performance.now() - start) / 1000).toFixed(3);
    if (!flags.json && !flags.quiet) printResult(`Wrote ${outputs[0].path}: ${summary}, in ${seconds.toFixed(2)} s.`);
    this.restart();
    return { output: outputs[0].path, ...details, seconds, notes, warnings };
  }

  /** Starts the clock and the messages afresh, for the next output. */
  restart(): void {
    [this.start, this.notes, this.warnings] = [performance.now(), [], []];
  }

  private tell(list: string[], prefix: string, message: string): void {
    if (!list.includes(message)) list.push(message);
    if (this.flags.quiet || this.printed.has(message)) return;
    this.printed.add(message);
    this.pause();
    printNote(prefix + message);
  }
}

/** Gives a command the shared flags and an action, whose result is what --json prints. */
export function defineAction(
  command: Command,
  { formats, example }: Pick<CommandPlan<string, unknown>, 'formats' | 'example'>,
  action: (session: Session) => Promise<object>,
): void {
  command
    .requiredOption('-o, --output <file>', `the file to write: .${formats.join(', .')}`)
    .option('--json', 'print the result as one JSON object')
    .option('-q, --quiet', 'print nothing but errors')
    .addHelpText('after', `\nExample:\n  ${example}`)
    .action(async () => {
      const session = new Session(command, command.opts().quiet ? undefined : await createProgress());
      const { farm } = session.flags;
      const onFarm = (client: FarmClient): Promise<object> => action(Object.assign(session, { farm: client }));
      const work = farm === undefined ? action(session) : withFarm(farm, command, session, onFarm);
      const result = await work.finally(() => session.pause());
      if (session.flags.json) printJson(result);
    });
}

/** Defines a command that has one main output. */
export function defineCommand<Format extends string, Flags>(command: Command, plan: CommandPlan<Format, Flags>): void {
  defineAction(command, plan, async (session) => {
    const planned: Output<string>[] = [];
    async function planOutput<Other extends string>(
      flag: string,
      path: string,
      formats: readonly Other[],
    ): Promise<Output<Other>> {
      const output = await Output.plan(flag, path, formats);
      const clash = session.outputs.add(output);
      if (clash) throw output.error(`${clash.flag} names that file too. Choose another name.`);
      planned.push(output);
      for (const input of command.args) await session.protectInput(input);
      return output;
    }
    const { protectInput, note, warn, onProgress, farm, flags } = session;
    const run: Run<Format> = {
      protectInput,
      note,
      warn,
      onProgress,
      farm,
      output: await planOutput('-o', flags.output, plan.formats),
      planOutput: async (flag, path, formats) => (path === undefined ? undefined : planOutput(flag, path, formats)),
    };
    return session.finish(planned, await plan.work(run, flags as Flags, ...command.args));
  });
}
