// The material at one pixel.

uniform sampler2D metallicRoughnessMap;
uniform sampler2D specularGlossinessMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;
uniform sampler2D lightmap;
uniform sampler2D dfgTable;

struct ShadingPoint {
  Surface surface;
  Receiver receiver;
  // Emission, and reflected ambient light. It counts once, whatever the number of passes.
  vec3 indirect;
  float opacity;
};

vec3 normalizeOr(vec3 v, vec3 fallback) {
  float lengthSq = dot(v, v);
  return lengthSq > 1e-36 ? v * inversesqrt(lengthSq) : fallback;
}

#ifdef NORMAL_MAP
vec3 applyNormalMap(vec3 normal) {
#ifdef TANGENTS
  vec3 tangent = worldTangent.xyz;
  float handedness = worldTangent.w;
#else
  vec2 across = dFdx(normalUv);
  vec2 above = dFdy(normalUv);
  float winding = across.x * above.y < across.y * above.x ? -1.0 : 1.0;
  vec3 tangent = normalizeOr((dFdx(worldPosition) * above.y - dFdy(worldPosition) * across.y) * winding, vec3(0.0));
  // v runs down the image and the bitangent up it, so an unmirrored map has clockwise UVs from the front.
  float handedness = FOR_THIS_SIDE(-winding, winding);
#endif
  tangent = normalizeOr(tangent - normal * dot(normal, tangent), vec3(0.0));
  vec3 bitangent = cross(normal, tangent) * (handedness < 0.0 ? -1.0 : 1.0);
  vec3 local = (texture(normalMap, normalUv).xyz * 2.0 - 1.0) * vec3(factors.xx, 1.0);
  return normalizeOr(mat3(tangent, bitangent, normal) * local, normal);
}
#endif

ShadingPoint evaluateShadingPoint() {
  vec4 albedo = baseColor;
  vec3 dielectric = specular.rgb;
  float metallic = specular.w;
  float roughness = emissive.w;
  vec3 emission = emissive.rgb;
  float occlusion = 1.0;
#ifdef VERTEX_COLORS
  // With multisampling, an edge pixel's centre may lie outside its triangle.
  albedo *= max(vertexColor, 0.0);
#endif
#ifdef BASE_COLOR_MAP
  albedo *= texture(baseColorMap, baseColorUv);
#endif
#ifdef METALLIC_ROUGHNESS_MAP
  vec4 metallicRoughness = texture(metallicRoughnessMap, metallicRoughnessUv);
  roughness *= metallicRoughness.g;
  metallic *= metallicRoughness.b;
#endif
#ifdef SPECULAR_GLOSSINESS_MAP
  vec4 specularGlossiness = texture(specularGlossinessMap, specularGlossinessUv);
  dielectric *= specularGlossiness.rgb;
  roughness = 1.0 - (1.0 - roughness) * specularGlossiness.a;
#endif
#ifdef OCCLUSION_MAP
  occlusion += factors.y * (texture(occlusionMap, occlusionUv).r - 1.0);
#endif
#ifdef EMISSIVE_MAP
  emission *= texture(emissiveMap, emissiveUv).rgb;
#endif

  vec3 view = directionToEye(worldPosition);
  vec3 faceNormal = normalizeOr(cross(dFdx(worldPosition), dFdy(worldPosition)), view);
  float side = FOR_THIS_SIDE(1.0, -1.0);
  vec3 normal = normalizeOr(worldNormal, faceNormal * side);
#ifdef NORMAL_MAP
  normal = applyNormalMap(normal);
#endif

  ShadingPoint point;
  point.surface = materialSurface(MODEL, normal * side, view, albedo.rgb, dielectric, metallic, roughness);
  point.receiver = makeReceiver(coveredPosition, faceNormal, 1e-6 * largest(abs(worldPosition)), SNAP_PIXELS + viewRight.w);
  point.opacity = 1.0;
#ifdef BLENDED
  point.opacity = min(albedo.a, 1.0);
#endif
#if MODEL == MODEL_UNLIT
  // Its colour is kept apart from the light that is exposed and tone-mapped, so other passes draw it black.
  point.indirect = vec3(0.0);
#ifdef UNLIT_LAYER
  point.indirect = albedo.rgb;
#ifdef LIGHTMAP
  point.indirect *= texture(lightmap, lightmapUv).rgb * factors.w;
#endif
#endif
#else
  vec3 diffuseWeight, specularWeight;
  vec2 dfg = texture(dfgTable, vec2(abs(point.surface.NoV), roughness)).rg;
  indirectWeights(MODEL, point.surface, albedo.rgb, dielectric, metallic, dfg, diffuseWeight, specularWeight);
  vec3 diffuseLight = ambient.rgb;
  vec3 specularLight = ambient.rgb;
#ifdef ENVIRONMENT
  diffuseLight += environmentIrradiance(point.surface.normal);
  specularLight += environmentRadiance(reflect(-view, point.surface.normal), roughness);
#endif
#ifdef LIGHTMAP
#ifdef HOLDS_SKY
  diffuseLight = vec3(0.0);
#endif
  vec4 baked = texture(lightmap, lightmapUv) * factors.w;
  diffuseLight += baked.rgb;
#if defined(HOLDS_LIGHTS) && defined(OCCLUSION_MAP)
  // Alpha is the mean of the direct light, which occlusion does not darken.
  float directShare = min(3.0 * baked.a / max(dot(diffuseLight, vec3(1.0)), 1e-30), 1.0);
  emission += diffuseWeight * diffuseLight * directShare * (1.0 - occlusion);
#endif
#endif
  point.indirect = emission + (diffuseWeight * diffuseLight + specularWeight * specularLight) * occlusion;
#endif
  // Last, as texture filtering needs this pixel's neighbours to be still running.
  alphaTest();
  return point;
}
