// #region environment
uniform samplerCube radianceCube;
uniform samplerCube irradianceCube;

vec3 unrotated(vec3 d) {
  return vec3(environment.x * d.x - environment.y * d.z, d.y, environment.y * d.x + environment.x * d.z);
}

vec3 environmentRadiance(vec3 direction, float roughness) {
  float level = environment.w * roughness * (2.0 - roughness);
  return textureLod(radianceCube, unrotated(direction), level).rgb * environment.z;
}

vec3 environmentIrradiance(vec3 normal) {
  return textureLod(irradianceCube, unrotated(normal), 0.0).rgb * environment.z;
}
// #endregion environment
