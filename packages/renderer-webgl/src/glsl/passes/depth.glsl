// Casters, and the depth that the eye sees.

#ifdef SHELL
// A bulb does not block its own light, out to this distance.
uniform float shellRadius;
#endif

// #region caster
void main() {
  alphaTest();
#ifdef SHELL
  if (length(fromLight) < shellRadius) discard;
#endif
#ifdef BLENDED
  // A blended caster keeps a share of the texels in a 4×4 Bayer pattern, which the filter turns into a partial shadow.
  ivec2 cell = ivec2(gl_FragCoord.xy);
  int crossed = cell.x ^ cell.y;
  int rank = (crossed & 1) << 3 | (cell.y & 1) << 2 | (crossed & 2) | (cell.y & 2) >> 1;
  if (finestOpacity() * 16.0 <= float(rank) + 0.5) discard;
#endif
}
// #endregion caster
