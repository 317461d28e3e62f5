// Lays out an irradiance volume. Its planes are evenly spaced where the scene's detail is, and ever further apart elsewhere.

import { distance, type IrradianceVolume, type Vec3 } from '@lambent/math';
import { MAX_VOLUME_PLANES, VOLUME_PROBE } from '@lambent/math/internal';
import type { Bounds } from '@lambent/scene';

/** Away from the detail, a step is longer by this many times the distance from it. */
const GROWTH = 1.5;

/** The first plane is this share of a step from the middle, where a modeller is unlikely to have put a wall. */
const OFFSET = 0.382;

/** The grid reaches at least this share of a step beyond what it covers. */
const MARGIN = 0.1;

/** The planes after `start`, up to the first past `end`. `spans` are where the detail is. */
function planesFrom(start: number, end: number, spans: number[][], step: number): number[] {
  const planes: number[] = [];
  for (let at = start; at < end + MARGIN * step && planes.length <= MAX_VOLUME_PLANES; ) {
    const away = Math.min(...spans.map(([from, to]) => Math.max(from - at, at - to, 0)));
    const next = Math.min(...spans.map(([from]) => (from > at ? from - at : Infinity)));
    at += Math.min(step + GROWTH * away, Math.max(step, next));
    planes.push(at);
  }
  return planes;
}

function axisOf(boxes: readonly Bounds[], { min, max }: Bounds, axis: number, step: number): number[] {
  const spans = boxes.map((box) => [box.min[axis], box.max[axis]]);
  const start = (spans[0][0] + spans[0][1]) / 2 + OFFSET * step;
  const mirrored = spans.map(([from, to]) => [-to, -from]);
  const before = planesFrom(-start, -min[axis], mirrored, step).map((at) => -at);
  return [...new Set([...before.reverse(), start, ...planesFrom(start, max[axis], spans, step)].map(Math.fround))];
}

/** An empty volume of about `budget` probes. `boxes` hold the detail, and both they and `reach` are measured from `origin`. */
export function layOutVolume(boxes: readonly Bounds[], reach: Bounds, origin: Vec3, budget: number): IrradianceVolume {
  const axesAt = (step: number): number[][] => [0, 1, 2].map((axis) => axisOf(boxes, reach, axis, step));
  const countOf = (axes: number[][]): number => axes.reduce((count, planes) => count * planes.length, 1);
  const fits = (axes: number[][]): boolean =>
    countOf(axes) <= budget && axes.every(({ length }) => length >= 2 && length <= MAX_VOLUME_PLANES);
  let coarse = distance(reach.min, reach.max);
  for (let fine = 1e-5 * coarse; coarse > 1.01 * fine; ) {
    const step = Math.sqrt(coarse * fine);
    if (fits(axesAt(step))) coarse = step;
    else fine = step;
  }
  const axes = axesAt(coarse);
  return { position: origin, axes, data: new Float32Array(VOLUME_PROBE.floats * countOf(axes)) };
}

/** The numbers of a probe's planes. */
export function cellOf({ axes: [x, y] }: IrradianceVolume, probe: number): Vec3 {
  return [probe % x.length, Math.floor(probe / x.length) % y.length, Math.floor(probe / x.length / y.length)];
}

/** Where a probe is, from the volume's own position. */
export function placeOf(volume: IrradianceVolume, probe: number): Vec3 {
  return cellOf(volume, probe).map((plane, axis) => volume.axes[axis][plane]) as Vec3;
}

/** The probes next to one, along those of +x, −x, +y, −y, +z and −z whose bits are in `links`. */
export function neighboursOf(volume: IrradianceVolume, probe: number, links = 63): number[] {
  const [cell, { axes }] = [cellOf(volume, probe), volume];
  const strides = [1, axes[0].length, axes[0].length * axes[1].length];
  return [0, 1, 2, 3, 4, 5].flatMap((side) => {
    const [axis, step] = [side >> 1, side & 1 ? -1 : 1];
    return links & (1 << side) && axes[axis][cell[axis] + step] !== undefined ? probe + step * strides[axis] : [];
  });
}
