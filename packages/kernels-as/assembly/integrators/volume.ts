// The probes of an irradiance volume. The result for each is its record, and then a ProbeSurvey.

import {
  Light,
  ProbeJob,
  ProbeSurvey,
  VOLUME_PROBE_FLOATS,
  VOLUME_PROBE_SH,
  VOLUME_TASK_PROBES,
} from '../../build/shared';
import { add, div, splat, sub } from '../lanes';
import { gridPoint } from '../probes/volume';
import { castAtWalls, findWalls, WALLS_BYTES } from '../probes/walls';
import { sphericalDirection } from '../sampling/directions';
import { goldenRatioSample, random, seedRandom } from '../sampling/random';
import { SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { hitsInside } from '../trace/bvh';
import { hitOf, Ray } from '../trace/ray';
import { BOUNCE_BYTES, gathererIn, sampleIrradiance } from '../transport/bounces';
import { sampleLight } from '../transport/lights';
import { SOURCE_BYTES, SourceSample } from '../transport/source';
import { lightVisibility } from '../transport/visibility';
import { addScaled, dot, luminance, scale, storeStrided, unitAxis, wOf, xOf, yOf, zOf } from '../vector';

const RECORD_BYTES: usize = 4 * VOLUME_PROBE_FLOATS;
const PROBE_BYTES: usize = RECORD_BYTES + offsetof<ProbeSurvey>();
const POINT_OFFSET: usize = <usize>VOLUME_TASK_PROBES * PROBE_BYTES;
const BOUNCE_OFFSET: usize = POINT_OFFSET + SURFACE_POINT_BYTES;
const SOURCE_OFFSET: usize = BOUNCE_OFFSET + BOUNCE_BYTES;
const WALLS_OFFSET: usize = SOURCE_OFFSET + SOURCE_BYTES;

const SURVEY_RAYS = 48;

// @inline
function addTo(sh: usize, index: usize, color: v128, weight: f32): void {
  v128.store(sh + index * 16, addScaled(v128.load(sh + index * 16), color, weight));
}

/** Math's `addLightToSH9`. */
function addLightToSH9(sh: usize, direction: v128, color: v128): void {
  const x = xOf(direction);
  const y = yOf(direction);
  const z = zOf(direction);
  addTo(sh, 0, color, 0.25);
  addTo(sh, 1, color, y * 0.5);
  addTo(sh, 2, color, z * 0.5);
  addTo(sh, 3, color, x * 0.5);
  addTo(sh, 4, color, x * y * 0.9375);
  addTo(sh, 5, color, y * z * 0.9375);
  addTo(sh, 6, color, (z * z * 3 - 1) * 0.078125);
  addTo(sh, 7, color, x * z * 0.9375);
  addTo(sh, 8, color, (x * x - y * y) * 0.234375);
}

/**
 * Gathers as six texels that face along the axes would. Their cosines to a direction add up to its 1-norm, so dividing
 * by that leaves the plain radiance.
 */
function gatherLight(job: ProbeJob, scratch: usize, origin: v128, sh: usize): void {
  const point = changetype<SurfacePoint>(scratch + POINT_OFFSET);
  const gatherer = gathererIn(scratch + BOUNCE_OFFSET);
  for (let face = 0; face < 6; face++) {
    point.normal = point.faceNormal = scale(unitAxis(face >> 1), face & 1 ? -1 : 1);
    const start = random();
    const turn = random();
    for (let i = 0; i < job.samples; i++) {
      const u = (<f32>i + start) / <f32>job.samples;
      const v = goldenRatioSample(i, turn);
      sampleIrradiance(job.transport, scratch + BOUNCE_OFFSET, point, origin, origin, u, v, job.bounces);
      for (let index = 0; index < gatherer.arrivalCount; index++) {
        const arrival = gatherer.arrival(index);
        const weight: f32 = 1 / (Mathf.PI * <f32>job.samples * dot(f32x4.abs(arrival.direction), splat(1)));
        addLightToSH9(sh, arrival.direction, scale(arrival.irradiance, weight));
      }
    }
  }
}

/** Each channel's lights count by what they would give, as in a shadow mask. */
function findShadows(job: ProbeJob, ray: Ray, source: SourceSample, origin: v128, sh: usize): void {
  let whole = splat(0);
  let lost = splat(0);
  for (let i = 0; i < job.bakedCount; i++) {
    const light = Light.at(job.transport.lights, i);
    if (!sampleLight(light, origin, 0, 0, source)) continue;
    const weight = scale(unitAxis(light.shadowMaskChannel), luminance(source.weight));
    whole = add(whole, weight);
    lost = addScaled(lost, weight, 1 - wOf(lightVisibility(job.transport.root, ray, origin, light)));
  }
  const shadows = div(lost, f32x4.pmax(whole, splat(1e-37)));
  storeStrided(sh + 12, 16, shadows);
  store<f32>(sh, wOf(shadows), 60);
}

function survey(root: usize, ray: Ray, origin: v128, before: v128, after: v128, out: ProbeSurvey): void {
  for (let i = 0; i < SURVEY_RAYS; i++) {
    const direction = sphericalDirection(1 - ((<f32>i + 0.5) * 2) / <f32>SURVEY_RAYS, goldenRatioSample(i, 0));
    if (!castAtWalls(root, ray, origin, direction, f32.MAX_VALUE)) {
      out.openness += 1 / <f32>SURVEY_RAYS;
      continue;
    }
    out.nearness += 1 / (<f32>SURVEY_RAYS * max<f32>(hitOf(ray).t, 1e-30));
    if (hitsInside(hitOf(ray).slot, direction)) out.buried += 1 / <f32>SURVEY_RAYS;
  }
  for (let side = 0; side < 6; side++) {
    const axis = unitAxis(side >> 1);
    const step = scale(axis, dot(axis, side & 1 ? before : after));
    if (!castAtWalls(root, ray, origin, step, 1)) out.links += <f32>(1 << side);
  }
}

function bakeProbe(job: ProbeJob, scratch: usize, index: i32, out: usize): void {
  const volume = job.volume;
  const root = job.transport.root;
  const ray = changetype<Ray>(scratch + BOUNCE_OFFSET);
  const x = index % volume.countX;
  const y = (index / volume.countX) % volume.countY;
  const z = index / volume.countX / volume.countY;
  const own = gridPoint(volume, x, y, z);
  const before = sub(gridPoint(volume, max(x - 1, 0), max(y - 1, 0), max(z - 1, 0)), own);
  const next = gridPoint(
    volume,
    min(x + 1, volume.countX - 1),
    min(y + 1, volume.countY - 1),
    min(z + 1, volume.countZ - 1),
  );
  const origin = add(volume.position, own);
  seedRandom(index, job.seed);
  findWalls(root, ray, origin, before, sub(next, own), scratch + WALLS_OFFSET, out);
  survey(root, ray, origin, before, sub(next, own), changetype<ProbeSurvey>(out + RECORD_BYTES));
  gatherLight(job, scratch, origin, out + VOLUME_PROBE_SH * 4);
  findShadows(job, ray, changetype<SourceSample>(scratch + SOURCE_OFFSET), origin, out + VOLUME_PROBE_SH * 4);
}

export function volumeScratchBytes(): usize {
  return WALLS_OFFSET + WALLS_BYTES;
}

export function volumeTask(job: ProbeJob, scratch: usize, task: i32): void {
  const volume = job.volume;
  const first = task * VOLUME_TASK_PROBES;
  memory.fill(scratch, 0, POINT_OFFSET);
  for (let i = 0; i < min(VOLUME_TASK_PROBES, volume.countX * volume.countY * volume.countZ - first); i++)
    bakeProbe(job, scratch, first + i, scratch + <usize>i * PROBE_BYTES);
}
