// The highlights of each model, apart from the rest of what it reflects.

import { dot, normalize, type ReadonlyVec, scale, type Vec3 } from './algebra/vec3';
import { blinnPhong, phong, shininessFromRoughness } from './brdf/classic';
import { alphaFromRoughness } from './brdf/microfacet';
import { brdf1UnityPBS } from './brdf/standard';
import { initializeBRDFData, lightingPhysicallyBased } from './brdf/urp';
import { diffuseAndSpecular } from './brdf/workflow';
import { type LobeName, sumLobes } from './bsdf/bsdf';
import { type BsdfSurface, prepareBsdf } from './bsdf/surface';
import { BLINN_PER_PHONG_EXPONENT, MIN_PROJECTION, URP_MIN_ALPHA } from './constants';
import type { ShadingModel } from './data/material-table';

export interface Highlight {
  /** The unit normal that it mirrors about, and the α of the GGX lobe that is as wide. */
  axis: ReadonlyVec;
  alpha: number;
  /** The radiance towards the eye from a light whose C is 1. */
  shade(lightDir: ReadonlyVec): Vec3;
}

const WHITE: Vec3 = [1, 1, 1];
const BLACK: Vec3 = [0, 0, 0];

function gltfHighlights(surface: BsdfSurface, normal: ReadonlyVec, view: ReadonlyVec): Highlight[] {
  const bsdf = prepareBsdf(surface, normal, view);
  const lobe = (name: LobeName, axis: ReadonlyVec, [x, y]: number[]): Highlight => ({
    axis,
    alpha: Math.sqrt(x * y),
    shade: (l) => scale(sumLobes([name], bsdf, l), Math.PI * Math.max(Math.abs(dot(normal, l)), MIN_PROJECTION)),
  });
  const base = lobe('specular', normal, bsdf.alpha);
  return surface.clearcoat
    ? [base, lobe('clearcoat', normalize(surface.clearcoatNormal ?? normal), bsdf.clearcoatAlpha)]
    : [base];
}

export function highlightsOf(
  model: ShadingModel,
  surface: BsdfSurface,
  normal: ReadonlyVec,
  view: ReadonlyVec,
): Highlight[] {
  const { roughness } = surface;
  const only = (alpha: number, shade: Highlight['shade']): Highlight[] => [{ axis: normal, alpha, shade }];
  const colors = { ...diffuseAndSpecular(surface), diffColor: BLACK };
  const exponent = shininessFromRoughness(roughness);
  // Walter et al. 2007 relate an exponent to α.
  const classicAlpha = Math.sqrt(2 / (exponent + 2));
  switch (model) {
    case 'gltf':
      return gltfHighlights(surface, normal, view);
    case 'urp': {
      const data = { ...initializeBRDFData({ ...surface, smoothness: 1 - roughness }), diffuse: BLACK };
      return only(Math.max(roughness ** 2, URP_MIN_ALPHA), (l) =>
        lightingPhysicallyBased(data, WHITE, l, 1, normal, view),
      );
    }
    case 'standard':
      return only(alphaFromRoughness(roughness), (l) => brdf1UnityPBS(colors, 1 - roughness, normal, view, l, WHITE));
    case 'blinn-phong':
      return only(classicAlpha, (l) => blinnPhong(WHITE, colors.specColor, normal, l, view, exponent));
    case 'phong':
      return only(classicAlpha, (l) =>
        phong(WHITE, colors.specColor, normal, l, view, exponent / BLINN_PER_PHONG_EXPONENT),
      );
    default:
      return [];
  }
}
