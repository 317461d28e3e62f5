// Inputs for property tests, already rounded to 32 bits. They are spread evenly, with the ends of each range common.

import { addScaled, dot, length, mirrorDirection, normalize, scale, subtract } from '@lambent/math';
import fc from 'fast-check';

const round = (vector) => vector.map(Math.fround);

export const between = (min, max) =>
  fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .noBias(fc.integer({ min: 0, max: 2 ** 24 }))
        .map((i) => Math.fround(min + ((max - min) * i) / 2 ** 24)),
    },
    { weight: 1, arbitrary: fc.constantFrom(Math.fround(min), Math.fround(max)) },
  );
export const triple = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));
export const unit = between(0, 1);
export const color = triple(0, 1);
export const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
export const floats = (count, min, max) =>
  fc.array(between(min, max), { minLength: count, maxLength: count }).map((values) => new Float32Array(values));

export const direction = fc.oneof(
  {
    weight: 8,
    arbitrary: triple(-1, 1)
      .filter((v) => length(v) > 0.1)
      .map((v) => round(normalize(v))),
  },
  { weight: 1, arbitrary: fc.constantFrom([1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]) },
);

export const rotation = fc
  .tuple(triple(-1, 1), between(0.01, 1))
  .map(([xyz, w]) => [...xyz, w].map((value) => value / Math.hypot(...xyz, w)));

export const surface = fc.record({
  position: triple(-3, 3),
  normal: direction,
  view: direction,
  albedo: color,
  metallic: unit,
  specular: color,
  roughness: fc.oneof(unit, between(0, 0.2)),
});

export const cookie = (faces, kinds = [1]) =>
  fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }), fc.constantFrom(...kinds))
    .chain(([width, height, channels]) =>
      floats(width * height * faces * channels, 0.05, 1).map((data) => ({ width, height, faces, channels, data })),
    );

export const table = fc.record({
  data: fc.integer({ min: 2, max: 9 }).chain((size) => floats(size, 0.05, 2)),
  inverseSquare: fc.boolean(),
});

/** It spans the whole sphere and closes round its axis, so it has no edges. */
const profile = floats(12, 0.2, 3).map((values) => {
  const data = Float32Array.of(
    ...Array(4).fill(values[0]),
    ...values.slice(1, 4),
    values[1],
    ...Array(4).fill(values[4]),
  );
  return { width: 4, height: 3, firstAngle: 0, lastAngle: Math.PI, data };
});

export const light = (type) =>
  fc
    .record({
      color,
      intensity: between(0, 50),
      position: triple(-4, 4),
      direction,
      range: optional(between(0.5, 12)),
      falloff: fc.oneof(fc.constantFrom('gltf', 'urp'), fc.constant('builtin'), table),
      innerShare: unit,
      outerConeAngle: between(0.02, 1.57),
      cookie: optional(cookie(type === 'point' ? 6 : 1, [1, 3])),
      profile: type === 'directional' ? fc.constant(undefined) : optional(profile),
      cookieSize: between(1, 10),
      shadowStrength: unit,
    })
    .map(({ innerShare, ...rest }) => ({
      type,
      ...rest,
      innerConeAngle: Math.fround(innerShare * rest.outerConeAngle),
    }));

export const areaLight = fc.record({
  type: fc.constantFrom('rect', 'disk'),
  color,
  intensity: between(0, 5),
  position: triple(-4, 4),
  direction,
  size: fc.tuple(between(0.1, 6), between(0.1, 6)),
  range: optional(between(2, 12)),
  shadowStrength: unit,
});

const pointLike = fc.oneof(light('directional'), light('point'), light('spot'));
const softLight = fc
  .tuple(pointLike, between(0.01, 0.5))
  .map(([source, sourceRadius]) => ({ ...source, sourceRadius }));

export const anyLight = fc.oneof(
  { weight: 3, arbitrary: pointLike },
  { weight: 1, arbitrary: softLight },
  { weight: 1, arbitrary: areaLight },
);

/** A point and a light that is aimed close to it, from its lit side, with the eye at or beside the highlight's peak. */
export const highlight = (type) =>
  fc
    .tuple(surface, light(type), direction, between(0.3, 3), direction, fc.constantFrom(0, 1e-4, 1e-3, 4e-3, 0.02, 0.2))
    .map(([point, source, tilt, distance, drift, miss]) => {
      const toLight = normalize(addScaled(point.normal, tilt, 0.97));
      const position = round(addScaled(point.position, toLight, distance));
      const towards = type === 'directional' ? toLight : normalize(subtract(position, point.position));
      const aim =
        type === 'spot' ? addScaled(scale(towards, -1), drift, source.outerConeAngle / 2) : scale(towards, -1);
      const view = round(normalize(addScaled(mirrorDirection(towards, point.normal), drift, miss)));
      return [
        { ...point, view },
        { ...source, position, direction: round(aim) },
      ];
    });

const off = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

/** The properties that switch each layer on, with those that shape it. */
export const LAYER_VALUES = {
  specular: fc.record({ ior: between(1, 2.5), specularFactor: unit, specularColor: triple(0, 3) }),
  iridescence: fc.record({
    iridescence: between(0.01, 1),
    iridescenceIor: between(1.05, 2.2),
    iridescenceThicknessMaximum: between(0, 900),
  }),
  anisotropy: fc.record({ anisotropy: between(0.01, 1), anisotropyRotation: between(-7, 7) }),
  clearcoat: fc.record({ clearcoat: between(0.01, 1), clearcoatRoughness: between(0.1, 1) }),
  sheen: fc.record({ sheenColor: triple(0.01, 1), sheenRoughness: unit }),
  transmission: fc.record({ transmission: between(0.01, 1) }),
  volume: fc.record({
    transmission: between(0.01, 1),
    thickness: between(0.01, 2),
    attenuationColor: color,
    attenuationDistance: between(0.2, 3),
  }),
  diffuseTransmission: fc.record({ diffuseTransmission: between(0.01, 1), diffuseTransmissionColor: color }),
};

/** Each layer alone, and any mix of them, by name. */
export const LAYER_CASES = Object.entries({
  ...LAYER_VALUES,
  mixed: fc
    .tuple(...Object.values(LAYER_VALUES).map(off))
    .map((layers) => Object.assign({ clearcoat: 0.5, clearcoatRoughness: 0.5 }, ...layers)),
});

/** A point in the metallic workflow with some layers. Its tangent is across its normal, and its coat leans a little. */
export const layeredSurface = (layers) =>
  fc
    .tuple(surface, layers, direction, direction)
    .filter(([{ normal }, , tangent]) => Math.abs(dot(normal, tangent)) < 0.9)
    .map(([{ specular, ...point }, values, tangent, lean]) => ({
      ...point,
      ...values,
      tangent,
      clearcoatNormal: round(normalize(addScaled(point.normal, lean, 0.3))),
    }));
