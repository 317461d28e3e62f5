import * as math from '@lambent/math';
import { test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { golden } from '../../../tests/support/golden';

const direct = (i) =>
  math.lightingPhysicallyBased(
    math.initializeBRDFData(i),
    i.lightColor,
    i.lightDir,
    i.attenuation,
    i.normal,
    i.viewDir,
  );

const FUNCTIONS = {
  AngleAttenuation: (i) =>
    math.angleAttenuation(
      math.scale(i.spotForward, -1),
      i.lightDir,
      math.getSpotAngleAttenuation(i.outerAngleDeg, i.innerAngleDeg ?? undefined),
    ),
  BRDF1_Unity_PBS: (i) => math.brdf1UnityPBS(i, i.smoothness, i.normal, i.viewDir, i.lightDir, i.lightColor),
  DiffuseAndSpecularFromMetallic: (i) => math.diffuseAndSpecularFromMetallic(i.albedo, i.metallic),
  DistanceAttenuation: (i) => math.distanceAttenuation(i.distance ** 2, i.range),
  EnergyConservationBetweenDiffuseAndSpecular: (i) =>
    math.energyConservationBetweenDiffuseAndSpecular(i.albedo, i.specColor),
  EnvironmentBRDF: (i) =>
    math.environmentBRDF(
      math.initializeBRDFData(i),
      i.indirectDiffuse,
      i.indirectSpecular,
      math.environmentFresnelTerm(i.normal, i.viewDir),
    ),
  InitializeBRDFData: math.initializeBRDFData,
  LightingPhysicallyBased_metallic: direct,
  LightingPhysicallyBased_specular: direct,
  Shade4PointLights: (i) => math.shade4PointLights(i.lights, i.position, i.normal),
  ShadeSH9: (i) => math.shadeSH9(i, i.normal),
};

test.each(Object.keys(FUNCTIONS))("%s equals Unity's in all 100 cases", (name) => {
  for (const [index, { in: input, out64 }] of golden(name).entries()) {
    const actual = FUNCTIONS[name](input);
    const fields = typeof out64 === 'object' && !Array.isArray(out64) ? Object.keys(out64) : undefined;
    const pick = (value) => fields?.map((field) => value[field]) ?? value;
    expectClose(pick(actual), pick(out64), 1e-9, 1e-12, `case ${index}`);
  }
});
