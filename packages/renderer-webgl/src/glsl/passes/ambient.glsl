// The light that reaches a pixel from the sky, from its lightmap and from the probes.

vec3 skyRadiance(vec3 direction, float roughness) {
#ifdef ENVIRONMENT
  return frame.ambient + environmentRadiance(direction, roughness);
#else
  return frame.ambient;
#endif
}

// The sky's irradiance over π, unless a bake holds that.
vec3 liveSky(vec3 normal) {
#if defined(HOLDS_SKY)
  return vec3(0.0);
#elif defined(ENVIRONMENT)
  return frame.ambient + environmentIrradiance(normal);
#else
  return frame.ambient;
#endif
}

// Its diffuse light has the live sky's too.
BakedLight gatherAmbient(vec3 normal) {
#if defined(LIGHTMAP_UV) && defined(MAPPED_NORMAL)
  BakedLight light = sampleLightmap(NEAR_UV, unmappedNormal, normal);
#elif defined(LIGHTMAP_UV)
  BakedLight light = sampleLightmap(NEAR_UV, normal, normal);
#elif defined(VOLUME)
  BakedLight light = sampleVolume(worldPosition, normal);
#else
  BakedLight light = BakedLight(vec3(0.0), 0.0, vec3(0.0), vec4(0.0), vec4(1.0));
#endif
#ifdef SHADOW_MASK_LAYER
  bakedShadows = light.shadowMask;
#endif
#ifndef HOLDS_SKY
  float baked = dot(light.diffuse, vec3(1.0));
  light.diffuse += liveSky(normal);
  light.directShare *= baked / max(dot(light.diffuse, vec3(1.0)), 1e-30);
#endif
  return light;
}

// With MATTE_PROBES, the material is too rough to need the probes that it has.
vec3 mirroredLight(BakedLight light, vec3 direction, float roughness) {
#if defined(PROBES)
  vec3 sum = bakedReflection(light, worldPosition, direction, roughness);
#elif defined(MATTE_PROBES)
  vec3 sum = light.indirect;
#else
  vec3 sum = vec3(0.0);
#endif
#ifndef PROBES_HOLD_SKY
  sum += skyRadiance(direction, roughness);
#endif
  return sum;
}

// Irradiance over π on the far side of the surface, whose normal this is.
vec3 farSideLight(vec3 normal) {
#if defined(BACK_UVS)
  return pageLevel(FOR_THIS_SIDE(backLightmapUv, lightmapUv), 0.0) * (lightmapScale * (1.0 / LAMBENT_PI)) + liveSky(normal);
#elif defined(VOLUME)
  return sampleVolume(worldPosition, normal).diffuse + liveSky(normal);
#elif defined(ENVIRONMENT)
  return frame.ambient + environmentIrradiance(normal);
#else
  return frame.ambient;
#endif
}

// What each lobe meets of the area lights, as a mean radiance.
struct AreaLight {
  vec3 diffuse;
  vec3 specular;
  vec3 clearcoat;
  vec3 farSide;
};
#define NO_AREA_LIGHT AreaLight(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0))
