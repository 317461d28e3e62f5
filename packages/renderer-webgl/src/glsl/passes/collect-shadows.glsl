// Unity's screen-space shadow collection: the main light's shadow, once for each pixel.

// #region collect
uniform int passLight;
out vec4 mask;

void main() {
  float storedDepth = texelFetch(sceneDepth, PIXEL, 0).r;
  mask = vec4(1.0);
  if (storedDepth < 1.0) mask.rgb = directionalShadow(passLight, receiverAt(storedDepth, texelFetch(gNormals, PIXEL, 0).zw));
}
// #endregion collect
