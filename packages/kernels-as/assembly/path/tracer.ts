// A thread's working memory while it follows paths.

import { PathJob, RenderJob, Transport } from '../../build/shared';
import { SCATTERING_BYTES, Scattering } from '../bsdf/scattering';
import { BSDF_BYTES, Bsdf } from '../bsdf/surface';
import { square } from '../lanes';
import { sobolPoint } from '../sampling/sobol';
import { SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { RAY_BYTES, Ray } from '../trace/ray';
import { SOURCE_BYTES, SourceSample } from '../transport/source';
import { maxComponent, scale, withW } from '../vector';
import { meanOf, PixelSums } from './film';
import { MEDIA_BYTES, Media } from './media';
import { copyPath, PATH_BYTES, Path } from './path';

/** What each of a vertex's Sobol points is for. */
export const FOR_PIXEL: i32 = 0;
export const FOR_SCATTERING: i32 = 1;
export const FOR_SOURCES: i32 = 2;
export const FOR_GROUND: i32 = 3;

/** The most paths that may wait. No surface adds more than four, and one that finds no room to branch adds one. */
const MAX_WAITING: i32 = 64;

/** A path that has less than this share of its pixel takes one way by chance, and does not branch. */
const BRANCHING_SHARE: f32 = 0.1;

const PATH_OFFSET: usize = 96;
const BEYOND_OFFSET: usize = PATH_OFFSET + PATH_BYTES;
const EYE_MEDIA_OFFSET: usize = BEYOND_OFFSET + MEDIA_BYTES;
const POINT_OFFSET: usize = EYE_MEDIA_OFFSET + MEDIA_BYTES;
const BSDF_OFFSET: usize = POINT_OFFSET + SURFACE_POINT_BYTES;
const SCATTERING_OFFSET: usize = BSDF_OFFSET + BSDF_BYTES;
const SOURCE_OFFSET: usize = SCATTERING_OFFSET + SCATTERING_BYTES;
const RAY_OFFSET: usize = SOURCE_OFFSET + SOURCE_BYTES;
const SHADOW_RAY_OFFSET: usize = RAY_OFFSET + RAY_BYTES;
const WAITING_OFFSET: usize = SHADOW_RAY_OFFSET + RAY_BYTES;
export const TRACER_BYTES: usize = WAITING_OFFSET + <usize>MAX_WAITING * PATH_BYTES;

@unmanaged
export class Tracer {
  /** The number of the pixel's current sample, with its bits reversed. */
  reversedIndex: v128;
  /** The direction of that sample from the eye. */
  view: v128;
  /** The irradiance that the sky gives open ground. */
  groundSky: v128;
  job: PathJob;
  render: RenderJob;
  scene: Transport;
  sums: PixelSums;
  pixelSeed: u32;
  waiting: i32;
  /** How far behind the current surface a path that crosses it starts again. */
  crossingGap: f32;
  /** The layers of the current surface's mesh. */
  layers: i32;

  /** The path that is being followed. */
  // @inline
  get path(): Path {
    return changetype<Path>(changetype<usize>(this) + PATH_OFFSET);
  }

  /** The solids on the far side of the current surface. */
  // @inline
  get beyond(): Media {
    return changetype<Media>(changetype<usize>(this) + BEYOND_OFFSET);
  }

  // @inline
  get eyeMedia(): Media {
    return changetype<Media>(changetype<usize>(this) + EYE_MEDIA_OFFSET);
  }

  // @inline
  get point(): SurfacePoint {
    return changetype<SurfacePoint>(changetype<usize>(this) + POINT_OFFSET);
  }

  // @inline
  get bsdf(): Bsdf {
    return changetype<Bsdf>(changetype<usize>(this) + BSDF_OFFSET);
  }

  // @inline
  get scattering(): Scattering {
    return changetype<Scattering>(changetype<usize>(this) + SCATTERING_OFFSET);
  }

  // @inline
  get source(): SourceSample {
    return changetype<SourceSample>(changetype<usize>(this) + SOURCE_OFFSET);
  }

  // @inline
  get ray(): Ray {
    return changetype<Ray>(changetype<usize>(this) + RAY_OFFSET);
  }

  // @inline
  get shadowRay(): Ray {
    return changetype<Ray>(changetype<usize>(this) + SHADOW_RAY_OFFSET);
  }

  /** Four random numbers that are well spread over the pixel's samples. */
  // @inline
  numbers(purpose: i32): v128 {
    const seed = this.pixelSeed + <u32>(4 * this.path.depth + purpose) * 0x9e3779b9;
    return sobolPoint(this.job.sobol, this.job.sobolBits, this.reversedIndex, seed);
  }

  /** Whether the path may go two ways at once where it has this weight, so that a sharp picture has no noise. */
  // @inline
  mayBranch(weight: v128): bool {
    return this.path.guiding && maxComponent(weight) > BRANCHING_SHARE && this.waiting < MAX_WAITING / 2;
  }

  // @inline
  waitingAt(index: i32): Path {
    return changetype<Path>(changetype<usize>(this) + WAITING_OFFSET + <usize>index * PATH_BYTES);
  }

  /** Adds a copy of the path to those that wait, and returns it. */
  // @inline
  branch(): Path {
    const copy = this.waitingAt(this.waiting++);
    copyPath(copy, this.path);
    return copy;
  }

  /** Takes up the path that was added last. */
  // @inline
  resume(): void {
    copyPath(this.path, this.waitingAt(--this.waiting));
  }

  /** Adds light that has been scattered `events` times. One that came by a rare chance is held to the job's ceiling. */
  // @inline
  addLight(signal: i32, light: v128, events: i32): void {
    const ceiling = this.job.ceiling;
    const rare = maxComponent(light) > ceiling && events > 1 && this.path.noisy;
    const kept = rare ? scale(light, ceiling / maxComponent(light)) : light;
    const squared: f32 = this.path.guiding ? 0 : meanOf(square(scale(kept, 1 / this.job.white)));
    this.sums.addLight(signal, withW(kept, squared));
  }
}
