// A surface as its lobes read it: all that does not depend on the light, worked out once for one view.

import { mix } from '../algebra/scalar';
import {
  addScaled,
  copy,
  cross,
  maxComponent,
  newVec2,
  newVec3,
  normalize,
  type ReadonlyVec,
  scale,
  type Vec2,
  type Vec3,
} from '../algebra/vec3';
import { fresnelIridescence } from '../brdf/iridescence';
import { alphaFromRoughness, fresnelSchlick, reflectanceFromIor } from '../brdf/microfacet';
import { sheenAlbedo } from '../brdf/sheen-table';
import { volumeAttenuation } from '../brdf/volume';
import type { Reflectance } from '../brdf/workflow';
import { DIELECTRIC_F0 } from '../constants';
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
const BLACK: Readonly<Vec3> = [0, 0, 0];
const WHITE: Readonly<Vec3> = [1, 1, 1];

function setFresnel({ albedo, specular, ior, specularFactor = 1, specularColor = WHITE }: BsdfSurface): void {
  const f0 = ior === undefined ? DIELECTRIC_F0 : reflectanceFromIor(ior);
  const { dielectric, metal, blockedFacing } = bsdf;
  for (let c = 0; c < 3; c++) {
    dielectric.facing[c] = Math.min((specular ? specular[c] : f0) * specularColor[c], 1) * specularFactor;
    dielectric.grazing[c] = specularFactor;
    metal.facing[c] = albedo[c];
    metal.grazing[c] = 1;
  }
  blockedFacing[0] = blockedFacing[1] = blockedFacing[2] = maxComponent(dielectric.facing);
}

/** Leaves the film's own reflectance in `film`. */
function addFilm(surface: BsdfSurface, { facing, grazing }: Fresnel): void {
  const {
    iridescence = 0,
    iridescenceIor = MATERIAL_PROPERTIES.iridescenceIor.default,
    iridescenceThicknessMaximum = MATERIAL_PROPERTIES.iridescenceThicknessMaximum.default,
  } = surface;
  fresnelIridescence(facing, iridescenceIor, iridescenceThicknessMaximum, Math.abs(bsdf.wo[2]), film);
  for (let c = 0; c < 3; c++) {
    facing[c] = mix(facing[c], film[c], iridescence);
    grazing[c] = mix(grazing[c], film[c], iridescence);
  }
}

function setBase(surface: BsdfSurface): void {
  const { transmission = 0, diffuseTransmission = 0, thickness = 0, attenuationDistance = Infinity } = surface;
  bsdf.transmission = (1 - bsdf.metallic) * transmission;
  bsdf.diffuse = (1 - bsdf.metallic) * (1 - transmission) * (1 - diffuseTransmission);
  bsdf.diffuseTransmission = (1 - bsdf.metallic) * (1 - transmission) * diffuseTransmission;
  copy(surface.diffuseTransmissionColor ?? WHITE, bsdf.diffuseTransmissionColor);
  if (thickness > 0)
    volumeAttenuation(surface.attenuationColor ?? WHITE, attenuationDistance, thickness, bsdf.attenuation);
  else copy(WHITE, bsdf.attenuation);
}

function setClearcoat({ clearcoat = 0, clearcoatRoughness = 0, clearcoatNormal }: BsdfSurface): void {
  toLocal(bsdf, clearcoatNormal ?? bsdf.normal, direction);
  setFrame(bsdf.clearcoatFrame, normalize(direction, direction), undefined);
  toLocal(bsdf.clearcoatFrame, bsdf.wo, bsdf.clearcoatWo);
  bsdf.clearcoat = clearcoat * fresnelSchlick(DIELECTRIC_F0, Math.abs(bsdf.clearcoatWo[2]));
  bsdf.clearcoatAlpha[0] = bsdf.clearcoatAlpha[1] = alphaFromRoughness(clearcoatRoughness);
}

/** `normal` and `view` are unit vectors. The result is valid until the next call. */
export function prepareBsdf(surface: BsdfSurface, normal: ReadonlyVec, view: ReadonlyVec): Bsdf {
  const { anisotropy = 0, anisotropyRotation = 0, iridescence = 0, sheenColor = BLACK } = surface;
  setFrame(bsdf, normal, surface.tangent);
  if (anisotropy > 0) {
    const { tangent, bitangent } = bsdf;
    addScaled(scale(tangent, Math.cos(anisotropyRotation), tangent), bitangent, Math.sin(anisotropyRotation), tangent);
    cross(normal, tangent, bitangent);
  }
  toLocal(bsdf, view, bsdf.wo);
  copy(surface.albedo, bsdf.albedo);
  bsdf.metallic = surface.specular ? 0 : (surface.metallic ?? 0);
  bsdf.alpha[1] = alphaFromRoughness(surface.roughness);
  bsdf.alpha[0] = mix(bsdf.alpha[1], 1, anisotropy * anisotropy);
  setFresnel(surface);
  if (iridescence > 0) {
    addFilm(surface, bsdf.metal);
    addFilm(surface, bsdf.dielectric);
    for (let c = 0; c < 3; c++) bsdf.blockedFacing[c] = mix(bsdf.blockedFacing[c], film[c], iridescence);
  }
  setBase(surface);
  copy(sheenColor, bsdf.sheenColor);
  bsdf.sheenRoughness = surface.sheenRoughness ?? 0;
  bsdf.sheenAlbedo = maxComponent(sheenColor) > 0 ? sheenAlbedo(Math.abs(bsdf.wo[2]), bsdf.sheenRoughness) : 0;
  bsdf.clearcoat = 0;
  if (surface.clearcoat) setClearcoat(surface);
  return bsdf;
}
