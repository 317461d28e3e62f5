// The one alpha rule, for a surface and for its shadow.

#define DECLARE_SAMPLER(map) uniform sampler2D map;
FOR_EACH_SAMPLER(DECLARE_SAMPLER)

// It reads the finest mip level, so that a cut-out is the same from the eye and from a light, at any distance.
float finestOpacity() {
  float opacity = material.opacity;
#ifdef VERTEX_COLORS
  opacity *= vertexColor.a;
#endif
#define APPLY_OPACITY_MAP(map, uv, channel) opacity *= textureLod(map, uv, 0.0).channel;
  FOR_EACH_OPACITY_MAP(APPLY_OPACITY_MAP)
  return opacity;
}

void alphaTest() {
#if ALPHA_MODE == ALPHA_MODE_MASK
  if (finestOpacity() < material.alphaCutoff) discard;
#endif
}
