import {
  isAreaLight,
  lightArea,
  luminance,
  profileTotals,
  type ReadonlyVec,
  type ResolvedLight,
  scale,
  subtract,
} from '@lambent/math';
import { lightTerms } from '@lambent/math/internal';
import type { Kernels } from '../kernels';
import { layoutOf } from '../layout';
import * as RECORDS from '../records';
import type { Arena, RecordValues } from '../runtime/arena';
import { radiusOf } from './lights';

/** Unity's built-in falloff is 1 / (1 + this · d² / range²). */
const BUILTIN_STEEPNESS = 25;

/** A spot's bounds fade over this cosine past its cone, as a cone with no fade would have no inside in 32 bits. */
const SPOT_FALLOFF = 0.999;

/** Builds a tree over an array of SourceBounds, which it reorders. With none, the tree is 0. */
export function placeTree(kernels: Kernels, arena: Arena, bounds: number, count: number): number {
  if (count === 0) return 0;
  const { bytes } = layoutOf(RECORDS.LightNode);
  const root = arena.allocate(bytes * count);
  arena.shrinkLast(bytes * kernels.call.buildLightTree(bounds, count, root));
  return root;
}

function boundsOfLight(light: ResolvedLight, origin: ReadonlyVec): RecordValues<'SourceBounds'> {
  const intensity = luminance(light.color) * light.intensity;
  const everyWay = { axis: light.forward, cosSpread: -1, cosFalloff: 0, intensity, range: Infinity };
  if (light.type === 'directional') return { ...everyWay, centre: scale(light.forward, -1), radius: radiusOf(light) };
  const centre = [...subtract(light.position, origin), 1];
  if (isAreaLight(light)) {
    const radius = Math.hypot(...light.size) / 2;
    return { ...everyWay, centre, radius, cosSpread: 1, intensity: intensity * lightArea(light), range: light.range };
  }
  const { curve, boundAngle } = lightTerms(light);
  const peak = light.profile ? profileTotals(light.profile).peakCandela : 1;
  return {
    ...everyWay,
    ...(light.type === 'spot' && { cosSpread: Math.cos(boundAngle), cosFalloff: SPOT_FALLOFF }),
    centre,
    radius: radiusOf(light),
    intensity: intensity * peak * (curve === 'builtin' ? light.range ** 2 / BUILTIN_STEEPNESS : 1),
    range: light.range,
  };
}

/** Builds a tree of lights whose records start at `first`. */
export function placeLightTree(
  kernels: Kernels,
  arena: Arena,
  lights: readonly ResolvedLight[],
  first: number,
  origin: ReadonlyVec,
): number {
  const { bytes } = layoutOf(RECORDS.Light);
  const bounds = lights.map((light, i) => ({ ...boundsOfLight(light, origin), source: first + i * bytes }));
  return kernels.scoped((temporary) =>
    placeTree(kernels, arena, temporary.records(RECORDS.SourceBounds, bounds), lights.length),
  );
}
