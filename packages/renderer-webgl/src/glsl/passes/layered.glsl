// What the passes of a material with layers share.

// This pixel's, once `evaluateSurface` has run.
Bsdf bsdf;

#if HAS(LAYER_TRANSMISSION)
#define GLASS
#endif
#if HAS(LAYER_TRANSMISSION) || HAS(LAYER_DIFFUSE_TRANSMISSION)
#define LIT_FROM_BEHIND
#endif

uniform sampler2D sheenTable;

float sheenAlbedo(float cosine, float roughness) {
#if HAS(LAYER_SHEEN)
  return textureLod(sheenTable, (0.5 + vec2(sqrt(abs(cosine)), roughness) * (SHEEN_TABLE_SIZE - 1.0)) / SHEEN_TABLE_SIZE, 0.0).r;
#else
  return 0.0;
#endif
}
