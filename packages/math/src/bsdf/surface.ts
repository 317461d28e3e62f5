// A surface as its lobes read it: all that does not depend on the light, worked out once for one view.

import { mix } from '../algebra/scalar';
import {
  copy,
  cross,
  maxComponent,
  newVec2,
  newVec3,
  normalize,
  type ReadonlyVec,
  type Vec2,
  type Vec3,
} from '../algebra/vec3';
import { fresnelIridescence } from '../brdf/iridescence';
import { alphaFromRoughness, fresnelSchlick, reflectanceFromIor } from '../brdf/microfacet';
import { sheenAlbedo } from '../brdf/sheen-table';
import { volumeAttenuation } from '../brdf/volume';
import { kDielectricSpec, type Reflectance } from '../brdf/workflow';
import { DIELECTRIC_F0, FILM_FADE_IN, MIN_ALPHA } from '../constants';
import type { LayerValues } from '../data/layers';
import { MATERIAL_PROPERTIES } from '../data/material-table';
import { type LocalFrame, newFrame, setFrame, toLocal } from './local-frame';

/** The material at one point, as a BSDF reads it. Its directions are in the same space as the normal. */
export interface BsdfSurface extends Reflectance, LayerValues {
  /** Perceptual roughness. */
  roughness: number;
  /** The direction that `anisotropyRotation` is measured from. In the local frame, the default is x. */
  tangent?: ReadonlyVec;
  /** The default is the normal. It need not be of unit length. */
  clearcoatNormal?: ReadonlyVec;
}

/** Schlick's Fresnel term runs from `facing` to `grazing`. A thin film moves both towards its own colour. */
export interface Fresnel {
  facing: Vec3;
  grazing: Vec3;
}

/** Its frame's x is the direction in which highlights stretch. */
export interface Bsdf extends LocalFrame {
  /** The direction to the eye, in that frame. */
  wo: Vec3;
  albedo: Vec3;
  metallic: number;
  /** GGX's α along x and y. */
  alpha: Vec2;
  dielectric: Fresnel;
  metal: Fresnel;
  /** What the dielectric keeps from its base head on. A coloured one keeps back its largest channel of every colour. */
  blockedFacing: Vec3;
  /** The shares of the light under the dielectric that take each way out. */
  diffuse: number;
  transmission: number;
  diffuseTransmission: number;
  diffuseTransmissionColor: Vec3;
  /** What crossing the volume leaves of the light. */
  attenuation: Vec3;
  sheenColor: Vec3;
  sheenRoughness: number;
  /** What white sheen reflects towards `wo`. */
  sheenAlbedo: number;
  /** The share of light that the coat reflects towards `wo`. */
  clearcoat: number;
  clearcoatAlpha: Vec2;
  /** The coat's frame, within the local one, and `wo` in it. */
  clearcoatFrame: LocalFrame;
  clearcoatWo: Vec3;
}

const newBsdf = (): Bsdf => ({
  ...newFrame(),
  wo: newVec3(),
  albedo: newVec3(),
  metallic: NaN,
  alpha: newVec2(),
  dielectric: { facing: newVec3(), grazing: newVec3() },
  metal: { facing: newVec3(), grazing: newVec3() },
  blockedFacing: newVec3(),
  diffuse: NaN,
  transmission: NaN,
  diffuseTransmission: NaN,
  diffuseTransmissionColor: newVec3(),
  attenuation: newVec3(),
  sheenColor: newVec3(),
  sheenRoughness: NaN,
  sheenAlbedo: NaN,
  clearcoat: NaN,
  clearcoatAlpha: newVec2(),
  clearcoatFrame: newFrame(),
  clearcoatWo: newVec3(),
});

const bsdf = /* @__PURE__ */ newBsdf();
const film: Vec3 = [NaN, NaN, NaN];
const direction: Vec3 = [NaN, NaN, NaN];
const WHITE: Readonly<Vec3> = [1, 1, 1];

/** Whether a surface names any layer. Asking this first spares a core surface from reading their numbers. */
export function namesLayers(surface: BsdfSurface): boolean {
  return (
    'ior' in surface ||
    'specularFactor' in surface ||
    'specularColor' in surface ||
    'iridescence' in surface ||
    'anisotropy' in surface ||
    'clearcoat' in surface ||
    'sheenColor' in surface ||
    'transmission' in surface ||
    'diffuseTransmission' in surface
  );
}

function setCore({ albedo, specular, metallic, roughness }: BsdfSurface): void {
  const { dielectric, metal, blockedFacing } = bsdf;
  bsdf.metallic = 0;
  if (!specular && metallic) bsdf.metallic = metallic;
  bsdf.alpha[0] = bsdf.alpha[1] = Math.max(roughness * roughness, MIN_ALPHA);
  copy(specular ?? kDielectricSpec, dielectric.facing);
  copy(albedo, bsdf.albedo);
  const blocked = Math.max(dielectric.facing[0], dielectric.facing[1], dielectric.facing[2]);
  for (let c = 0; c < 3; c++) {
    metal.facing[c] = bsdf.albedo[c];
    dielectric.grazing[c] = metal.grazing[c] = bsdf.attenuation[c] = bsdf.diffuseTransmissionColor[c] = 1;
    blockedFacing[c] = blocked;
    bsdf.sheenColor[c] = 0;
  }
  bsdf.diffuse = 1 - bsdf.metallic;
  bsdf.transmission = bsdf.diffuseTransmission = bsdf.sheenRoughness = bsdf.sheenAlbedo = bsdf.clearcoat = 0;
}

