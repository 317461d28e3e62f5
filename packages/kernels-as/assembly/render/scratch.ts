// A thread's memory for one tile. It starts with the result: premultiplied RGBA for each pixel, then a meter reading
// for each, and then the part of each pixel's RGBA that is from unlit surfaces.

import { METER_PLANE, Mesh, MODEL_COUNT, TILE_SIZE, UNLIT_PLANE } from '../../build/shared';
import { AmbientLight } from '../bsdf/environment';
import { VOLUME_SAMPLE_BYTES, VolumeSample } from '../probes/volume';
import { ShadingBatch } from '../shading/batch';
import { SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { RAY_BYTES, Ray } from '../trace/ray';
import { SOURCE_BYTES } from '../transport/source';
import { LAYERED_QUEUE_BYTES } from './layers';
import { QUEUE_BYTES } from './receiver';

/** A straight part of a line of sight. Its ray follows it in memory, and then the part beyond the glass that bends it. */
@unmanaged
export class Sight {
  /** The pixel's place in the tile, and the number of its sample. */
  pixel: usize;
  sample: i32;
  /** A number in [0, 1) that turns the pixel's pattern of rays through rough glass. */
  turn: f32;
  /** The distance from the eye to its start, in lengths of its direction. */
  travelled: f32;
  /** The α of all the rough glass so far, and the angle that each of the rays through it stands for. */
  blur: f32;
  spread: f32;
  /** How many rays rough glass may still part it into, and how many more times it may be bent. */
  rays: i32;
  bends: i32;
  /** The volume that it is crossing or has just left, which it does not see again. */
  volume: Mesh;
}

/** Past this many bends, glass is taken to be thin and smooth. */
export const MAX_BENDS: i32 = 4;

const SIGHT_HEADER_BYTES: usize = 48;
const SIGHT_BYTES: usize = SIGHT_HEADER_BYTES + RAY_BYTES;

const PIXELS: usize = TILE_SIZE * TILE_SIZE;
export const METERS_OFFSET: usize = PIXELS * METER_PLANE * 4;
export const UNLIT_OFFSET: usize = PIXELS * UNLIT_PLANE * 4;
export const RESULT_BYTES: usize = UNLIT_OFFSET + PIXELS * 16;
const AMBIENT_OFFSET: usize = RESULT_BYTES + SURFACE_POINT_BYTES;
const VOLUME_OFFSET: usize = AMBIENT_OFFSET + offsetof<AmbientLight>();
const SHADOW_RAY_OFFSET: usize = VOLUME_OFFSET + VOLUME_SAMPLE_BYTES;
const SIGHTS_OFFSET: usize = SHADOW_RAY_OFFSET + RAY_BYTES + SOURCE_BYTES;
const QUEUES_OFFSET: usize = SIGHTS_OFFSET + <usize>(MAX_BENDS + 1) * SIGHT_BYTES;

/** There is a queue for each model, and then this one. */
export const LAYERED_QUEUE: i32 = MODEL_COUNT;

export const CAMERA_TILE_BYTES: usize = QUEUES_OFFSET + <usize>MODEL_COUNT * QUEUE_BYTES + LAYERED_QUEUE_BYTES;

// @inline
export function pointIn(scratch: usize): SurfacePoint {
  return changetype<SurfacePoint>(scratch + RESULT_BYTES);
}

// @inline
export function ambientLightIn(scratch: usize): AmbientLight {
  return changetype<AmbientLight>(scratch + AMBIENT_OFFSET);
}

// @inline
export function volumeSampleIn(scratch: usize): VolumeSample {
  return changetype<VolumeSample>(scratch + VOLUME_OFFSET);
}

// @inline
export function shadowRayIn(scratch: usize): Ray {
  return changetype<Ray>(scratch + SHADOW_RAY_OFFSET);
}

// @inline
export function queueIn(scratch: usize, index: i32): ShadingBatch {
  return changetype<ShadingBatch>(scratch + QUEUES_OFFSET + <usize>index * QUEUE_BYTES);
}

// @inline
export function firstSight(scratch: usize): Sight {
  return changetype<Sight>(scratch + SIGHTS_OFFSET);
}

// @inline
export function nextSight(sight: Sight): Sight {
  return changetype<Sight>(changetype<usize>(sight) + SIGHT_BYTES);
}

// @inline
export function rayOf(sight: Sight): Ray {
  return changetype<Ray>(changetype<usize>(sight) + SIGHT_HEADER_BYTES);
}
