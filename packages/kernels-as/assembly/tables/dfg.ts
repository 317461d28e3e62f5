// The split-sum table. With w = (1 − v·h)⁵, A = ∫ D·V·(1 − w)·(n·l) dl and B = ∫ D·V·w·(n·l) dl.
// Drawing h from the normals visible from v (Dupuy and Benyoub 2023) leaves a weight of G₂ / G₁, which is at most 1.

import { DFG_TASK_ROWS, DfgJob, MIN_ALPHA } from '../../build/shared';
import { stretchedCosine } from '../bsdf/microfacet';
import {
  add,
  div,
  lengthSq3,
  mad,
  mul,
  oneMinus,
  positivePart,
  saturate,
  schlickWeight,
  splat,
  square,
  sub,
  sumOfLanes,
} from '../lanes';

/** `samples` is three planes of `count` floats: a number in (0, 1), and the cosine and sine of an azimuth. */
function integrate(viewZ: f32, roughness: f32, samples: usize, count: i32, out: usize): void {
  const alpha = splat(max<f32>(roughness * roughness, MIN_ALPHA));
  const alphaSq = square(alpha);
  const NoV = splat(viewZ);
  const viewX = f32x4.sqrt(oneMinus(square(NoV)));
  const viewTerm = stretchedCosine(NoV, alphaSq);
  // The view in the space where the microfacets form a hemisphere.
  const stretchedX = div(mul(alpha, viewX), viewTerm);
  const stretchedZ = div(NoV, viewTerm);

  const plane = <usize>count * 4;
  let total = splat(0);
  let grazing = splat(0);
  let sample = samples;
  // Testing at the end keeps V8 from moving the terms above into the loop.
  do {
    // Squaring gives more samples to the lobe's thin tail, which is where light is lost. Their weight makes up for it.
    const t = v128.load(sample);
    const hz = mul(square(t), add(stretchedZ, splat(1)));
    const radius = f32x4.sqrt(positivePart(oneMinus(square(sub(hz, stretchedZ)))));
    const hx = mul(alpha, mad(radius, v128.load(sample + plane), stretchedX));
    const hy = mul(alpha, mul(radius, v128.load(sample + 2 * plane)));
    const lengthSq = lengthSq3(hx, hy, hz);
    const alongView = mad(viewX, hx, mul(NoV, hz));
    const VoH = saturate(div(alongView, f32x4.sqrt(lengthSq)));
    // These are n·l and its stretched cosine times |h|², which cancels in the weight, so it need not wait for v·h.
    const NoL = positivePart(sub(mul(add(alongView, alongView), hz), mul(NoV, lengthSq)));
    const lightTerm = f32x4.sqrt(mad(alphaSq, square(lengthSq), mul(oneMinus(alphaSq), square(NoL))));
    const weight = div(mul(mul(NoL, t), mul(add(NoV, viewTerm), splat(2))), mad(NoV, lightTerm, mul(NoL, viewTerm)));
    total = add(total, weight);
    grazing = mad(weight, schlickWeight(VoH), grazing);
    sample += 16;
  } while (sample != samples + plane);
  store<f32>(out, sumOfLanes(sub(total, grazing)) / <f32>count);
  store<f32>(out, sumOfLanes(grazing) / <f32>count, 4);
}

export function bakeDfgRow(size: i32, row: i32, samples: usize, sampleCount: i32, out: usize): void {
  const roughness = (<f32>row + 0.5) / <f32>size;
  for (let column = 0; column < size; column++) {
    integrate((<f32>column + 0.5) / <f32>size, roughness, samples, sampleCount, out + <usize>column * 8);
  }
}

export function bakeDfgTask(job: DfgJob, scratch: usize, task: i32): void {
  for (let row = 0; row < min(DFG_TASK_ROWS, job.size - task * DFG_TASK_ROWS); row++) {
    bakeDfgRow(
      job.size,
      task * DFG_TASK_ROWS + row,
      job.samples,
      job.sampleCount,
      scratch + <usize>(row * job.size) * 8,
    );
  }
}
