// Writes only depth, for a shadow map or a depth prepass.

#ifdef SHELL
// A shell, such as a bulb, does not block its own light within this distance of it.
uniform float shellRadius;
#endif

// #region caster
void main() {
  alphaTest();
#ifdef SHELL
  if (length(fromLight) < shellRadius) discard;
#endif
#if ALPHA_MODE == ALPHA_MODE_BLEND
  // A blended caster keeps a share of the texels in a Bayer pattern, which the filter turns into a partial shadow.
  ivec2 cell = ivec2(gl_FragCoord.xy);
  int rank = 0;
  for (int bit = 0; bit < DITHER_BITS; bit++) rank = rank << 2 | ((cell.x ^ cell.y) >> bit & 1) << 1 | (cell.y >> bit & 1);
  if (finestOpacity() * float(1 << 2 * DITHER_BITS) <= float(rank) + 0.5) discard;
#endif
}
// #endregion caster
