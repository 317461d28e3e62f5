// The split-sum pair of an anisotropic GGX lobe, which no table of two dimensions holds. It is integrated as
// tables/dfg.ts does, but over few directions, since a path finds it afresh at each point.

import {
  add,
  cosineOfTurn,
  countFrom,
  div,
  dot3,
  inverseSqrtOrZero,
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
import { length, scale, splatX, splatY, splatZ } from '../vector';

/** A Fibonacci lattice has 55 points that are 34/55 of a turn apart. The 56th has no weight. */
const POINTS: i32 = 55;
const TURN: f32 = 34.0 / 55;

/** Returns A and B in the first two lanes. `shift` is a number in [0, 1) that turns the lattice. */
export function anisotropicDfg(alpha: v128, wo: v128, shift: f32): v128 {
  const stretch = length(mul(wo, alpha));
  const view = scale(mul(wo, alpha), 1 / stretch);
  let total = splat(0);
  let grazing = splat(0);
  for (let first = 0; first < POINTS; first += 4) {
    const index = countFrom(first);
    const t = positivePart(oneMinus(scale(add(index, splat(0.5)), 1 / <f32>POINTS)));
    const turn = mad(index, splat(TURN), splat(shift));
    const hz = mul(square(t), add(splatZ(view), splat(1)));
    const radius = f32x4.sqrt(positivePart(oneMinus(square(sub(hz, splatZ(view))))));
    const hx = mul(splatX(alpha), mad(radius, cosineOfTurn(turn), splatX(view)));
    const hy = mul(splatY(alpha), mad(radius, cosineOfTurn(sub(turn, splat(0.25))), splatY(view)));
    const inverse = inverseSqrtOrZero(lengthSq3(hx, hy, hz));
    const VoH = mul(dot3(splatX(wo), splatY(wo), splatZ(wo), hx, hy, hz), inverse);
    const twice = mul(add(VoH, VoH), inverse);
    const x = mul(sub(mul(twice, hx), splatX(wo)), splatX(alpha));
    const y = mul(sub(mul(twice, hy), splatY(wo)), splatY(alpha));
    const NoL = positivePart(sub(mul(twice, hz), splatZ(wo)));
    const smith = mad(splatZ(wo), f32x4.sqrt(lengthSq3(x, y, NoL)), scale(NoL, stretch));
    const weight = div(mul(mul(NoL, add(t, t)), add(splatZ(wo), splat(stretch))), add(smith, splat(1e-20)));
    total = add(total, weight);
    grazing = mad(weight, schlickWeight(saturate(VoH)), grazing);
  }
  return scale(f32x4(sumOfLanes(sub(total, grazing)), sumOfLanes(grazing), 0, 0), 1 / <f32>POINTS);
}
