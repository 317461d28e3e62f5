// OpenImageIO's tool, as a second reader and writer of images. .ci/run installs it.

import { execFileSync, spawnSync } from 'node:child_process';
import sharp from 'sharp';

export const hasOiiotool = spawnSync('oiiotool', ['--version']).status === 0;

/** These flags outlast the output that they were given for. */
const RESET = '--scanline --compression zip -d float';
const words = (flags) => flags.split(' ').filter(Boolean);

/** Runs a list of steps in one process, as it takes long to start. */
export function oiiotool(steps) {
  execFileSync('oiiotool', ['--nosoftwareattrib', ...steps.flat()]);
}

/** A step that makes an image by these flags, from `input` if there is one. */
export const writeStep = (path, flags, { input = [], output = '-o' } = {}) =>
  [words(RESET), input, words(flags), output, path, '--pop'].flat();

/** A step that copies three channels of an image's display window to a TIFF, for `readTiff`. */
export const readStep = (path, tiff, channels = '--ch R,G,B') =>
  writeStep(tiff, `${channels} --chnames R,G,B --croptofull --origin +0+0 --fullpixels`, { input: [path] });

export async function readTiff(path) {
  const image = sharp(path).pipelineColourspace('scrgb').toColourspace('scrgb');
  return new Float32Array(new Uint8Array(await image.raw({ depth: 'float' }).toBuffer()).buffer);
}
