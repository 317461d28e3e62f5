// The view all round a reflection probe, with each surface lit by the finished lightmap. A task is one row of RGBA.

import { Cube, ProbeJob } from '../../build/shared';
import { add, mad, splat } from '../lanes';
import { sphericalDirection } from '../sampling/directions';
import { seedRandom } from '../sampling/random';
import { BOUNCE_BYTES, gathererIn, viewRadiance } from '../transport/bounces';
import { dimSky, skyTexel } from '../transport/sky';
import { luminance, scale, unturned, xOf, yOf, zOf } from '../vector';

/** Rays along each side of a pixel. */
const RAYS = 2;

/** In a room, the sky is held to this many times its ceiling, or a probe in a sunbeam would put the sun everywhere. */
const INDOOR_CEILINGS: f32 = 16;

/** Math's `panoramaDirection`, turned into the world. */
// @inline
function directionAt(job: ProbeJob, u: f32, v: f32): v128 {
  const d = sphericalDirection(xOf(sphericalDirection(0, 0.5 + v / 2)), u);
  return unturned(f32x4(xOf(d), zOf(d), yOf(d), 0), job.cosine, -job.sine);
}

/** The mean of the sky over a ray's square, from about one lookup for each texel, so that a small sun is not missed. */
function meanSky(job: ProbeJob, u: f32, v: f32, width: f32): v128 {
  const scene = job.transport;
  if (!scene.environment) return dimSky(scene, splat(0));
  const side = min(<i32>ceil<f32>(<f32>Cube.at(scene.environment.levels, 0).size * 6 * width), 16);
  const ceiling: f32 = job.indoors ? INDOOR_CEILINGS * scene.ceiling : f32.MAX_VALUE;
  let sum = splat(0);
  for (let i = 0; i < side * side; i++) {
    const across = ((<f32>(i % side) + 0.5) / <f32>side - 0.5) * width;
    const down = ((<f32>(i / side) + 0.5) / <f32>side - 0.5) * width * 2;
    const texel = skyTexel(scene, directionAt(job, u + across, v + down));
    sum = add(sum, luminance(texel) > ceiling ? scale(texel, ceiling / luminance(texel)) : texel);
  }
  return add(scene.ambient, scale(sum, scene.environment.intensity / <f32>(side * side)));
}

export function panoramaScratchBytes(width: i32): usize {
  return <usize>width * 16 + BOUNCE_BYTES;
}

export function panoramaRow(job: ProbeJob, scratch: usize, row: i32): void {
  const width: f32 = 1 / <f32>(job.width * RAYS);
  const memory = scratch + <usize>job.width * 16;
  seedRandom(row, job.seed);
  for (let column = 0; column < job.width; column++) {
    let sum = splat(0);
    for (let i = 0; i < RAYS * RAYS; i++) {
      const u = (<f32>(column * RAYS + (i % RAYS)) + 0.5) * width;
      const v = (<f32>(row * RAYS + i / RAYS) + 0.5) * width * 2;
      sum = add(sum, viewRadiance(job.transport, memory, job.position, directionAt(job, u, v), job.bounces));
      const open = gathererIn(memory).skyWeight;
      if (v128.any_true(open)) sum = mad(open, meanSky(job, u, v, width), sum);
    }
    v128.store(scratch + <usize>column * 16, scale(sum, 1 / <f32>(RAYS * RAYS)));
  }
}
