// Parity of a 32-bit form with math: within 2e-3 relative plus 1e-5. Only where the function is ill-conditioned
// may the result instead lie within math's values for inputs moved by 4 units in the last place.

import {
  addScaled,
  dot,
  formFactor,
  incidentLight,
  isAreaLight,
  normalize,
  resolveLight,
  shadeLight,
  subtract,
  transformHomogeneous,
  worldToLight,
} from '@lambent/math';
import { expect } from 'vitest';

export const RELATIVE = 2e-3;
export const ABSOLUTE = 1e-5;

/** Under an area light, the 32-bit forms read the DFG table and a fit of the arc cosine, where math has the integrals. */
function areaSpread(exact, point, light) {
  const share = 2e-4 + 5e-3 * formFactor(resolveLight(light), point.position, normalize(point.normal));
  return [-1, 1].map((side) => addScaled(exact, light.color, side * share * light.intensity));
}

function atCookieEdge(light, position) {
  const [x, y, z, w] = transformHomogeneous(worldToLight(light), position).map(Math.abs);
  const [, second, largest] = [x, y, z].sort((a, b) => a - b);
  if (light.type === 'point') return second > 0.9999 * largest;
  return light.type === 'spot' && Math.abs(Math.max(x, y) - w / 2) < 1e-4 * largest;
}

function isIllConditioned(model, point, source) {
  const light = resolveLight(source);
  const { lightDir } = incidentLight(light, point.position);
  const normal = normalize(point.normal);
  const offset = subtract(light.position, point.position);
  const gate = model === 'half-lambert' ? dot(normal, lightDir) + 1 : dot(normal, lightDir);
  return (
    dot(normal, normalize(point.view)) < 0.2 ||
    Math.abs(gate) < 1e-3 ||
    (light.type !== 'directional' && Math.abs(dot(offset, offset) / light.range ** 2 - 1) < 1e-3) ||
    (light.type === 'spot' && Math.abs(-dot(lightDir, light.forward) - Math.cos(light.outerConeAngle)) < 1e-3) ||
    (light.cookie && atCookieEdge(light, point.position))
  );
}

const ulp = (x) => 2 ** (Math.floor(Math.log2(Math.abs(x) || 1e-30)) - 23);

/** The least and greatest of each channel as the geometric inputs move together, in many combinations. */
function spread(model, point, light, visibility) {
  let seed = 1;
  const nudge = (x) => {
    seed = (seed * 16807) % 2147483647;
    return x + (seed % 2 ? 4 : -4) * ulp(x);
  };
  const values = Array.from({ length: 256 }, () =>
    shadeLight(
      model,
      { ...point, position: point.position.map(nudge), normal: point.normal.map(nudge), view: point.view.map(nudge) },
      {
        ...light,
        position: light.position.map(nudge),
        direction: light.direction.map(nudge),
        range: light.range && nudge(light.range),
        outerConeAngle: light.outerConeAngle && nudge(light.outerConeAngle),
      },
      visibility,
    ),
  );
  values.push(shadeLight(model, point, light, visibility));
  return [Math.min, Math.max].map((pick) => [0, 1, 2].map((c) => pick(...values.map((value) => value[c]))));
}

const sum = (colors) => [0, 1, 2].map((c) => colors.reduce((total, value) => total + value[c], 0));
const within = (actual, low, high) =>
  actual.every(
    (value, c) => value >= low[c] * (1 - RELATIVE) - ABSOLUTE && value <= high[c] * (1 + RELATIVE) + ABSOLUTE,
  );

/** `actual` is the radiance of a point under all the lights, each with its own visibility. */
export function expectShadingParity(actual, model, point, lights, visibility = []) {
  const exact = lights.map((light, i) => shadeLight(model, point, light, visibility[i]));
  if (within(actual, sum(exact), sum(exact))) return;
  const bounds = lights.map((light, i) => {
    if (isAreaLight(light)) return areaSpread(exact[i], point, light);
    return isIllConditioned(model, point, light) ? spread(model, point, light, visibility[i]) : [exact[i], exact[i]];
  });
  if (within(actual, sum(bounds.map(([low]) => low)), sum(bounds.map(([, high]) => high)))) return;
  expect.fail(`${model} gives ${actual}, and math gives ${sum(exact)}`);
}
