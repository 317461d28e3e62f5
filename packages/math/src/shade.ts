// The whole lighting model at one point. The kernels and the shaders are tested against this file.

import {
  add,
  addScaled,
  copy,
  dot,
  type Filled,
  multiply,
  newVec3,
  normalize,
  type ReadonlyVec,
  scale,
  type Vec2,
  type Vec3,
  type WritableVec,
} from './algebra/vec3';
import { ambient, blinnPhong, halfLambert, lambert, phong, shininessFromRoughness } from './brdf/classic';
import { type DfgTable, integrateDfg, sampleDfg } from './brdf/dfg';
import { gltfBRDF } from './brdf/gltf';
import { brdf1UnityPBS, brdf1UnityPBSIndirect } from './brdf/standard';
import {
  type BRDFData,
  environmentBRDF,
  environmentFresnelTerm,
  initializeBRDFData,
  lightingPhysicallyBased,
  newBRDFData,
} from './brdf/urp';
import { widenHighlight } from './brdf/widening';
import { diffuseAndSpecular, newDiffuseAndSpecular, type Reflectance } from './brdf/workflow';
import { type LayerLight, reflectEnvironment } from './bsdf/environment';
import { type BsdfSurface, prepareBsdf } from './bsdf/surface';
import { BLINN_PER_PHONG_EXPONENT, MIN_PROJECTION } from './constants';
import { checkChoice, checkNumber, checkObject, checkVector } from './data/check';
import { SHADING_MODELS, type ShadingModel } from './data/material-table';
import { highlightsOf } from './highlights';
import { sourceSine } from './light/area';
import { type IncidentLight, incidentLight } from './light/incident';
import { isAreaLight, type Light, newResolvedLight, resolveLightInto } from './light/light';
import { formFactor, lobeFormFactor } from './light/ltc';

/** A point on a surface, in world space, with its material. Only the `gltf` model reads its layers. */
export interface SurfacePoint extends BsdfSurface, LayerLight {
  position: ReadonlyVec;
  /** It need not be of unit length. */
  normal: ReadonlyVec;
  /** The direction towards the eye. It need not be of unit length. */
  view: ReadonlyVec;
}

const WITHOUT_ROUGHNESS: readonly ShadingModel[] = ['lambert', 'half-lambert', 'unlit'];
const WHITE: Readonly<Vec3> = [1, 1, 1];
const BLACK: Readonly<Vec3> = [0, 0, 0];

// Intermediate values stay here in 64 bits, whatever kind of array `out` is.
const normal: Vec3 = [NaN, NaN, NaN];
const view: Vec3 = [NaN, NaN, NaN];
const diffuse: Vec3 = [NaN, NaN, NaN];
const specular: Vec3 = [NaN, NaN, NaN];
const brdf: Vec3 = [NaN, NaN, NaN];
const dfg: Vec2 = [NaN, NaN];
const colors = /* @__PURE__ */ newDiffuseAndSpecular();
const urpSurface: Reflectance & { smoothness: number } = {
  albedo: BLACK,
  metallic: 0,
  specular: undefined,
  smoothness: 0,
};
const urpData = /* @__PURE__ */ newBRDFData();
const resolved = /* @__PURE__ */ newResolvedLight();
const incident: IncidentLight = { lightDir: [NaN, NaN, NaN], attenuation: 0 };
const incidentColor: Vec3 = [NaN, NaN, NaN];

/** Finds which field a point lacks. */
function checkSurface(model: ShadingModel, surface: SurfacePoint): void {
  checkObject('surface', surface);
  checkVector('surface.albedo', surface.albedo, 3);
  checkVector('surface.normal', surface.normal, 3);
  checkVector('surface.view', surface.view, 3);
  if (!WITHOUT_ROUGHNESS.includes(model)) checkNumber('surface.roughness', surface.roughness, 0, 1);
}

/** Sets `normal` and `view` to the point's unit directions. A point that has every field passes in one test. */
function loadDirections(model: ShadingModel, surface: SurfacePoint): void {
  if (!(surface?.albedo?.length && surface.normal?.length && surface.view?.length && surface.roughness >= 0)) {
    checkSurface(model, surface);
  }
  normalize(surface.normal, normal);
  normalize(surface.view, view);
}

function brdfDataOf(surface: SurfacePoint): BRDFData {
  urpSurface.albedo = surface.albedo;
  urpSurface.metallic = surface.metallic ?? 0;
  urpSurface.specular = surface.specular;
  urpSurface.smoothness = 1 - surface.roughness;
  return initializeBRDFData(urpSurface, urpData);
}

/** How a model reflects light, at a point whose unit directions are in `normal` and `view`. */
interface Model {
  direct(surface: SurfacePoint, lightDir: ReadonlyVec, lightColor: ReadonlyVec, out: WritableVec): void;
  indirect(
    surface: SurfacePoint,
    indirectDiffuse: ReadonlyVec,
    indirectSpecular: ReadonlyVec,
    out: WritableVec,
    table?: DfgTable,
  ): void;
}

