// The whole lighting model at one point. The kernels and the shaders are tested against this file.

import { add, dot, multiply, normalize, perChannel, type ReadonlyVec, scale, type Vec3 } from './algebra/vec3';
import { ambient, blinnPhong, halfLambert, lambert, phong, shininessFromRoughness } from './brdf/classic';
import { type DfgTable, integrateDfg, sampleDfg } from './brdf/dfg';
import { gltfBRDF, gltfEnvironment } from './brdf/gltf';
import { brdf1UnityPBS, brdf1UnityPBSIndirect } from './brdf/standard';
import { environmentBRDF, environmentFresnelTerm, initializeBRDFData, lightingPhysicallyBased } from './brdf/urp';
import { diffuseAndSpecular, type Reflectance } from './brdf/workflow';
import { BLINN_PER_PHONG_EXPONENT } from './constants';
import { checkNumber, checkObject, checkVector, unknownChoice } from './data/check';
import { SHADING_MODELS, type ShadingModel } from './data/material-table';
import { incidentLight } from './light/incident';
import { type Light, resolveLight } from './light/light';

/** A point on a surface, in world space. `normal` and `view` (towards the eye) need not be of unit length. */
export interface SurfacePoint extends Reflectance {
  position: ReadonlyVec;
  normal: ReadonlyVec;
  view: ReadonlyVec;
  /** Perceptual roughness. */
  roughness: number;
}

const WITHOUT_ROUGHNESS: readonly ShadingModel[] = ['lambert', 'half-lambert', 'unlit'];

/** A whole point passes in one test. Only one that lacks something pays for finding out what. */
function checkSurface(model: ShadingModel, surface: SurfacePoint): void {
  if (surface?.albedo?.length && surface.normal?.length && surface.view?.length && surface.roughness >= 0) return;
  checkObject('surface', surface);
  for (const field of ['albedo', 'normal', 'view'] as const) checkVector(`surface.${field}`, surface[field], 3);
  if (!WITHOUT_ROUGHNESS.includes(model)) checkNumber('surface.roughness', surface.roughness, 0, 1);
}

/** The radiance that a surface sends to the eye when lit from `lightDir` by Unity's C, irradiance over π. */
export function reflectLight(
  model: ShadingModel,
  surface: SurfacePoint,
  lightDir: ReadonlyVec,
  lightColor: ReadonlyVec,
): Vec3 {
  checkSurface(model, surface);
  const normal = normalize(surface.normal);
  const view = normalize(surface.view);
  const smoothness = 1 - surface.roughness;
  const colors = diffuseAndSpecular(surface);
  const exponent = shininessFromRoughness(surface.roughness);
  switch (model) {
    case 'gltf': {
      const irradiance = scale(lightColor, Math.PI * Math.max(0, dot(normal, lightDir)));
      return multiply(gltfBRDF(surface, normal, lightDir, view), irradiance);
    }
    case 'urp':
      return lightingPhysicallyBased(
        initializeBRDFData({ ...surface, smoothness }),
        lightColor,
        lightDir,
        1,
        normal,
        view,
      );
    case 'standard':
      return brdf1UnityPBS(colors, smoothness, normal, view, lightDir, lightColor);
    case 'blinn-phong':
      return add(
        lambert(lightColor, colors.diffColor, normal, lightDir),
        blinnPhong(lightColor, colors.specColor, normal, lightDir, view, exponent),
      );
    case 'phong':
      return add(
        lambert(lightColor, colors.diffColor, normal, lightDir),
        phong(lightColor, colors.specColor, normal, lightDir, view, exponent / BLINN_PER_PHONG_EXPONENT),
      );
    case 'lambert':
      return lambert(lightColor, surface.albedo, normal, lightDir);
    case 'half-lambert':
      return halfLambert(lightColor, surface.albedo, normal, lightDir);
    case 'unlit':
      return [0, 0, 0];
    default:
      throw unknownChoice('model', model, SHADING_MODELS);
  }
}

/** The radiance from one light. `visibility` is 0 in full shadow and 1 outside it. */
export function shadeLight(model: ShadingModel, surface: SurfacePoint, light: Light, visibility = 1): Vec3 {
  const resolved = resolveLight(light);
  if (!surface?.position?.length) checkVector('surface.position', checkObject('surface', surface).position, 3);
  const { lightDir, attenuation } = incidentLight(resolved, surface.position);
  const shadow = 1 - resolved.shadowStrength * (1 - visibility);
  const lightColor = scale(resolved.color, (resolved.intensity * attenuation * shadow) / Math.PI);
  return reflectLight(model, surface, lightDir, lightColor);
}

/**
 * The radiance that does not come from lights: reflected ambient light, or an unlit surface's own colour.
 * Under a uniform sky, both indirect terms are its radiance. Without a table, `gltf` integrates its lobe.
 */
export function shadeIndirect(
  model: ShadingModel,
  surface: SurfacePoint,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec = indirectDiffuse,
  dfgTable?: DfgTable,
): Vec3 {
  checkSurface(model, surface);
  const normal = normalize(surface.normal);
  const view = normalize(surface.view);
  const smoothness = 1 - surface.roughness;
  const colors = diffuseAndSpecular(surface);
  switch (model) {
    case 'gltf': {
      const NoV = Math.min(Math.abs(dot(normal, view)), 1);
      const dfg = dfgTable ? sampleDfg(dfgTable, NoV, surface.roughness) : integrateDfg(NoV, surface.roughness);
      return gltfEnvironment(surface, dfg, indirectDiffuse, indirectSpecular);
    }
    case 'urp': {
      const data = initializeBRDFData({ ...surface, smoothness });
      return environmentBRDF(data, indirectDiffuse, indirectSpecular, environmentFresnelTerm(normal, view));
    }
    case 'standard':
      return brdf1UnityPBSIndirect(colors, smoothness, normal, view, indirectDiffuse, indirectSpecular);
    case 'blinn-phong':
    case 'phong':
      return add(ambient(colors.diffColor, indirectDiffuse), ambient(colors.specColor, indirectSpecular));
    case 'lambert':
    case 'half-lambert':
      return ambient(surface.albedo, indirectDiffuse);
    case 'unlit':
      return perChannel((c) => surface.albedo[c]);
    default:
      throw unknownChoice('model', model, SHADING_MODELS);
  }
}
