// Reads the prefiltered environment, as math's functions of the same names do.

// #region environment
uniform samplerCube radianceCube;
uniform samplerCube irradianceCube;

// Takes a vector into a space that is turned about +Y. `rotation` is the cosine and the sine of the angle.
vec3 unturned(vec3 d, vec2 rotation) {
  return vec3(rotation.x * d.x - rotation.y * d.z, d.y, rotation.y * d.x + rotation.x * d.z);
}

vec3 environmentRadiance(vec3 direction, float roughness) {
  float level = frame.environmentLastLevel * roughness * (2.0 - roughness);
  return textureLod(radianceCube, unturned(direction, frame.environmentRotation), level).rgb * frame.environmentScale;
}

vec3 environmentIrradiance(vec3 normal) {
  return textureLod(irradianceCube, unturned(normal, frame.environmentRotation), 0.0).rgb * frame.environmentScale;
}
// #endregion environment

// What lies behind the scene, as glass of some roughness shows it.
vec3 backgroundRadiance(vec3 direction, float roughness) {
#ifdef ENVIRONMENT
  return frame.ambient + frame.showsEnvironment * environmentRadiance(direction, max(frame.backgroundBlur, roughness));
#else
  return frame.ambient;
#endif
}