const ambientOnAlbedo: Model['indirect'] = (surface, indirectDiffuse, _, out) =>
  ambient(surface.albedo, indirectDiffuse, out);

const ambientOnBothColors: Model['indirect'] = (surface, indirectDiffuse, indirectSpecular, out) => {
  const { diffColor, specColor } = diffuseAndSpecular(surface, colors);
  add(ambient(diffColor, indirectDiffuse, diffuse), ambient(specColor, indirectSpecular, specular), out);
};

const MODELS: Record<ShadingModel, Model> = {
  gltf: {
    direct(surface, lightDir, lightColor, out) {
      gltfBRDF(surface, normal, lightDir, view, brdf);
      const projection = Math.PI * Math.max(Math.abs(dot(normal, lightDir)), MIN_PROJECTION);
      for (let c = 0; c < 3; c++) out[c] = brdf[c] * (lightColor[c] * projection);
    },
    indirect(surface, indirectDiffuse, indirectSpecular, out, table) {
      const NoV = Math.min(Math.abs(dot(normal, view)), 1);
      if (table) sampleDfg(table, NoV, surface.roughness, dfg);
      else integrateDfg(NoV, surface.roughness, undefined, dfg);
      reflectEnvironment(prepareBsdf(surface, normal, view), dfg, indirectDiffuse, indirectSpecular, surface, out);
    },
  },
  urp: {
    direct(surface, lightDir, lightColor, out) {
      lightingPhysicallyBased(brdfDataOf(surface), lightColor, lightDir, 1, normal, view, out);
    },
    indirect(surface, indirectDiffuse, indirectSpecular, out) {
      environmentBRDF(
        brdfDataOf(surface),
        indirectDiffuse,
        indirectSpecular,
        environmentFresnelTerm(normal, view),
        out,
      );
    },
  },
  standard: {
    direct(surface, lightDir, lightColor, out) {
      brdf1UnityPBS(
        diffuseAndSpecular(surface, colors),
        1 - surface.roughness,
        normal,
        view,
        lightDir,
        lightColor,
        out,
      );
    },
    indirect(surface, indirectDiffuse, indirectSpecular, out) {
      diffuseAndSpecular(surface, colors);
      brdf1UnityPBSIndirect(colors, 1 - surface.roughness, normal, view, indirectDiffuse, indirectSpecular, out);
    },
  },
  'blinn-phong': {
    direct(surface, lightDir, lightColor, out) {
      const { diffColor, specColor } = diffuseAndSpecular(surface, colors);
      blinnPhong(lightColor, specColor, normal, lightDir, view, shininessFromRoughness(surface.roughness), specular);
      add(lambert(lightColor, diffColor, normal, lightDir, diffuse), specular, out);
    },
    indirect: ambientOnBothColors,
  },
  phong: {
    direct(surface, lightDir, lightColor, out) {
      const { diffColor, specColor } = diffuseAndSpecular(surface, colors);
      const exponent = shininessFromRoughness(surface.roughness) / BLINN_PER_PHONG_EXPONENT;
      phong(lightColor, specColor, normal, lightDir, view, exponent, specular);
      add(lambert(lightColor, diffColor, normal, lightDir, diffuse), specular, out);
    },
    indirect: ambientOnBothColors,
  },
  lambert: {
    direct: (surface, lightDir, lightColor, out) => lambert(lightColor, surface.albedo, normal, lightDir, out),
    indirect: ambientOnAlbedo,
  },
  'half-lambert': {
    direct: (surface, lightDir, lightColor, out) =>
      halfLambert(lightColor, surface.albedo, normal, lightDir, undefined, undefined, out),
    indirect: ambientOnAlbedo,
  },
  unlit: {
    direct: (_surface, _lightDir, _lightColor, out) => copy(BLACK, out),
    indirect: (surface, _diffuse, _specular, out) => copy(surface.albedo, out),
  },
};

/**
 * The radiance that a surface sends to the eye when it is lit from the unit direction `lightDir`. `lightColor` is
 * Unity's C: the irradiance facing the light, over π.
 *
 * @example
 * const surface = { position: [0, 0, 0], normal: [0, 1, 0], view: [0, 1, 0], albedo: [1, 0.5, 0], roughness: 1 };
 * reflectLight('lambert', surface, [0.6, 0.8, 0], [1, 1, 1]); // [0.8, 0.4, 0]
 */
export function reflectLight<Out extends WritableVec = Vec3>(
  model: ShadingModel,
  surface: SurfacePoint,
  lightDir: ReadonlyVec,
  lightColor: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  loadDirections(model, surface);
  MODELS[checkChoice('model', model, SHADING_MODELS)].direct(surface, lightDir, lightColor, out);
  return out;
}

