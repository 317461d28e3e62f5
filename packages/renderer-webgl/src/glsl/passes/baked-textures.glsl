// The textures of a bake, as lightmap.glsl and probes.glsl read them. The adapters give those two files their own.

#ifdef LIGHTMAP_UV
uniform highp sampler2D lightmap;
uniform highp sampler2DArray bakedMaps;
// The factors from the texels of those to irradiance.
uniform float lightmapScale;
uniform float indirectScale;

#ifdef BACK_UVS
#define NEAR_UV FOR_THIS_SIDE(lightmapUv, backLightmapUv)
#else
#define NEAR_UV lightmapUv
#endif

vec2 pageSize() {
  return vec2(textureSize(lightmap, 0));
}

vec3 pageTexel(ivec2 at) {
  return texelFetch(lightmap, at, 0).rgb;
}

vec3 pageLevel(vec2 uv, float level) {
  return textureLod(lightmap, uv, level).rgb;
}

vec4 layerTexel(ivec2 at, int layer) {
  return texelFetch(bakedMaps, ivec3(at, layer), 0);
}

vec4 sampleLayer(vec2 uv, int layer) {
  return textureLod(bakedMaps, vec3(uv, layer), 0.0);
}
#endif

#ifdef PROBES
uniform highp sampler2DArray probeRadiances;

vec4 probeBox(int index) {
  return probes.boxes[index];
}

vec3 probeLevel(vec2 uv, float number, float level) {
  return textureLod(probeRadiances, vec3(uv, number), level).rgb;
}
#endif

#ifdef VOLUME
uniform highp sampler2D volumeData;

vec4 volumeTexel(int index) {
  return texelFetch(volumeData, ivec2(index & (VOLUME_ROW - 1), index >> VOLUME_ROW_BITS), 0);
}
#endif
