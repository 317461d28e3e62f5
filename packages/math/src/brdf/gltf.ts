import { mix } from '../algebra/scalar';
import { dot, halfVector, maxComponent, perChannel, type ReadonlyVec, type Vec3 } from '../algebra/vec3';
import { MEAN_SCHLICK_WEIGHT } from '../constants';
import { alphaFromRoughness, distributionGGX, fresnelSchlick, visibilitySmithGGX } from './microfacet';
import { kDielectricSpec, type Reflectance } from './workflow';

/** glTF mixes a dielectric with a metal. In the specular workflow there is only a dielectric, of that colour. */
function layers({ metallic = 0, specular }: Reflectance): { dielectricF0: ReadonlyVec; metallic: number } {
  return specular ? { dielectricF0: specular, metallic: 0 } : { dielectricF0: kDielectricSpec, metallic };
}

/**
 * The BRDF of glTF 2.0's Appendix B, per steradian. `roughness` is perceptual.
 * Multiply it by irradiance facing the light and by max(0, n·l) to get radiance.
 */
export function gltfBRDF(
  surface: Reflectance & { roughness: number },
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
  out?: Vec3,
): Vec3 {
  const { albedo } = surface;
  const { dielectricF0, metallic } = layers(surface);
  const alpha = alphaFromRoughness(surface.roughness);
  const half = halfVector(lightDir, viewDir);
  const VoH = Math.abs(dot(viewDir, half));
  const lobe =
    distributionGGX(dot(normal, half), alpha) * visibilitySmithGGX(dot(normal, lightDir), dot(normal, viewDir), alpha);
  const transmitted = 1 - fresnelSchlick(maxComponent(dielectricF0), VoH);
  return perChannel((c) => {
    const dielectric = (transmitted * albedo[c]) / Math.PI + lobe * fresnelSchlick(dielectricF0[c], VoH);
    return mix(dielectric, lobe * fresnelSchlick(albedo[c], VoH), metallic);
  }, out);
}

/**
 * The share of uniform light that a GGX lobe reflects, with every bounce between microfacets counted
 * (Fdez-Agüera 2019). `dfg` is the split-sum pair (A, B). It is 1 when `f0` is 1.
 */
export function multiscatterAlbedo(f0: number, dfg: ReadonlyVec): number {
  const singleScatter = f0 * dfg[0] + dfg[1];
  const missed = 1 - dfg[0] - dfg[1];
  return singleScatter / (1 - mix(f0, 1, MEAN_SCHLICK_WEIGHT) * missed);
}

/** Environment light reflected by a glTF material. It conserves energy: a white surface returns all of it. */
export function gltfEnvironment(
  surface: Reflectance,
  dfg: ReadonlyVec,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec,
  out?: Vec3,
): Vec3 {
  const { albedo } = surface;
  const { dielectricF0, metallic } = layers(surface);
  const transmitted = 1 - multiscatterAlbedo(maxComponent(dielectricF0), dfg);
  return perChannel((c) => {
    const dielectric =
      transmitted * albedo[c] * indirectDiffuse[c] + multiscatterAlbedo(dielectricF0[c], dfg) * indirectSpecular[c];
    return mix(dielectric, multiscatterAlbedo(albedo[c], dfg) * indirectSpecular[c], metallic);
  }, out);
}
