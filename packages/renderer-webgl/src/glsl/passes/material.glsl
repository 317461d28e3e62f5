// The material at one pixel. glsl/material.ts writes MaterialInputs and the FOR_EACH macros from math's material table.

uniform sampler2D dfgTable;
uniform sampler2D lightmap;
// The factor from the lightmap's texels to irradiance.
uniform float lightmapScale;

struct ShadingPoint {
  Surface surface;
  Receiver receiver;
  // The radiance that comes from no live light. It counts once, whatever the number of passes.
  vec3 indirect;
  float opacity;
};

vec3 normalizeOr(vec3 v, vec3 fallback) {
  float lengthSq = dot(v, v);
  return lengthSq > 1e-36 ? v * inversesqrt(lengthSq) : fallback;
}

#ifdef MAPPED_NORMAL
vec3 applyNormalMap(MaterialInputs inputs, vec3 normal) {
#ifdef TANGENTS
  vec3 tangent = worldTangent.xyz;
  float handedness = worldTangent.w;
#else
  vec2 across = dFdx(normalMapUv);
  vec2 above = dFdy(normalMapUv);
  float winding = across.x * above.y < across.y * above.x ? -1.0 : 1.0;
  vec3 tangent = normalizeOr((dFdx(worldPosition) * above.y - dFdy(worldPosition) * across.y) * winding, vec3(0.0));
  // v runs down the image and the bitangent up it, so an unmirrored map has clockwise UVs from the front.
  float handedness = FOR_THIS_SIDE(-winding, winding);
#endif
  tangent = normalizeOr(tangent - normal * dot(normal, tangent), vec3(0.0));
  vec3 bitangent = cross(normal, tangent) * (handedness < 0.0 ? -1.0 : 1.0);
  vec3 local = (inputs.normal * 2.0 - 1.0) * vec3(vec2(inputs.normalScale), 1.0);
  return normalizeOr(mat3(tangent, bitangent, normal) * local, normal);
}
#endif

// Each factor of the material, times the vertex colour and the channels of the maps that hold it.
MaterialInputs sampleMaterial() {
  MaterialInputs inputs = MATERIAL_FACTORS;
#ifdef VERTEX_COLORS
  // With multisampling, an edge pixel's centre may lie outside its triangle, where the colour can fall below 0.
  inputs.baseColor *= max(vertexColor.rgb, 0.0);
  inputs.opacity *= max(vertexColor.a, 0.0);
#endif
#define APPLY_MAP(map, uv, multiplyChannels) { vec4 texel = texture(map, uv); multiplyChannels }
  FOR_EACH_MAP(APPLY_MAP)
#ifdef MAPPED_SMOOTHNESS
  inputs.roughness = 1.0 - (1.0 - inputs.roughness) * inputs.smoothness;
#endif
#ifdef MAPPED_OCCLUSION
  inputs.occlusion = 1.0 + inputs.occlusionStrength * (inputs.occlusion - 1.0);
#endif
  return inputs;
}

// The radiance that a surface emits, plus what it reflects of ambient, environment and baked light.
vec3 indirectRadiance(MaterialInputs inputs, Surface surface) {
#if MODEL == MODEL_UNLIT
  // Unlit colour is kept apart from the light that is exposed and tone-mapped, so the other passes draw it black.
  vec3 radiance = vec3(0.0);
#ifdef UNLIT_LAYER
  radiance = inputs.baseColor;
#ifdef LIGHTMAP_UV
  radiance *= texture(lightmap, lightmapUv).rgb * lightmapScale;
#endif
#endif
#else
  vec3 diffuseWeight, specularWeight;
  vec2 dfg = texture(dfgTable, vec2(abs(surface.NoV), inputs.roughness)).rg;
  indirectWeights(MODEL, surface, inputs.baseColor, inputs.specular, inputs.metallic, dfg, diffuseWeight, specularWeight);
  vec3 unoccluded = inputs.emissive;
  vec3 diffuseLight = frame.ambient;
  vec3 specularLight = frame.ambient;
#ifdef ENVIRONMENT
  diffuseLight += environmentIrradiance(surface.normal);
  specularLight += environmentRadiance(reflect(-surface.view, surface.normal), inputs.roughness);
#endif
#ifdef LIGHTMAP_UV
#ifdef HOLDS_SKY
  diffuseLight = vec3(0.0);
#endif
  vec4 baked = texture(lightmap, lightmapUv) * (lightmapScale * (1.0 / LAMBENT_PI));
  diffuseLight += baked.rgb;
#if defined(HOLDS_LIGHTS) && defined(MAPPED_OCCLUSION)
  // Alpha is the mean of the direct light's three channels, and occlusion does not darken direct light.
  float directShare = min(3.0 * baked.a / max(dot(diffuseLight, vec3(1.0)), 1e-30), 1.0);
  unoccluded += diffuseWeight * diffuseLight * directShare * (1.0 - inputs.occlusion);
#endif
#endif
  vec3 radiance = unoccluded + (diffuseWeight * diffuseLight + specularWeight * specularLight) * inputs.occlusion;
#endif
  return radiance;
}

ShadingPoint evaluateShadingPoint() {
  MaterialInputs inputs = sampleMaterial();
  vec3 view = directionToEye(worldPosition);
  vec3 faceNormal = normalizeOr(cross(dFdx(worldPosition), dFdy(worldPosition)), view);
  float side = FOR_THIS_SIDE(1.0, -1.0);
  vec3 normal = normalizeOr(worldNormal, faceNormal * side);
#ifdef MAPPED_NORMAL
  normal = applyNormalMap(inputs, normal);
#endif

  ShadingPoint point;
  point.surface = materialSurface(MODEL, normal * side, view, inputs.baseColor, inputs.specular, inputs.metallic, inputs.roughness);
  point.receiver = makeReceiver(centroidPosition, faceNormal, 1e-6 * largest(abs(worldPosition)), SNAP_PIXELS + frame.maxSampleOffset);
  point.indirect = indirectRadiance(inputs, point.surface);
  point.opacity = 1.0;
#if ALPHA_MODE == ALPHA_MODE_BLEND
  point.opacity = min(inputs.opacity, 1.0);
#endif
  // The discard comes last, as texture filtering needs this pixel's neighbours to be still running.
  alphaTest();
  return point;
}
