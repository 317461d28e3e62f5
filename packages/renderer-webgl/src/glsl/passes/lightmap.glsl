// Reads a page of a lightmap. The adapters turn this file and probes.glsl into WGSL word by word, so both keep to what
// the two languages share: no ternaries, no assigning to arguments or swizzles, and braces round every block.

struct BakedLight {
  // Irradiance over π, the share of that which is direct, and the rest before a normal map has turned it.
  vec3 diffuse;
  float directShare;
  vec3 indirect;
  // Two reflection probes, the share of the second, and the gain on both.
  vec4 blend;
  // How much is seen of the baked lights of each channel.
  vec4 shadowMask;
};

#ifdef LIGHTMAP_UV
ivec2 nearestTexel(vec2 uv) {
  return ivec2(clamp(uv * pageSize(), vec2(0.0), pageSize() - 1.0));
}

vec3 lightmapIrradiance(vec2 uv) {
  float level = 0.0;
#ifdef LIGHTMAP_LEVELS
  // A level by area blurs less at a slant than one by the longer side does.
  vec2 across = dFdx(uv) * pageSize();
  vec2 down = dFdy(uv) * pageSize();
  float area = abs(across.x * down.y - across.y * down.x);
  if (area > 1.0) {
    // The lowest bits of a texel's mantissas are the last level that shows nothing there of another chart.
    vec3 texel = pageTexel(nearestTexel(uv));
    float exponent = floor(log2(max(max(max(texel.r, texel.g), texel.b) * 1.001, exp2(-16.0))));
    level = min(0.5 * log2(area), dot(fract(0.5 * round(texel * exp2(8.0 - exponent))), vec3(2.0, 4.0, 8.0)));
  }
#endif
  return pageLevel(uv, level) * lightmapScale;
}

// #region relief
float lightmapRelief(vec3 towardsLight, vec3 normal, vec3 mapped, float directShare) {
  float facing = dot(towardsLight, normal);
  float turned = (dot(towardsLight, mapped) - facing) / max(facing, MIN_RELIEF_COSINE);
  return clamp(1.0 + turned + (1.0 - directShare) * (1.0 - dot(normal, mapped)), 0.0, MAX_RELIEF);
}
// #endregion relief

// `mapped` is the normal as a normal map has turned it.
BakedLight sampleLightmap(vec2 uv, vec3 normal, vec3 mapped) {
  vec3 irradiance = lightmapIrradiance(uv);
  BakedLight light = BakedLight(irradiance * (1.0 / LAMBENT_PI), 0.0, vec3(0.0), vec4(0.0), vec4(1.0));
#ifdef HOLDS_LIGHTS
#ifdef ALL_DIRECT
  light.directShare = 1.0;
#endif
#ifdef INDIRECT_LAYER
  float indirect = (exp2(sampleLayer(uv, INDIRECT_LAYER).a * INDIRECT_STOPS) - 1.0) * indirectScale;
  light.directShare = max(1.0 - indirect / max(dot(irradiance, vec3(1.0)), 1e-30), 0.0);
#endif
#endif
  light.indirect = light.diffuse * (1.0 - light.directShare);
#ifdef DIRECTION_LAYER
#ifdef MAPPED_NORMAL
  light.diffuse *= lightmapRelief(sampleLayer(uv, DIRECTION_LAYER).xyz * 2.0 - 1.0, normal, mapped, light.directShare);
#endif
#endif
#ifdef PROBES
  vec3 bytes = layerTexel(nearestTexel(uv), REFLECTIONS_LAYER).xyz;
  float root = sampleLayer(uv, REFLECTIONS_LAYER).a * (255.0 / UNIT_GAIN_BYTE);
  light.blend = vec4(round(bytes.xy * 255.0), bytes.z, root * root);
#endif
#ifdef SHADOW_MASK_LAYER
  light.shadowMask = sampleLayer(uv, SHADOW_MASK_LAYER);
#endif
  return light;
}
#endif
