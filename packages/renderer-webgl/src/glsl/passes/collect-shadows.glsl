// Unity's screen-space shadow collection: the main light's shadow, once for each pixel.

// #region collect
uniform int passLight;
out vec4 mask;

void main() {
  float stored = texelFetch(sceneDepth, PIXEL, 0).r;
  mask = vec4(1.0);
  if (stored < 1.0) mask.r = directionalShadow(passLight, receiverAt(stored, texelFetch(gNormals, PIXEL, 0).zw));
}
// #endregion collect
