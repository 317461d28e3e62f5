// One statistical harness for every lobe in every form, after pbrt's: the sampler against its pdf by chi-square,
// reciprocity, and energy bounded from above and below.
//
// A form is { evaluate(lobes, surface, wo, directions), sample(lobes, surface, wo, randoms) }. Both take three numbers
// for each query and return four: RGB and the pdf, or a direction and its pdf, which is 0 for a failed sample.

import { LOBE_NAMES, sheenAlbedo } from '@lambent/math';
import { describe, expect, test } from 'vitest';
import { expectClose } from './close';

const SAMPLES = 40_000;
const POLAR_BINS = 24;
const AZIMUTH_BINS = 40;

/** Bins that expect fewer samples are pooled, as the chi-square distribution does not hold for them. */
const MIN_EXPECTED = 5;

/** A standard normal variable exceeds this once in 10,000 draws, which leaves under 1% for all the cases together. */
const CRITICAL_Z = 3.72;

/** Five-point Gauss-Legendre nodes and weights on [0, 1]. */
const GAUSS = [
  [0.046910077, 0.118463443],
  [0.230765345, 0.239314335],
  [0.5, 0.284444444],
  [0.769234655, 0.239314335],
  [0.953089923, 0.118463443],
];

const direction = (cosine, azimuth) => {
  const sine = Math.sqrt(1 - cosine * cosine);
  return [sine * Math.cos(azimuth), sine * Math.sin(azimuth), cosine];
};

/** Park and Miller's generator. */
function randomNumbers(count, seed) {
  let state = seed;
  return Float32Array.from({ length: count }, () => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 128) / 2 ** 24;
  });
}

const RANDOMS = randomNumbers(3 * SAMPLES, 20_240_229);

/** Nodes over the whole sphere, each with its bin and its solid angle. */
const NODES = Array.from({ length: POLAR_BINS * AZIMUTH_BINS }, (_, bin) =>
  GAUSS.flatMap(([down, downWeight]) =>
    GAUSS.map(([across, acrossWeight]) => {
      const polar = ((Math.floor(bin / AZIMUTH_BINS) + down) * Math.PI) / POLAR_BINS;
      const azimuth = (((bin % AZIMUTH_BINS) + across) * 2 * Math.PI) / AZIMUTH_BINS - Math.PI;
      const solidAngle = (downWeight * acrossWeight * Math.sin(polar) * 2 * Math.PI ** 2) / (POLAR_BINS * AZIMUTH_BINS);
      return { bin, solidAngle, wi: direction(Math.cos(polar), azimuth) };
    }),
  ),
).flat();
const NODE_DIRECTIONS = NODES.flatMap(({ wi }) => wi);

function binOf(x, y, z) {
  const row = Math.floor((Math.acos(Math.max(Math.min(z, 1), -1)) / Math.PI) * POLAR_BINS);
  const column = Math.floor((Math.atan2(y, x) / (2 * Math.PI) + 0.5) * AZIMUTH_BINS);
  return Math.min(row, POLAR_BINS - 1) * AZIMUTH_BINS + Math.min(column, AZIMUTH_BINS - 1);
}

/** Pearson's statistic for the sampler against the pdf, as a standard normal score (Wilson and Hilferty 1931). */
function chiSquareScore(form, { lobes, surface }, wo) {
  // The last bin counts the samples that fail.
  const failed = POLAR_BINS * AZIMUTH_BINS;
  const [observed, expected] = [new Float64Array(failed + 1), new Float64Array(failed + 1)];
  const samples = form.sample(lobes, surface, wo, RANDOMS);
  for (let at = 0; at < samples.length; at += 4) {
    observed[samples[at + 3] > 0 ? binOf(samples[at], samples[at + 1], samples[at + 2]) : failed]++;
  }
  const values = form.evaluate(lobes, surface, wo, NODE_DIRECTIONS);
  for (const [i, { bin, solidAngle }] of NODES.entries()) expected[bin] += SAMPLES * solidAngle * values[4 * i + 3];
  expected[failed] = SAMPLES - expected.reduce((sum, count) => sum + count);
  if (expected[failed] < -0.002 * SAMPLES) return Infinity;

  let [statistic, freedom, pooledObserved, pooledExpected] = [0, 0, 0, 0];
  for (const [bin, count] of expected.entries()) {
    if (count === 0 && observed[bin] > 0) return Infinity;
    if (count >= MIN_EXPECTED) {
      statistic += (observed[bin] - count) ** 2 / count;
      freedom++;
    } else {
      pooledObserved += observed[bin];
      pooledExpected += Math.max(count, 0);
    }
  }
  statistic += (pooledObserved - pooledExpected) ** 2 / Math.max(pooledExpected, MIN_EXPECTED);
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(statistic / freedom) - 1 + variance) / Math.sqrt(variance);
}

