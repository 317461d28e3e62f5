// What lightmap.glsl and probes.glsl read. Not every engine can upload the mip levels of RGB9E5, so those after the first
// lie in a row below it. `language.ts` has the functions that touch a texture.

// Where a level of an image of some size is read, in texels from that image's corner.
vec2 placeInLevel(vec2 uv, vec2 size, float level) {
  vec2 side = size * exp2(-level);
  return min(level, 1.0) * vec2(size.x - 2.0 * side.x, size.y) + clamp(uv * side, vec2(0.5), side - 0.5);
}

#ifdef LIGHTMAP_UV
#ifdef OWN_TEXTURE
vec2 pageSize() {
  return vec2(1.0);
}

vec3 pageLevel(vec2 uv, float level) {
  return samplePage(uv);
}
#else
vec2 pageSize() {
  return PAGE_SIZE;
}

vec3 pageLevel(vec2 uv, float level) {
  float first = min(floor(level), LAST_PAGE_LEVEL);
  vec3 light = samplePage(placeInLevel(uv, pageSize(), first) / PAGE_TEXTURE_SIZE);
  if (min(level, LAST_PAGE_LEVEL) > first) {
    light = mix(light, samplePage(placeInLevel(uv, pageSize(), first + 1.0) / PAGE_TEXTURE_SIZE), level - first);
  }
  return light;
}
#endif
#endif

#ifdef PROBES
vec4 probeBox(int index) {
  return volumeTexel(FIRST_BOX + index);
}

vec3 probeLevel(vec2 uv, float number, float level) {
  float row = floor((number + 0.5) / PROBE_COLUMNS);
  vec2 corner = vec2(number - row * PROBE_COLUMNS, 1.5 * row) * PROBE_SIDE;
  float first = min(floor(level), probes.lastLevel - 1.0);
  vec3 sharper = sampleProbes((corner + placeInLevel(uv, vec2(PROBE_SIDE), first)) / PROBE_TEXTURE_SIZE);
  return mix(sharper, sampleProbes((corner + placeInLevel(uv, vec2(PROBE_SIDE), first + 1.0)) / PROBE_TEXTURE_SIZE), level - first);
}
#endif
