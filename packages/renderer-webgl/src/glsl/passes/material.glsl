// The material at one pixel. glsl/material.ts writes the macros that read it, from math's material table.

vec3 normalizeOr(vec3 v, vec3 fallback) {
  float lengthSq = dot(v, v);
  return lengthSq > 1e-36 ? v * inversesqrt(lengthSq) : fallback;
}

#ifdef TANGENT_MAP_UV
// The tangent, the bitangent and the normal of the triangle's front. The first two are 0 where its UVs give none.
mat3 tangentFrame(vec3 normal) {
#ifdef TANGENTS
  vec3 tangent = worldTangent.xyz;
  float handedness = worldTangent.w;
#else
  vec2 across = dFdx(TANGENT_MAP_UV);
  vec2 above = dFdy(TANGENT_MAP_UV);
  float winding = across.x * above.y < across.y * above.x ? -1.0 : 1.0;
  vec3 tangent = normalizeOr((dFdx(worldPosition) * above.y - dFdy(worldPosition) * across.y) * winding, vec3(0.0));
  // v runs down the image and the bitangent up it, so an unmirrored map has clockwise UVs from the front.
  float handedness = FOR_THIS_SIDE(-winding, winding);
#endif
  tangent = normalizeOr(tangent - normal * dot(normal, tangent), vec3(0.0));
  return mat3(tangent, cross(normal, tangent) * (handedness < 0.0 ? -1.0 : 1.0), normal);
}
#endif

vec3 mappedNormal(mat3 axes, vec3 texel, float strength) {
  return normalizeOr(axes * ((texel * 2.0 - 1.0) * vec3(strength, strength, 1.0)), axes[2]);
}

#ifdef LLVMPIPE
// Anisotropic filtering as the kernels do it: a few taps along the longer side of the pixel's footprint.
vec4 readMap(sampler2D map, vec2 uv) {
  vec2 size = vec2(textureSize(map, 0));
  vec2 across = dFdx(uv);
  vec2 above = dFdy(uv);
  vec2 sides = max(vec2(length(across * size), length(above * size)), 1.0);
  float major = max(sides.x, sides.y);
  float count = min(round(major / min(sides.x, sides.y)), MAX_ANISOTROPY);
  vec2 along = sides.x > sides.y ? across : above;
  vec4 sum = vec4(0.0);
  for (float i = 0.5; i < count; i++) sum += textureLod(map, uv + along * (i / count - 0.5), log2(major / count));
  return sum / count;
}

vec4 readMap(highp sampler2DArray map, vec3 uv) {
  return texture(map, uv);
}
#else
#define readMap texture
#endif

// Each factor of the material, times the vertex colour and the channels of the maps that hold it.
MaterialInputs sampleMaterial() {
  MaterialInputs inputs = MATERIAL_FACTORS;
#ifdef VERTEX_COLORS
  // With multisampling, an edge pixel's centre may lie outside its triangle, where the colour can fall below 0.
  inputs.baseColor *= max(vertexColor.rgb, 0.0);
  inputs.opacity *= max(vertexColor.a, 0.0);
#endif
  vec4 texel;
  FOR_EACH_MAP(readMap)
#ifdef MAPPED_SMOOTHNESS
  inputs.roughness = 1.0 - (1.0 - inputs.roughness) * inputs.smoothness;
#endif
#ifdef MAPPED_OCCLUSION
  inputs.occlusion = 1.0 + inputs.occlusionStrength * (inputs.occlusion - 1.0);
#endif
#if ALPHA_MODE == ALPHA_MODE_BLEND
  inputs.opacity = min(inputs.opacity, 1.0);
#else
  inputs.opacity = 1.0;
#endif
  return inputs;
}

// The normal of the flat triangle, on the side that is seen.
vec3 flatNormal(vec3 view) {
  return normalizeOr(cross(dFdx(worldPosition), dFdy(worldPosition)), view);
}

// This pixel's normal before the material's map turns it, once `evaluateSurface` has run.
vec3 unmappedNormal;

// With layers it sets `bsdf`, and returns what vertex lights and the debug views need of that.
Surface evaluateSurface(MaterialInputs inputs, vec3 view, vec3 faceNormal) {
  float side = FOR_THIS_SIDE(1.0, -1.0);
  vec3 front = normalizeOr(worldNormal, faceNormal * side);
  vec3 normal = front * side;
  unmappedNormal = normal;
#ifdef TANGENT_MAP_UV
  mat3 axes = tangentFrame(front);
#endif
#ifdef MAPPED_NORMAL
  normal = mappedNormal(axes, inputs.normal, inputs.normalScale) * side;
#endif
#ifndef LAYERS
  return materialSurface(MODEL, normal, view, inputs.baseColor, inputs.specular, inputs.metallic, inputs.roughness);
#else
  vec3 tangent = vec3(0.0);
#if HAS(LAYER_ANISOTROPY)
  tangent = axes[0];
  // The rotation is towards the bitangent, which is clockwise from behind or on a mirrored map.
  if (determinant(axes) * side < 0.0) inputs.anisotropyRotation *= -1.0;
#endif
#ifdef MAPPED_ANISOTROPY
  tangent = axes * vec3(inputs.anisotropyDirection.xy * 2.0 - 1.0, 0.0);
#endif
#ifdef MAPPED_CLEARCOAT_NORMAL
  front = mappedNormal(axes, inputs.clearcoatNormal, inputs.clearcoatNormalScale);
#endif
  inputs.iridescenceThicknessMaximum = mix(inputs.iridescenceThicknessMinimum, inputs.iridescenceThicknessMaximum, inputs.iridescenceThickness);
  inputs.thickness *= thicknessScale;
  bsdf = prepareBsdf(inputs, normal, tangent, front * side, view, sheenAlbedo(dot(normal, view), inputs.sheenRoughness));
  Surface surface = bsdf.surface;
  surface.diffuse *= enteringShare(bsdf, vec2(1.0, 0.0));
  return surface;
#endif
}
