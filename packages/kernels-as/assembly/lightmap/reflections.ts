// Which reflection probes each texel shows. The result is their blend, with the luminance of the irradiance that they
// would give the texel in its fourth lane.

import { BakeJob } from '../../build/shared';
import { sampleLambert } from '../bsdf/lambert';
import { blendedRadiance } from '../probes/reflections';
import { sampleVolume, VOLUME_SAMPLE_BYTES, VolumeSample } from '../probes/volume';
import { fromLocal } from '../sampling/directions';
import { goldenRatioSample } from '../sampling/random';
import { SurfacePoint } from '../surface/point';
import { Hit } from '../trace/hit';
import { addScaled, luminance, withW } from '../vector';
import { texelAt } from './texel';
import { BAKE_TILE_BYTES, bakeTile } from './tile';

/** The probes are read this many times, at a roughness that blurs over the gaps between the taps. */
const TAPS = 8;
const TAP_ROUGHNESS: f32 = 0.6;

/** A texel lies on a wall, so it asks the volume from this many times a moving mesh's bias away. */
const BIASES: f32 = 25;

/** This stage has no fields, and uses its address as its sample of the volume. */
@unmanaged
class ReflectionStage {
  bakeTexel(job: BakeJob, texel: i32, _hit: Hit, point: SurfacePoint, out: usize): void {
    const sample = changetype<VolumeSample>(this);
    const volume = job.probes.volume;
    const position = texelAt(job.positions, texel);
    sampleVolume(volume, addScaled(position, point.faceNormal, BIASES * volume.bias), point.normal, sample);
    let sum: f32 = 0;
    for (let i = 0; i < TAPS; i++) {
      const direction = fromLocal(point.normal, sampleLambert((<f32>i + 0.5) / <f32>TAPS, goldenRatioSample(i, 0)));
      sum += luminance(blendedRadiance(job.probes, sample.reflections, position, direction, TAP_ROUGHNESS));
    }
    v128.store(out, withW(sample.reflections, (Mathf.PI * sum) / <f32>TAPS));
  }
}

export function reflectionScratchBytes(): usize {
  return BAKE_TILE_BYTES + VOLUME_SAMPLE_BYTES;
}

export function reflectionTile(job: BakeJob, scratch: usize, tile: i32): void {
  bakeTile<ReflectionStage>(job, scratch, tile);
}
