// The light that reaches a pixel from the sky, from its lightmap and from the probes.

uniform sampler2D lightmap;
// The factor from the lightmap's texels to irradiance.
uniform float lightmapScale;
// The lightmap's maps of bytes. Each that it has defines its layer.
uniform highp sampler2DArray bakedMaps;

#ifdef BACK_UVS
#define NEAR_UV FOR_THIS_SIDE(lightmapUv, backLightmapUv)
#else
#define NEAR_UV lightmapUv
#endif

struct Ambient {
  // Irradiance over π, and the share of that which is baked direct light.
  vec3 diffuse;
  float directShare;
  // The baked part of it that is not direct, and the reflection probes that the pixel shows.
  vec3 indirect;
  vec4 blend;
};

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

// #region relief
float lightmapRelief(vec3 towardsLight, vec3 normal, vec3 mapped, float directShare) {
  float facing = dot(towardsLight, normal);
  float turned = (dot(towardsLight, mapped) - facing) / max(facing, MIN_RELIEF_COSINE);
  return clamp(1.0 + turned + (1.0 - directShare) * (1.0 - dot(normal, mapped)), 0.0, MAX_RELIEF);
}
// #endregion relief

Ambient gatherAmbient(vec3 normal) {
  Ambient light = Ambient(vec3(0.0), 0.0, vec3(0.0), vec4(0.0));
#if defined(LIGHTMAP_UV)
  vec4 baked = texture(lightmap, NEAR_UV) * (lightmapScale * (1.0 / LAMBENT_PI));
#ifdef HOLDS_LIGHTS
  // Alpha is the mean of the direct light's three channels.
  light.directShare = min(3.0 * baked.a / max(dot(baked.rgb, vec3(1.0)), 1e-30), 1.0);
#endif
  light.indirect = baked.rgb * (1.0 - light.directShare);
#if defined(DIRECTION_LAYER) && defined(MAPPED_NORMAL)
  vec3 towardsLight = textureLod(bakedMaps, vec3(NEAR_UV, DIRECTION_LAYER), 0.0).xyz * 2.0 - 1.0;
  baked *= lightmapRelief(towardsLight, unmappedNormal, normal, light.directShare);
#endif
  light.diffuse = baked.rgb + liveSky(normal);
#ifndef HOLDS_SKY
  light.directShare *= dot(baked.rgb, vec3(1.0)) / max(dot(light.diffuse, vec3(1.0)), 1e-30);
#endif
#ifdef PROBES
  ivec2 size = textureSize(bakedMaps, 0).xy;
  vec3 bytes = texelFetch(bakedMaps, ivec3(clamp(ivec2(NEAR_UV * vec2(size)), ivec2(0), size - 1), REFLECTIONS_LAYER), 0).xyz;
  float root = textureLod(bakedMaps, vec3(NEAR_UV, REFLECTIONS_LAYER), 0.0).a * (255.0 / UNIT_GAIN_BYTE);
  light.blend = vec4(round(bytes.xy * 255.0), bytes.z, root * root);
#endif
#elif defined(VOLUME)
  light.indirect = sampleVolume(normal, light.blend);
  light.diffuse = light.indirect + liveSky(normal);
#else
  light.diffuse = liveSky(normal);
#endif
  return light;
}

// With MATTE_PROBES, the material is too rough to need the probes that it has.
vec3 mirroredLight(Ambient light, vec3 direction, float roughness) {
#if defined(PROBES)
  vec3 sum = bakedReflection(light.blend, direction, roughness, light.indirect);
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
  return textureLod(lightmap, FOR_THIS_SIDE(backLightmapUv, lightmapUv), 0.0).rgb * (lightmapScale * (1.0 / LAMBENT_PI)) + liveSky(normal);
#elif defined(VOLUME)
  vec4 unused;
  return sampleVolume(normal, unused) + liveSky(normal);
#elif defined(ENVIRONMENT)
  return frame.ambient + environmentIrradiance(normal);
#else
  return frame.ambient;
#endif
}
