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
}
// #endregion caster
