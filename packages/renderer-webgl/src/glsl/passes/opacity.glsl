// A material's samplers, and the one rule for a cut-out and for its shadow.

DECLARE_SAMPLERS

// An array has one sampler for all of its maps, which repeats. The modes are 0 to repeat, 1 to clamp and 2 to mirror.
vec2 wrapInArray(highp sampler2DArray maps, vec2 uv, ivec2 modes) {
  vec2 edge = 0.5 / vec2(textureSize(maps, 0));
  uv = mix(uv, 1.0 - abs(mod(uv, 2.0) - 1.0), equal(modes, ivec2(2)));
  return mix(clamp(uv, edge, 1.0 - edge), uv, equal(modes, ivec2(0)));
}

// It reads the finest mip level, so that a cut-out is the same from the eye and from a light, at any distance.
void alphaTest() {
#if ALPHA_MODE == ALPHA_MODE_MASK
  float opacity = material.opacity * FINEST_MAP_OPACITY;
#ifdef VERTEX_COLORS
  opacity *= vertexColor.a;
#endif
  if (opacity < material.alphaCutoff) discard;
#endif
}
