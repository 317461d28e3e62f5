// Reads an environment from any of its formats, which are told apart by their first bytes.

import { type Cube, type EnvironmentMap, type Image, panoramaDirection, sampleCube, srgbToLinear } from '@lambent/math';
import { imageCodec } from '#platform';
import { InputError, inFile } from '../io/errors';
import { checkTextureSize } from '../io/platform/platform';
import { inSlices } from '../io/slices';
import { nameOf, readSource, type Source } from '../io/source';
import type { FloatImage } from '../scene/images';
import { MAX_HALF } from './half';
import { decodeHdrLines } from './hdr/decode';
import { readHdrHeader } from './hdr/rgbe';
import type { EnvironmentTarget } from './ktx2';

/** The options of `loadPanorama` and `loadPanoramaOrCubes`. */
export interface PanoramaOptions {
  /** Stops the decoding. */
  signal?: AbortSignal;
  /** Called for anything in the file that is changed or left out. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

/** The cubes of a file from `lambent bake env`, and the engine that its levels were made for. */
export type BakedEnvironment = EnvironmentMap & { target: EnvironmentTarget };

/** Radiance above this would overflow 32 bits in a lobe's peak. It is 10¹⁵ times the sun's. */
const MAX_RADIANCE = 1e24;

function linearize({ width, height, data }: Image): FloatImage {
  const linear = new Float32Array(256).map((_, byte) => srgbToLinear(byte / 255));
  const rgb = new Float32Array(3 * width * height);
  for (let from = 0, to = 0; to < rgb.length; from++)
    for (const end = to + 3; to < end; ) rgb[to++] = linear[data[from++]];
  return { width, height, channels: 3, data: rgb };
}

/** Replaces the negative and non-finite values that lossy and half-float files hold, and counts the second kind. */
function* repair({ data, width, channels }: FloatImage): Generator<void, number> {
  const repairRow = (start: number): number => {
    let count = 0;
    for (let i = start; i < start + width * channels; i++) {
      if (data[i] >= 0 && data[i] <= MAX_RADIANCE) continue;
      if (!(data[i] < 0)) count++;
      data[i] = data[i] === Infinity ? MAX_HALF : data[i] > 0 ? MAX_RADIANCE : 0;
    }
    return count;
  };
  let repaired = 0;
  for (let start = 0; start < data.length; start += width * channels) {
    repaired += repairRow(start);
    yield;
  }
  return repaired;
}

const SIGNATURES = {
  ktx2: /^.KTX 2/s,
  hdr: /^#\?/,
  exr: /^v\/1/,
  png: /^.PNG/s,
  jpeg: /^\xff\xd8/,
  webp: /^RIFF.{4}WEBP/s,
};
type Format = keyof typeof SIGNATURES;

function formatOf(bytes: Uint8Array): Format {
  const start = new TextDecoder('latin1').decode(bytes.subarray(0, 12));
  const format = (Object.keys(SIGNATURES) as Format[]).find((name) => SIGNATURES[name].test(start));
  if (format) return format;
  throw new InputError('it is not a Radiance HDR, OpenEXR, PNG, JPEG or WebP image, or a baked KTX2 cube.');
}

function checkAspectRatio({ width, height }: { width: number; height: number }): void {
  if (Math.abs(width - 2 * height) > width / 100) {
    throw new InputError(
      `it is ${width}×${height}, so it is no panorama. Give an equirectangular image, twice as wide as it is tall.`,
    );
  }
}

/** The formats whose files reach gigabytes state their size at the start. */
async function checkStart(start: Uint8Array): Promise<void> {
  const format = formatOf(start);
  if (format === 'hdr') checkAspectRatio(readHdrHeader(start));
  else if (format === 'exr') {
    const size = (await import('./exr/decode')).peekExrSize(start);
    if (size) checkAspectRatio(size);
  } else if (format === 'png' && start.length >= 24) {
    const header = new DataView(start.buffer, start.byteOffset);
    const [width, height] = [header.getUint32(16), header.getUint32(20)];
    checkTextureSize(width, height);
    checkAspectRatio({ width, height });
  }
}

async function decode(
  bytes: Uint8Array,
  { signal, onWarning = console.warn }: PanoramaOptions,
): Promise<FloatImage | BakedEnvironment> {
  const format = formatOf(bytes);
  if (format === 'ktx2') return (await import('./ktx2')).decodeEnvironment(bytes);
  let image: FloatImage;
  if (format === 'hdr') image = await inSlices(decodeHdrLines(bytes), signal);
  else if (format === 'exr') image = await inSlices((await import('./exr/decode')).decodeExrBlocks(bytes), signal);
  else {
    const decoded = await imageCodec.decodeImage(bytes).catch((cause) => {
      throw cause instanceof InputError
        ? cause
        : new InputError(`it is not a whole image (${cause.message.trim()}).`, { cause });
    });
    image = linearize(decoded);
  }
  checkAspectRatio(image);
  const repaired = await inSlices(repair(image), signal);
  if (repaired > 0)
    onWarning(`${repaired} values of the panorama are infinite or not numbers. They are read as ${MAX_HALF} and as 0.`);
  return image;
}

/** Reads a panorama as linear radiance, or the cubes of a baked file. Its errors name the file. */
export async function loadPanoramaOrCubes(
  source: Source,
  options: PanoramaOptions = {},
): Promise<FloatImage | BakedEnvironment> {
  try {
    return await decode(await readSource(source, { checkStart }), options);
  } catch (cause) {
    options.signal?.throwIfAborted();
    throw inFile(nameOf(source, 'panorama'), cause);
  }
}

/** Reads a Radiance HDR, OpenEXR, PNG, JPEG or WebP panorama, or a baked cube's sharpest level as one. */
export async function loadPanorama(source: Source, options: PanoramaOptions = {}): Promise<FloatImage> {
  const loaded = await loadPanoramaOrCubes(source, options);
  return 'levels' in loaded ? cubeToPanorama(loaded.levels[0]) : loaded;
}

/** Resamples a cube as an equirectangular image. The default width is fine enough to keep a sun's energy. */
export function cubeToPanorama(cube: Cube, width: number = Math.min(8 * cube.size, 8192)): FloatImage {
  const height = width / 2;
  const data = new Float32Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const direction = panoramaDirection(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    data.set(sampleCube(cube, direction), 3 * pixel);
  }
  return { width, height, channels: 3, data };
}
