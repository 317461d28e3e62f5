// Which pictures a `lambent render` command makes, and their names. All are checked before any is made.

import { basename, extname } from 'node:path';
import { Output } from '../output';
import type { Session } from '../runner';
import type { RenderFlags } from './flags';
import { checkFormat, PICTURE_FORMATS, type PictureFormat } from './formats';

/** One look of one model, with an output for each of its frames. */
export interface Shot {
  path: string;
  variant?: string;
  outputs: Output<PictureFormat>[];
}

/** A variant's name is the file's text, and must not lead to another folder or be refused by a disk. */
function safeName(name: string): string {
  return name.replace(/[\p{Cc}/\\:*?"<>|]|^[. ]+|[. ]+$/gu, '_');
}

function outputPath(
  { output, turntable = 1 }: RenderFlags,
  path: string,
  variant: string | undefined,
  frame: number,
): string {
  const values: Record<string, string> = {
    name: basename(path, extname(path)).replace(/^\.+$/, '_'),
    variant: safeName(variant ?? 'default'),
    frame: String(frame).padStart(Math.max(String(turntable - 1).length, 3), '0'),
  };
  return output.replace(/\{(name|variant|frame)\}/g, (_, key) => values[key]);
}

/** Reads a model for its variants and the files that it refers to. A fault in it is left for its turn to be rendered. */
async function survey(path: string, flags: RenderFlags): Promise<{ variants: string[]; inputs: URL[] }> {
  const { listVariants } = await import('@lambent/scene/gltf');
  const inputs: URL[] = [];
  const options = { allowedFolders: flags.allowDir, onRead: (url: URL) => inputs.push(url), onWarning: () => {} };
  return { variants: await listVariants(path, options).catch(() => []), inputs };
}

function clashCause(shot: Shot, earlier: Shot, template: string): string {
  const [key, subjects] =
    shot === earlier
      ? ['{frame}', 'every frame']
      : shot.path === earlier.path && shot.variant !== earlier.variant
        ? ['{variant}', `both the variants "${earlier.variant}" and "${shot.variant}"`]
        : ['{name}', `both ${earlier.path} and ${shot.path}`];
  return `${subjects} would be written there. ${template.includes(key) ? 'Render them apart.' : `Put ${key} in the path.`}`;
}

export async function planShots(session: Session, flags: RenderFlags, paths: readonly string[]): Promise<Shot[]> {
  const shots: Shot[] = [];
  const owners = new Map<Output<string>, Shot>();
  for (const path of paths) {
    const listed = flags.variant === 'all' ? (await survey(path, flags)).variants : [flags.variant];
    for (const variant of listed.length > 0 ? new Set(listed) : [undefined]) {
      const shot: Shot = { path, variant, outputs: [] };
      shots.push(shot);
      for (let frame = 0; frame < (flags.turntable ?? 1); frame++) {
        const output = await Output.plan('-o', outputPath(flags, path, variant, frame), PICTURE_FORMATS);
        checkFormat(output.format, flags);
        const clash = session.outputs.add(output);
        if (clash) throw output.error(clashCause(shot, owners.get(clash) as Shot, flags.output));
        owners.set(output, shot);
        shot.outputs.push(output);
      }
    }
  }
  for (const path of paths) {
    await session.protectInput(path);
    // One model's picture could replace the texture of another that has yet to be loaded.
    if (paths.length === 1 || !session.outputs.replaceAny) continue;
    for (const input of (await survey(path, flags)).inputs) await session.protectInput(input);
  }
  return shots;
}
