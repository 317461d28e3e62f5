// A picture of a batch, as it goes to a worker and comes back. A job's files are its `SharedSetup`, its model, and the
// model's resources in the order of its settings.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { AccessError, InputError } from '@lambent/scene';
import type { Recipe } from '@lambent/scene/recipe';
import * as v from 'valibot';
import { version } from '../../package.json';
import type { LightingData } from '../lighting';
import type { Report } from '../runner';
import type { LookFlags } from '../shots/flags';
import { PICTURE_FORMATS } from '../shots/formats';

/** What all the pictures of a command share. */
export interface SharedSetup {
  flags: LookFlags;
  lighting: LightingData;
  objects: Recipe['objects'];
}

/** What `loadGltf` calls a model that it is given as bytes. The client puts the file's name in its place. */
export const MODEL_NAME = 'glTF data';

const Failure = v.strictObject({ message: v.string(), access: v.boolean() });
type Failure = v.InferOutput<typeof Failure>;

export const failureOf = (error: unknown): Failure => ({
  message: error instanceof Error ? error.message : String(error),
  access: error instanceof AccessError,
});

export const errorOf = ({ message, access }: Failure): Error => new (access ? AccessError : InputError)(message);

export const PictureSettings = v.strictObject({
  /** It keeps apart the jobs of two models that are alike. */
  shot: v.number(),
  variant: v.optional(v.string()),
  /** The names by which the model refers to its other files. They are only looked up, and never opened. */
  resources: v.array(v.string()),
  unreadable: v.array(v.tuple([v.string(), Failure])),
  frame: v.strictObject({
    index: v.pipe(v.number(), v.integer(), v.minValue(0)),
    format: v.picklist(PICTURE_FORMATS),
    exposure: v.optional(v.number()),
  }),
});
export type PictureSettings = v.InferOutput<typeof PictureSettings>;

export interface PictureResult {
  /** What the user is told of the model, whichever frame this is. */
  notes: string[];
  warnings: string[];
  failure?: Failure;
  picture?: { report: Report; exposure: number; digest: string };
  /** The picture's file. The client takes it out of Redis once it is saved. */
  bytes?: Uint8Array;
}

export const digestOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** Builds of one release number can draw differently, so this goes on with a digest of the command's own code. */
export function commandVersion(): string {
  const folder = new URL('.', import.meta.url);
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  return `${version}+${digestOf(Buffer.concat(scripts.sort().map((name) => readFileSync(new URL(name, folder))))).slice(0, 8)}`;
}