/** The share of uniform light that is scattered, in red, as the mean of f·|cos| / pdf, and that mean's standard error. */
function sampledAlbedo(form, { lobes, surface }, wo) {
  const samples = form.sample(lobes, surface, wo, RANDOMS);
  const values = form.evaluate(
    lobes,
    surface,
    wo,
    samples.filter((_, i) => i % 4 < 3),
  );
  let [sum, sumOfSquares] = [0, 0];
  for (let at = 0; at < samples.length; at += 4) {
    const weight = samples[at + 3] > 0 ? (values[at] * Math.abs(samples[at + 2])) / samples[at + 3] : 0;
    sum += weight;
    sumOfSquares += weight * weight;
  }
  const mean = sum / SAMPLES;
  return { mean, error: Math.sqrt(Math.max(sumOfSquares / SAMPLES - mean * mean, 0) / SAMPLES) };
}

function integratedAlbedo(form, { lobes, surface }, wo) {
  const values = form.evaluate(lobes, surface, wo, NODE_DIRECTIONS);
  return NODES.reduce((sum, { wi, solidAngle }, i) => sum + values[4 * i] * Math.abs(wi[2]) * solidAngle, 0);
}

const WHITE = [1, 1, 1];

/** At α = 1, D is 1/π and V is 1 / (2(μ + n·l)), which integrate to this. Smoother surfaces lose less. */
const roughestAlbedo = (cosine) => 1 - cosine * Math.log(1 + 1 / cosine);

/** Schlick's weight is largest for the light that is furthest from the eye, on the opposite horizon. */
const largestSchlickWeight = (cosine) => (1 - Math.cos((Math.acos(cosine) + Math.PI / 2) / 2)) ** 5;

const whiteMetal = (roughness) => ({ albedo: WHITE, metallic: 1, roughness });

const coatFresnel = (cosine) => 0.04 + 0.96 * (1 - cosine) ** 5;

/**
 * `viewFactor` is a factor that the specification takes at the eye's angle alone, and which is left out of reciprocity.
 * `albedo` gives the least and the most of red that the case scatters, from the cosine of `wo`.
 */
const CASES = [
  { lobes: ['lambert'], surface: { albedo: [0.8, 0.5, 0.2], roughness: 0.5 }, albedo: () => [0.8, 0.8] },
  {
    lobes: ['diffuse'],
    surface: { albedo: WHITE, metallic: 0.25, roughness: 0.5 },
    albedo: (cosine) => [0.72 * (1 - largestSchlickWeight(cosine)), 0.72],
  },
  { lobes: ['specular'], surface: whiteMetal(1), albedo: (cosine) => [roughestAlbedo(cosine), roughestAlbedo(cosine)] },
  { lobes: ['specular'], surface: whiteMetal(0.65), albedo: (cosine) => [roughestAlbedo(cosine), 1] },
  { lobes: ['specular'], surface: whiteMetal(0.4), albedo: (cosine) => [roughestAlbedo(cosine), 1] },
  {
    lobes: ['specular'],
    surface: { albedo: WHITE, specular: [0.5, 0.2, 0.1], roughness: 0 },
    // A mirror's lobe is far narrower than a bin, so only its samples can measure it. It reflects Fresnel's share.
    narrow: true,
    albedo: (cosine) => Array(2).fill(0.5 + 0.5 * (1 - cosine) ** 5),
  },
  {
    lobes: ['diffuse', 'specular'],
    surface: { albedo: [0.5, 0.9, 0.2], metallic: 0.5, roughness: 0.5 },
    // Its red has a diffuse colour of 0.24 and an f0 of 0.27.
    albedo: (cosine) => [
      0.24 * (1 - largestSchlickWeight(cosine)) + 0.27 * roughestAlbedo(cosine),
      0.24 + 0.27 + 0.73 * largestSchlickWeight(cosine),
    ],
  },
  {
    lobes: ['specular'],
    surface: { ...whiteMetal(0.45), anisotropy: 0.7, anisotropyRotation: 0.6 },
    albedo: (cosine) => [roughestAlbedo(cosine), 1],
  },
  // These two hold the table of sheen's albedo to the lobe.
  ...[0.5, 0.95].map((sheenRoughness) => ({
    lobes: ['sheen'],
    surface: { albedo: WHITE, roughness: 0.5, sheenColor: WHITE, sheenRoughness },
    albedo: (cosine) => [0.99, 1].map((share) => share * sheenAlbedo(cosine, sheenRoughness)),
  })),
  {
    lobes: ['clearcoat'],
    surface: { albedo: WHITE, roughness: 0.5, clearcoat: 1, clearcoatRoughness: 1 },
    viewFactor: coatFresnel,
    albedo: (cosine) => Array(2).fill(coatFresnel(cosine) * roughestAlbedo(cosine)),
  },
  {
    lobes: ['transmission'],
    surface: { albedo: WHITE, roughness: 1, transmission: 1, specularFactor: 0 },
    farSide: true,
    // At α = 1 the lobe is 1 / (π(1 + μ)(1 + |n·l|)).
    albedo: (cosine) => Array(2).fill((2 - 2 * Math.LN2) / (1 + cosine)),
  },
  {
    lobes: ['diffuseTransmission'],
    surface: {
      albedo: WHITE,
      roughness: 0.5,
      diffuseTransmission: 0.5,
      diffuseTransmissionColor: [0.8, 1, 1],
      specularFactor: 0,
    },
    farSide: true,
    albedo: () => [0.4, 0.4],
  },
  {
    lobes: LOBE_NAMES.slice(1),
    surface: {
      ...{
        albedo: WHITE,
        metallic: 0.2,
        roughness: 0.55,
        anisotropy: 0.5,
        transmission: 0.4,
        diffuseTransmission: 0.4,
      },
      ...{ sheenColor: [0.5, 0.5, 0.5], sheenRoughness: 0.6, clearcoat: 1, clearcoatRoughness: 0.5 },
    },
    reciprocal: false,
    albedo: () => [0.6, 1],
  },
];