/**
 * The radiance that a surface sends to the eye from one light, in cd/m² for a light in lux, candela or nits.
 * `visibility` is 0 in full shadow and 1 outside it.
 *
 * @example
 * const surface = { position: [0, 0, 0], normal: [0, 1, 0], view: [0, 1, 0], albedo: [1, 0.5, 0], roughness: 0.5 };
 * const lamp: Light = { type: 'point', position: [0, 2, 0], intensity: 4 * Math.PI };
 * shadeLight('lambert', surface, lamp); // [1, 0.5, 0]
 * const radiance = new Float32Array(3);
 * shadeLight('lambert', surface, lamp, 0.5, radiance); // [0.5, 0.25, 0]
 */
export function shadeLight<Out extends WritableVec = Vec3>(
  model: ShadingModel,
  surface: SurfacePoint,
  light: Light,
  visibility = 1,
  out?: Out,
): Filled<Out> {
  const { color, intensity, shadowStrength } = resolveLightInto(light, undefined, resolved);
  if (!surface?.position?.length) checkVector('surface.position', checkObject('surface', surface).position, 3);
  const shadow = 1 - shadowStrength * (1 - visibility);
  if (isAreaLight(resolved)) return reflectAreaLight(model, surface, scale(color, intensity * shadow), out);
  const { lightDir, attenuation, tint = WHITE } = incidentLight(resolved, surface.position, incident);
  for (let c = 0; c < 3; c++) incidentColor[c] = color[c] * tint[c] * ((intensity * attenuation * shadow) / Math.PI);
  if (resolved.sourceRadius > 0) return copy(reflectSoftLight(model, surface), out);
  return reflectLight(model, surface, lightDir, incidentColor, out);
}

/** `resolved` is to each lobe as an environment that fills a share of it. Nothing of it is seen through glass. */
function reflectAreaLight<Out extends WritableVec>(
  model: ShadingModel,
  surface: SurfacePoint,
  radiance: Vec3,
  out?: Out,
): Filled<Out> {
  if (model === 'unlit') return copy(BLACK, out);
  loadDirections(model, surface);
  const { position, roughness = 1, clearcoatNormal = normal, clearcoatRoughness = 0 } = surface;
  const matte = (side: number): Vec3 => scale(radiance, formFactor(resolved, position, scale(normal, side)));
  const glossy = (axis: ReadonlyVec, rough: number): Vec3 =>
    scale(radiance, lobeFormFactor(resolved, position, axis, view, rough));
  const layers: LayerLight = {
    indirectClearcoat: surface.clearcoat ? glossy(normalize(clearcoatNormal), clearcoatRoughness) : BLACK,
    indirectSheen: undefined,
    indirectTransmission: BLACK,
    indirectDiffuseTransmission: surface.diffuseTransmission ? matte(-1) : BLACK,
  };
  return shadeIndirect(model, { ...surface, ...layers }, matte(1), glossy(normal, roughness), undefined, out);
}

/** The light of `resolved`, with each of its highlights as a point's swapped for the wider one. */
function reflectSoftLight(model: ShadingModel, surface: SurfacePoint): Vec3 {
  const { lightDir } = incident;
  const sum = reflectLight(model, surface, lightDir, incidentColor);
  const [sine, moved] = [sourceSine(resolved, surface.position), newVec3()];
  for (const { axis, alpha, shade } of highlightsOf(model, surface, normal, view)) {
    const share = widenHighlight(axis, view, lightDir, alpha, sine, moved);
    add(sum, multiply(addScaled(scale(shade(moved), share), shade(lightDir), -1), incidentColor), sum);
  }
  return sum.map((value) => Math.max(value, 0)) as Vec3;
}

/**
 * The radiance that does not come from lights: reflected ambient light, or an unlit surface's own colour.
 * `indirectDiffuse` is irradiance over π, and `indirectSpecular` is radiance along the mirror direction; under a uniform
 * sky, both are its radiance. Without a table, `gltf` integrates its lobe, which is slow.
 *
 * @example
 * const surface = { position: [0, 0, 0], normal: [0, 1, 0], view: [0, 1, 1], albedo: [1, 1, 1], roughness: 0.5 };
 * shadeIndirect('gltf', surface, [0.2, 0.3, 0.4]); // [0.2, 0.3, 0.4]
 */
export function shadeIndirect<Out extends WritableVec = Vec3>(
  model: ShadingModel,
  surface: SurfacePoint,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec = indirectDiffuse,
  dfgTable?: DfgTable,
  out: Out = newVec3(),
): Filled<Out> {
  loadDirections(model, surface);
  MODELS[checkChoice('model', model, SHADING_MODELS)].indirect(
    surface,
    indirectDiffuse,
    indirectSpecular,
    out,
    dfgTable,
  );
  return out;
}
