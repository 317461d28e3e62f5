// Renders one tile: camera rays find the surfaces, an integrator finds their indirect light, and the queues add the
// punctual lights. An integrator is a class with `startSample`, `gatherIndirect` and `meter`, and the compiler makes a
// copy of these functions for each.

import {
  MESH_BLENDED,
  METER_PLANE,
  MODEL_COUNT,
  MODEL_UNLIT,
  RenderJob,
  TILE_SIZE,
  UNLIT_PLANE,
} from '../../build/shared';
import { environmentRadiance } from '../environment/lookup';
import { add, mul } from '../lanes';
import { BATCH_POINTS, ShadingBatch } from '../shading/batch';
import { lightmapUv } from '../surface/attributes';
import { sampleLightmap } from '../surface/lightmap';
import { evaluateMaterial } from '../surface/material';
import { locate, measureFootprint, SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { meshOf } from '../trace/bvh';
import { COINCIDENT, Hit, hitOf, layerOf, MAX_LAYERS, RAY_BYTES, Ray } from '../trace/ray';
import { traceVisible } from '../trace/traverse';
import { addScaled, normalizeOr, scale } from '../vector';
import { addToPixel, enqueue, flush, QUEUE_BYTES } from './queue';

// A thread's scratch memory. It starts with the result: premultiplied RGBA for each pixel, then a meter reading for
// each, and then the part of each pixel's RGBA that is from unlit surfaces.
const PIXELS: usize = TILE_SIZE * TILE_SIZE;
const METERS_OFFSET: usize = PIXELS * METER_PLANE * 4;
const UNLIT_OFFSET: usize = PIXELS * UNLIT_PLANE * 4;
const POINT_OFFSET: usize = UNLIT_OFFSET + PIXELS * 16;
const CAMERA_RAY_OFFSET: usize = POINT_OFFSET + SURFACE_POINT_BYTES;
const SHADOW_RAY_OFFSET: usize = CAMERA_RAY_OFFSET + RAY_BYTES;
const QUEUES_OFFSET: usize = SHADOW_RAY_OFFSET + RAY_BYTES;

/** The integrator and its own memory follow these bytes. */
export const CAMERA_TILE_BYTES: usize = QUEUES_OFFSET + <usize>MODEL_COUNT * QUEUE_BYTES;

// @inline
function integratorIn<Integrator>(scratch: usize): Integrator {
  return changetype<Integrator>(scratch + CAMERA_TILE_BYTES);
}

// @inline
function queueFor(scratch: usize, model: i32): ShadingBatch {
  return changetype<ShadingBatch>(scratch + QUEUES_OFFSET + <usize>model * QUEUE_BYTES);
}

// @inline
function flushQueue<Integrator>(job: RenderJob, scratch: usize, queue: ShadingBatch): void {
  flush<Integrator>(job, integratorIn<Integrator>(scratch), queue, changetype<Ray>(scratch + SHADOW_RAY_OFFSET));
}

/** Queues a hit that has `weight` of its pixel left to cover, and returns what is left after it. */
function shadeHit<Integrator>(job: RenderJob, scratch: usize, ray: Ray, hit: Hit, pixel: usize, weight: f32): f32 {
  const mesh = meshOf(hit.slot);
  const point = changetype<SurfacePoint>(scratch + POINT_OFFSET);
  locate(point, hit, ray.direction);
  // Several samples share a pixel, so each filters a smaller part of a texture.
  const spread: f32 = (job.orthographic ? 1 : hit.t) / sqrt<f32>(<f32>job.sampleCount);
  measureFootprint(point, ray.direction, scale(job.pixelRight, spread), scale(job.pixelDown, spread));
  evaluateMaterial(point, hit);

  const covered = mesh.flags & MESH_BLENDED ? weight * min<f32>(point.opacity, 1) : weight;
  // Opacity is not known in a dry run, so it goes on to every layer.
  if (covered <= 0 || job.dryRun) return weight;
  if (mesh.material.model == MODEL_UNLIT) {
    const lightmap = mesh.lightmap;
    const color = lightmap
      ? mul(point.baseColor, sampleLightmap(lightmap.irradiance, lightmapUv(hit.slot, hit.u, hit.v)))
      : point.baseColor;
    addToPixel(scratch + pixel * 16, color, covered);
    addToPixel(scratch + UNLIT_OFFSET + pixel * 16, color, covered);
    return weight - covered;
  }
  const queue = queueFor(scratch, mesh.material.model);
  const view = normalizeOr(f32x4.neg(ray.direction), point.normal);
  integratorIn<Integrator>(scratch).gatherIndirect(job, point, hit, view);
  const meter = scratch + METERS_OFFSET + pixel * 4;
  enqueue(queue, point, view, mesh, covered, scratch + pixel * 16, meter);
  if (queue.count == BATCH_POINTS) flushQueue<Integrator>(job, scratch, queue);
  return weight - covered;
}

/** `x` and `y` are in pixels from the centre of the picture. */
function renderSample<Integrator>(job: RenderJob, scratch: usize, x: f32, y: f32, pixel: usize): void {
  const ray = changetype<Ray>(scratch + CAMERA_RAY_OFFSET);
  const offset = addScaled(scale(job.pixelRight, x), job.pixelDown, y);
  // The direction is one unit long along the view axis, so distances are depths.
  ray.origin = job.orthographic ? add(job.eye, offset) : job.eye;
  ray.direction = job.orthographic ? job.forward : add(job.forward, offset);
  ray.near = job.near;
  ray.far = job.far;

  const solid = hitOf(ray);
  let weight: f32 = 1 / <f32>job.sampleCount;
  let layers: i32;
  do {
    traceVisible(job.root, ray);
    const reach = solid.slot ? solid.t * (1 + COINCIDENT) : job.far;
    for (layers = 0; layers < ray.layerCount && layerOf(ray, layers).t <= reach; layers++) {
      weight = shadeHit<Integrator>(job, scratch, ray, layerOf(ray, layers), pixel, weight);
      ray.near = layerOf(ray, layers).t * (1 + COINCIDENT);
    }
  } while (layers == MAX_LAYERS && weight > 0);

  if (solid.slot) {
    shadeHit<Integrator>(job, scratch, ray, solid, pixel, weight);
  } else if (!(job.transparent | job.dryRun)) {
    const environment = job.environment;
    let sky = job.ambient;
    if (environment && environment.background)
      sky = add(sky, environmentRadiance(environment, ray.direction, environment.backgroundBlur));
    addToPixel(scratch + pixel * 16, sky, weight);
  }
}

/** Tiles are numbered along rows from the top left. */
export function renderTile<Integrator>(job: RenderJob, scratch: usize, tile: i32): void {
  memory.fill(scratch, 0, POINT_OFFSET);
  for (let model = 0; model < MODEL_COUNT; model++) {
    queueFor(scratch, model).model = model;
    queueFor(scratch, model).count = 0;
  }
  const columns = (job.width + TILE_SIZE - 1) / TILE_SIZE;
  const left = (tile % columns) * TILE_SIZE;
  const top = (tile / columns) * TILE_SIZE;
  for (let row = 0; row < min(TILE_SIZE, job.height - top); row++) {
    for (let column = 0; column < min(TILE_SIZE, job.width - left); column++) {
      const x = <f32>(left + column) - <f32>job.width / 2;
      const y = <f32>(top + row) - <f32>job.height / 2;
      for (let i = 0; i < job.sampleCount; i++) {
        const sample = job.samples + <usize>i * 8;
        integratorIn<Integrator>(scratch).startSample(job, left + column, top + row, i);
        renderSample<Integrator>(
          job,
          scratch,
          x + load<f32>(sample),
          y + load<f32>(sample, 4),
          <usize>(row * TILE_SIZE + column),
        );
      }
    }
  }
  for (let model = 0; model < MODEL_COUNT; model++) {
    flushQueue<Integrator>(job, scratch, queueFor(scratch, model));
  }
}
