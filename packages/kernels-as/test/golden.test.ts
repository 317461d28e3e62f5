// Unity's cases through the kernels, at the 32-bit tolerance that each file states.

import { loadKernels, shadeBatch, shadeVertexBatch } from '@lambent/kernels-as';
import { defaultInnerConeAngle, maxComponent, radians, scale } from '@lambent/math';
import { test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { golden } from '../../../tests/support/golden';
import { surfaceBatch } from './support/planar';

const kernels = await loadKernels();
const WHITE = [1, 1, 1];
const UP = [0, 1, 0];

function shade(model, i, lights, visibility) {
  const point = {
    position: [0, 0, 0],
    normal: UP,
    view: i.viewDir ?? UP,
    albedo: WHITE,
    roughness: 1 - (i.smoothness ?? 0),
    ...i,
  };
  return shadeBatch(kernels, { model, surfaces: surfaceBatch([point]), lights, visibility });
}

const sun = (i) => ({
  type: 'directional',
  direction: scale(i.lightDir, -1),
  color: i.lightColor,
  intensity: Math.PI * (i.attenuation ?? 1),
});
const highlightTolerance = (i) => (i.smoothness > 0.7 ? 2e-2 : 1e-3);
const urp = [(i) => shade('urp', i, [sun(i)]), highlightTolerance];
const vertex = (i, rest) =>
  shadeVertexBatch(kernels, {
    position: new Float32Array(i.position ?? 3),
    normal: new Float32Array(i.normal),
    ...rest,
  });

/** Blinn-Phong returns ambient light times the diffuse and the specular colour, which shows each alone. */
function workflow(i) {
  const colorOf = (diffuse) =>
    shade(
      'blinn-phong',
      {
        ...i,
        specular: i.specColor,
        indirectDiffuse: scale(WHITE, diffuse),
        indirectSpecular: scale(WHITE, 1 - diffuse),
      },
      [],
    );
  return { diffColor: colorOf(1), specColor: colorOf(0) };
}

const CASES = {
  LightingPhysicallyBased_metallic: urp,
  LightingPhysicallyBased_specular: urp,
  BRDF1_Unity_PBS: [
    (i) =>
      shade(
        'standard',
        { ...i, albedo: scale(i.diffColor, 1 / (1 - maxComponent(i.specColor))), specular: i.specColor },
        [sun(i)],
      ),
    highlightTolerance,
  ],
  EnvironmentBRDF: [(i) => shade('urp', i, []), () => 1e-5],
  DiffuseAndSpecularFromMetallic: [workflow, () => 1e-5],
  EnergyConservationBetweenDiffuseAndSpecular: [workflow, () => 1e-5],
  DistanceAttenuation: [
    // At a distance of 0 there is no direction to the light. A micrometre is just as far inside Unity's floor.
    (i) =>
      shade('lambert', {}, [
        { type: 'point', position: [0, i.distance || 1e-6, 0], range: i.range, falloff: 'urp', intensity: Math.PI },
      ])[0],
    () => 1e-5,
  ],
  AngleAttenuation: [
    (i) => {
      const outerConeAngle = radians(i.outerAngleDeg / 2);
      const innerConeAngle =
        i.innerAngleDeg === null ? defaultInnerConeAngle(outerConeAngle) : radians(i.innerAngleDeg / 2);
      const spot = {
        type: 'spot',
        position: i.lightDir,
        direction: i.spotForward,
        innerConeAngle,
        outerConeAngle,
        intensity: Math.PI,
      };
      return shade('lambert', { normal: i.lightDir }, [spot])[0];
    },
    () => 2e-3,
  ],
  Shade4PointLights: [(i) => vertex(i, { lights: i.lights }), () => 1e-5],
  ShadeSH9: [(i) => vertex(i, { sh: i }), () => 1e-5],
};

test.each(Object.keys(CASES))("%s equals Unity's in all 100 cases", (name) => {
  const [run, tolerance] = CASES[name];
  for (const [index, { in: input, out }] of golden(name).entries()) {
    const pick = (value) => (out.diffColor ? [value.diffColor, out.specColor ? value.specColor : []] : value);
    expectClose(pick(run(input)), pick(out), tolerance(input), 1e-5, `case ${index}`);
  }
});