function setDielectric({ specular, ior, specularFactor = 1, specularColor = WHITE }: BsdfSurface): void {
  const { facing, grazing } = bsdf.dielectric;
  if (!specular) facing[0] = facing[1] = facing[2] = reflectanceFromIor(ior ?? MATERIAL_PROPERTIES.ior.default);
  for (let c = 0; c < 3; c++) {
    facing[c] = Math.min(facing[c] * specularColor[c], 1) * specularFactor;
    grazing[c] = specularFactor;
  }
  bsdf.blockedFacing[0] = bsdf.blockedFacing[1] = bsdf.blockedFacing[2] = maxComponent(facing);
}

function mixInFilm({ facing, grazing }: Fresnel, share: number): void {
  for (let c = 0; c < 3; c++) {
    facing[c] = mix(facing[c], film[c], share);
    grazing[c] = mix(grazing[c], film[c], share);
  }
}

function addFilm(surface: BsdfSurface): void {
  const {
    iridescence = 0,
    iridescenceIor: ior = MATERIAL_PROPERTIES.iridescenceIor.default,
    iridescenceThicknessMaximum: thickness = MATERIAL_PROPERTIES.iridescenceThicknessMaximum.default,
  } = surface;
  const share = iridescence * Math.min(thickness / FILM_FADE_IN, 1);
  const NoV = Math.abs(bsdf.wo[2]);
  fresnelIridescence(bsdf.metal.facing, ior, thickness, NoV, film);
  mixInFilm(bsdf.metal, share);
  fresnelIridescence(bsdf.dielectric.facing, ior, thickness, NoV, film);
  mixInFilm(bsdf.dielectric, share);
  for (let c = 0; c < 3; c++) bsdf.blockedFacing[c] = mix(bsdf.blockedFacing[c], film[c], share);
}

function setBase(surface: BsdfSurface): void {
  const { transmission = 0, diffuseTransmission = 0, thickness = 0, attenuationDistance = Infinity } = surface;
  bsdf.transmission = (1 - bsdf.metallic) * transmission;
  bsdf.diffuse = (1 - bsdf.metallic) * (1 - transmission) * (1 - diffuseTransmission);
  bsdf.diffuseTransmission = (1 - bsdf.metallic) * (1 - transmission) * diffuseTransmission;
  copy(surface.diffuseTransmissionColor ?? WHITE, bsdf.diffuseTransmissionColor);
  if (thickness > 0)
    volumeAttenuation(surface.attenuationColor ?? WHITE, attenuationDistance, thickness, bsdf.attenuation);
}

function setClearcoat({ clearcoat = 0, clearcoatRoughness = 0, clearcoatNormal }: BsdfSurface): void {
  toLocal(bsdf, clearcoatNormal ?? bsdf.normal, direction);
  setFrame(bsdf.clearcoatFrame, normalize(direction, direction), undefined);
  toLocal(bsdf.clearcoatFrame, bsdf.wo, bsdf.clearcoatWo);
  bsdf.clearcoat = clearcoat * fresnelSchlick(DIELECTRIC_F0, Math.abs(bsdf.clearcoatWo[2]));
  bsdf.clearcoatAlpha[0] = bsdf.clearcoatAlpha[1] = alphaFromRoughness(clearcoatRoughness);
}

function addLayers(surface: BsdfSurface, view: ReadonlyVec): void {
  const { anisotropy = 0, anisotropyRotation = 0, iridescence = 0, sheenColor, sheenRoughness = 0 } = surface;
  if (anisotropy > 0) {
    const { tangent, bitangent } = bsdf;
    const cosine = Math.cos(anisotropyRotation);
    const sine = Math.sin(anisotropyRotation);
    for (let c = 0; c < 3; c++) tangent[c] = tangent[c] * cosine + bitangent[c] * sine;
    cross(bsdf.normal, tangent, bitangent);
    toLocal(bsdf, view, bsdf.wo);
    bsdf.alpha[0] = mix(bsdf.alpha[1], 1, anisotropy * anisotropy);
  }
  setDielectric(surface);
  if (iridescence > 0) addFilm(surface);
  setBase(surface);
  if (sheenColor && maxComponent(sheenColor) > 0) {
    copy(sheenColor, bsdf.sheenColor);
    bsdf.sheenRoughness = sheenRoughness;
    bsdf.sheenAlbedo = sheenAlbedo(Math.abs(bsdf.wo[2]), sheenRoughness);
  }
  if (surface.clearcoat) setClearcoat(surface);
}

/** `normal` and `view` are unit vectors. The result is valid until the next call. */
export function prepareBsdf(surface: BsdfSurface, normal: ReadonlyVec, view: ReadonlyVec): Bsdf {
  setFrame(bsdf, normal, surface.tangent);
  toLocal(bsdf, view, bsdf.wo);
  setCore(surface);
  if (namesLayers(surface)) addLayers(surface, view);
  return bsdf;
}
