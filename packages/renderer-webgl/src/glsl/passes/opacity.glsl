// The one alpha rule, for a surface and for its shadow.

#ifdef BASE_COLOR_MAP
uniform sampler2D baseColorMap;
#endif

// It reads the sharpest level, so that a cut-out is the same from the eye and from a light, at any distance.
float finestOpacity() {
  float opacity = baseColor.a;
#ifdef VERTEX_COLORS
  opacity *= vertexColor.a;
#endif
#ifdef BASE_COLOR_MAP
  opacity *= textureLod(baseColorMap, baseColorUv, 0.0).a;
#endif
  return opacity;
}

void alphaTest() {
#ifdef MASKED
  if (finestOpacity() < factors.z) discard;
#endif
}
