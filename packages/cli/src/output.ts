import { access, constants, readlink, realpath, stat } from 'node:fs/promises';
import { basename, dirname, extname, isAbsolute, join, sep } from 'node:path';
import { type Replacement, replaceFiles } from './replace-files';

const CAUSES: Record<string, string> = {
  EACCES: 'permission to write there is denied. Choose another folder.',
  EPERM: 'permission to write there is denied. Choose another folder.',
  EROFS: 'that disk is read-only. Choose another folder.',
  ENOSPC: 'the disk is full. Free some space.',
  EFBIG: 'the file would be larger than this disk or account allows.',
  ENOTDIR: 'part of that path is a file, not a folder.',
  ELOOP: 'its links lead round in a circle.',
};

/** Where a write to this path lands. Links are followed, even one to a file that is yet to be made. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw cause;
  }
  const folder = await followLinks(dirname(path));
  const link = await readlink(path).catch(() => undefined);
  if (link === undefined) return join(folder, basename(path));
  // `resolve` would cancel a missing folder against a "..", and could come back to this link for ever.
  return followLinks(isAbsolute(link) ? link : folder + sep + link);
}

/** What is the same for one file under any name or link. */
async function identityOf(path: string | URL): Promise<string | undefined> {
  const entry = await stat(path, { bigint: true }).catch(() => undefined);
  return entry && `${entry.dev} ${entry.ino}`;
}

/** A file that a command will write. It is checked before the work starts, and appears only once all are whole. */
export class Output<Format extends string> {
  /** The file itself, behind any links. */
  target = '';
  /** Which file is there now, if any. */
  identity?: string;
  replacement?: Replacement;

  private constructor(
    readonly flag: string,
    readonly path: string,
    readonly format: Format,
  ) {}

  static async plan<Format extends string>(
    flag: string,
    path: string,
    formats: readonly Format[],
  ): Promise<Output<Format>> {
    const format = extname(path).slice(1).toLowerCase() as Format;
    const output = new Output(flag, path, format);
    if (!formats.includes(format))
      throw output.error(`the extension picks the format, and must be .${formats.join(' or .')}.`);
    if ((await stat(path).catch(() => undefined))?.isFile() === false)
      throw output.error('that is not a file. Name a file.');
    output.target = await followLinks(path).catch((cause) => output.explain(cause));
    output.identity = await identityOf(path);
    // Missing folders are made when the file is written, so it is the nearest one that exists that must be writable.
    let folder = dirname(output.target);
    while (folder !== dirname(folder) && !(await stat(folder).catch(() => undefined))) folder = dirname(folder);
    if (!(await stat(folder)).isDirectory()) throw output.error(CAUSES.ENOTDIR);
    await access(folder, constants.W_OK).catch((cause) => output.explain(cause));
    return output;
  }

  /** Puts on disk what has been written to these outputs: all of it or, after a failure or a signal, none. */
  static save(outputs: Output<string>[]): Promise<void> {
    const replacements = outputs.flatMap((output) => output.replacement ?? []);
    for (const output of outputs) output.replacement = undefined;
    return replaceFiles(replacements);
  }

  /** Keeps the bytes for `save`. `encode` is run here so that its refusal, as of a value too large, names this file. */
  async write(encode: () => Uint8Array | Promise<Uint8Array>): Promise<void> {
    try {
      this.replacement = { target: this.target, bytes: await encode(), fail: (cause) => this.explain(cause) };
    } catch (cause) {
      this.explain(cause as NodeJS.ErrnoException);
    }
  }

  private explain(cause: NodeJS.ErrnoException): never {
    throw this.error(CAUSES[cause.code ?? ''] ?? cause.message);
  }

  error(cause: string): Error {
    return new Error(`${this.flag} ${this.path}: ${cause}`);
  }
}

/** The usual disks of macOS and Windows take names that differ in case for one name. */
const IGNORES_CASE = process.platform === 'darwin' || process.platform === 'win32';

/** All the files that a command will write. */
export class Outputs {
  private readonly byTarget = new Map<string, Output<string>>();
  private readonly existing = new Map<string | undefined, Output<string>>();

  /** Whether any of them is there already, and so could be an input. */
  get replaceAny(): boolean {
    return this.existing.size > 0;
  }

  /** Returns the output that has the same file, if there is one, and else adds this. */
  add(output: Output<string>): Output<string> | undefined {
    const key = IGNORES_CASE ? output.target.normalize().toLowerCase() : output.target;
    const clash = this.byTarget.get(key);
    if (!clash) this.byTarget.set(key, output);
    if (output.identity) this.existing.set(output.identity, output);
    return clash;
  }

  /** Throws if one of them is the same file as an input. */
  async refuseToReplace(input: string | URL): Promise<void> {
    const output = this.replaceAny ? this.existing.get(await identityOf(input)) : undefined;
    if (output) throw output.error('that file is an input of this command. Choose another name.');
  }
}
