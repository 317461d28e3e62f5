// What becomes of each picture, whichever machine has made it.

import { inFile } from '@lambent/scene/internal';
import type { Report, Session } from '../runner';
import { reportFailure } from '../terminal';
import type { LookFlags } from './flags';
import type { Shot } from './plan';

/** What --json prints for a batch. */
export interface BatchResult {
  outputs: object[];
  errors: object[];
}

/** Saves a frame that has been written to its output, and returns what --json says of it. */
export function finishFrame(
  session: Session,
  { turntable }: LookFlags,
  { path, variant, outputs }: Shot,
  frame: number,
  { summary, details }: Report,
): Promise<object> {
  return session.finish([outputs[frame]], {
    summary,
    details: { input: path, variant, frame: turntable && frame, ...details },
  });
}

/** Names a shot of a batch that has failed, and returns what --json says of it. The rest go on. */
export function failShot(session: Session, { path, variant }: Shot, error: unknown): object {
  process.exitCode = 1;
  session.pause();
  session.restart();
  const named = (error as Error).message.startsWith(`${path}: `) ? error : inFile(path, error);
  return { input: path, variant, error: reportFailure(named, false) };
}
