// What real-time and traced pictures share: the view, the background, and the arrays that they fill.

import { type Camera, type Fog, type ReadonlyVec, resolveCamera, scale, subtract } from '@lambent/math';
import { checkInteger, checkVector, fogTerms, pixelSamples } from '@lambent/math/internal';
import type { Kernels } from './kernels';
import { BACKGROUNDS, SIZES } from './layout';
import { MAX_IMAGE_PIXELS, MAX_IMAGE_SIZE, MAX_PIXEL_SAMPLES } from './limits';
import * as RECORDS from './records';
import type { Arena, RecordValues } from './runtime/arena';
import type { Textures } from './world/textures';
import type { World } from './world/world';

export interface Size {
  width: number;
  height: number;
}

export interface PictureOptions extends World, Size {
  camera: Camera;
  samples: number;
  fog?: Fog;
  /** The sky, nothing, or a linear colour that counts as unlit. */
  background: 'sky' | 'clear' | ReadonlyVec;
}

export interface Picture {
  /** Linear, premultiplied RGBA, top row first. */
  readonly pixels: Float32Array;
  /** The part of `pixels` that is from unlit surfaces or a plain background, if there are any. */
  readonly unlit?: Float32Array;
}

/** Checks the size and the samples, and returns an empty picture. */
export function createPicture({ width, height, samples, meshes, background }: PictureOptions): Picture {
  checkInteger('width', width, 1, MAX_IMAGE_SIZE);
  checkInteger('height', height, 1, Math.min(MAX_IMAGE_SIZE, Math.floor(MAX_IMAGE_PIXELS / width)));
  checkInteger('samples', samples, 1, MAX_PIXEL_SAMPLES);
  const hasUnlit = typeof background !== 'string' || meshes.some(({ material }) => material.model === 'unlit');
  const floats = 4 * width * height;
  return { pixels: new Float32Array(floats), unlit: hasUnlit ? new Float32Array(floats) : undefined };
}

/** The fields of a RenderJob that say what it looks at. `size` may be coarser than the picture's own. */
export function viewValues(options: PictureOptions, size: Size = options): RecordValues<'RenderJob'> {
  const { camera, origin, background, fog } = options;
  const view = resolveCamera(camera);
  const plain = typeof background !== 'string';
  return {
    eye: subtract(view.position, origin),
    forward: view.forward,
    pixelRight: scale(view.right, (2 * view.halfHeight * options.width) / (options.height * size.width)),
    pixelDown: scale(view.up, (-2 * view.halfHeight) / size.height),
    orthographic: view.orthographic,
    near: view.near,
    far: Math.min(view.far, 1e38),
    width: size.width,
    height: size.height,
    fogTerms: fogTerms(fog),
    fogColor: fog?.color,
    foggy: fog !== undefined,
    background: BACKGROUNDS.indexOf(plain ? 'color' : background),
    backgroundColor: plain ? checkVector('background', background, 3, 0, 1) : undefined,
  };
}

export function tileCountOf({ width, height }: Size): number {
  return Math.ceil(width / SIZES.TILE_SIZE) * Math.ceil(height / SIZES.TILE_SIZE);
}

/** Copies one plane of a tile's result into an image, both of which have this many floats for each pixel. */
export function copyTile(
  plane: Float32Array,
  tile: number,
  image: Float32Array,
  { width, height }: Size,
  floats: number,
): void {
  const side = SIZES.TILE_SIZE;
  const columns = Math.ceil(width / side);
  const [left, top] = [(tile % columns) * side, Math.floor(tile / columns) * side];
  const span = Math.min(side, width - left) * floats;
  for (let row = 0; row < Math.min(side, height - top); row++) {
    const start = row * side * floats;
    image.set(plane.subarray(start, start + span), ((top + row) * width + left) * floats);
  }
}

/** Loads the textures that a real-time picture with this many samples reads, and returns its job's fields. */
export function loadTextures(
  kernels: Kernels,
  arena: Arena,
  textures: Textures,
  values: RecordValues<'RenderJob'>,
  sampleCount: number,
): RecordValues<'RenderJob'> {
  const size = values as Size;
  const sampled = { ...values, samples: arena.copyFloats(pixelSamples(sampleCount).flat()), sampleCount };
  textures.loadFor(size.width * size.height * sampleCount, () => {
    const record = arena.record(RECORDS.RenderJob, { ...sampled, dryRun: true });
    const scratch = arena.allocate(kernels.call.realtimeScratchBytes());
    for (let tile = 0; tile < tileCountOf(size); tile++) kernels.call.realtimeTile(record, scratch, tile);
  });
  return sampled;
}