const VIEWS = [direction(1, 0), direction(0.7, 1), direction(0.25, -2.2)];

/** A normal map can tilt a normal away from the eye. The pdf then has a step, which this puts on the edge of a bin. */
const VIEW_FROM_BELOW = direction(-Math.sin(Math.PI / POLAR_BINS), 0.5);

export function describeLobes(form) {
  test('every lobe has a case of its own', () => {
    const tested = CASES.filter(({ lobes }) => lobes.length === 1).map(({ lobes }) => lobes[0]);
    expect(new Set(tested)).toEqual(new Set(LOBE_NAMES));
  });

  describe.each(CASES)('$lobes at roughness $surface.roughness', (item) => {
    const { lobes, surface, narrow, albedo, farSide, viewFactor = () => 1, reciprocal = true } = item;

    if (!narrow) {
      test('its samples follow its pdf', () => {
        for (const wo of surface.roughness > 0.6 ? [...VIEWS, VIEW_FROM_BELOW] : VIEWS) {
          expect(chiSquareScore(form, item, wo), `from ${wo}`).toBeLessThan(CRITICAL_Z);
        }
      });
    }

    const between = (eye, [x, y, z]) =>
      [...form.evaluate(lobes, surface, eye, [x, y, farSide ? -z : z]).slice(0, 3)].map(
        (value) => value / viewFactor(eye[2]),
      );

    if (reciprocal)
      test('it is reciprocal', () => {
        const others = Array.from({ length: 50 }, (_, i) =>
          direction(1 - RANDOMS[2 * i], 2 * Math.PI * RANDOMS[2 * i + 1]),
        );
        for (const wo of VIEWS) {
          for (const wi of [...others, [-wo[0], -wo[1], wo[2]]]) {
            expectClose(between(wo, wi), between(wi, wo), 1e-5);
          }
        }
      });

    test('it scatters no more and no less than it should', () => {
      for (const wo of VIEWS) {
        const { mean, error } = sampledAlbedo(form, item, wo);
        const margin = 4 * error + 5e-4;
        const [least, most] = albedo(wo[2]);
        expect(mean).toBeGreaterThan(least - margin);
        expect(mean).toBeLessThan(most + margin);
        // A sampler that never reached part of the lobe would pass every other check.
        if (!narrow) expect(Math.abs(mean - integratedAlbedo(form, item, wo))).toBeLessThan(margin);
      }
    });
  });

  test('the harness rejects a sampler that is 5% too smooth', () => {
    const biased = { ...form, sample: (lobes, _, wo, randoms) => form.sample(lobes, whiteMetal(0.475), wo, randoms) };
    expect(chiSquareScore(biased, { lobes: ['specular'], surface: whiteMetal(0.5) }, VIEWS[1])).toBeGreaterThan(
      CRITICAL_Z,
    );
  });
}
