// How much a surface returns of diffuse light (irradiance over π) and of specular light (the radiance round the
// mirror direction), where neither comes straight from a source. It needs the `brdf` chunk.

// Fdez-Agüera's sum of every bounce between microfacets. `dfg` is the split-sum pair (A, B).
vec3 multiscatterAlbedo(vec3 f0, vec2 dfg, vec3 f90) {
  return (f0 * dfg.x + f90 * dfg.y) / (1.0 - mix(f0, f90, MEAN_SCHLICK_WEIGHT) * (1.0 - dfg.x - dfg.y));
}

// The same, for a surface that is white at a grazing angle.
vec3 multiscatterAlbedo(vec3 f0, vec2 dfg) {
  return multiscatterAlbedo(f0, dfg, vec3(1.0));
}

// Finds the share of diffuse and of specular light that a surface returns. Only `gltf` reads `dfg`.
void indirectWeights(
  int model, Surface s, vec3 albedo, vec3 dielectric, float metallic, vec2 dfg, out vec3 diffuse, out vec3 specular
) {
  diffuse = s.diffuse;
  specular = model == MODEL_PHONG || model == MODEL_BLINN_PHONG ? s.specular : vec3(0.0);
  if (model == MODEL_GLTF) {
    vec3 dielectricAlbedo = multiscatterAlbedo(dielectric, dfg);
    diffuse = albedo * oneMinusReflectivity(dielectricAlbedo, metallic);
    specular = mix(dielectricAlbedo, multiscatterAlbedo(albedo, dfg), metallic);
  } else if (model == MODEL_URP || model == MODEL_STANDARD) {
    float oneMinusNoV = 1.0 - clamp(s.NoV, 0.0, 1.0);
    float fresnel = model == MODEL_URP ? oneMinusNoV * oneMinusNoV * (oneMinusNoV * oneMinusNoV) : schlickWeight(abs(s.NoV));
    float alphaSq = max(s.alphaSq, model == MODEL_URP ? URP_MIN_ALPHA * URP_MIN_ALPHA : 0.0);
    float grazing = clamp(2.0 - s.roughness - oneMinusReflectivity(dielectric, metallic), 0.0, 1.0);
    specular = mix(s.specular, vec3(grazing), fresnel) / (alphaSq + 1.0);
  }
}
