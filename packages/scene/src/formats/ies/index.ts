import type { LightProfile } from '@lambent/math';
import { inFile } from '../../io/errors';
import { nameOf, readSource, type Source } from '../../io/source';
import { MAX_IES_BYTES, type Photometry, parseIes } from './parse';
import { toProfile } from './resample';

export * from './parse';
export * from './plot';
export * from './resample';

/** The options of `loadIes`. */
export interface LoadIesOptions {
  /** The rows of the profile, as for `toProfile`. */
  size?: number;
  /** Called for anything in the file that is changed or left out. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

/** Reads an IES file. The result is a light's `profile`, and its errors name the file. */
export async function loadIes(
  source: Source,
  { size, onWarning }: LoadIesOptions = {},
): Promise<LightProfile & { photometry: Photometry }> {
  const photometry = await readSource(source, { maxBytes: MAX_IES_BYTES })
    .then((bytes) => parseIes(bytes, onWarning))
    .catch((cause) => Promise.reject(inFile(nameOf(source, 'IES data'), cause)));
  return { ...toProfile(photometry, size), photometry };
}
