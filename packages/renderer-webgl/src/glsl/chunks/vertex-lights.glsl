// The vertex and SH lights of Unity's built-in pipeline. They are only diffuse, so multiply them by the diffuse colour.

// #region vertex
// source: the position and 1, or the direction to the light and 0. color: C, and the factor on d².
// cone: the axis back towards the light times the cone's slope, and cos(outer) times it; (0, 0, 0, −1) for no cone.
vec3 shadeVertexLight(vec4 source, vec4 color, vec4 cone, vec3 position, vec3 normal) {
  vec3 toLight = source.xyz - position * source.w;
  float distanceSq = max(dot(toLight, toLight), VERTEX_MIN_DISTANCE_SQ);
  vec3 l = toLight * inversesqrt(distanceSq);
  float inCone = clamp(max(dot(l, cone.xyz), 0.0) - cone.w, 0.0, 1.0);
  return color.rgb * (max(dot(normal, l), 0.0) * inCone / (1.0 + distanceSq * color.w));
}

// Unity's ShadeSH9. The seven vectors are SHAr, SHAg, SHAb, SHBr, SHBg, SHBb and SHC.
vec3 shadeSH9(vec4 sh[7], vec3 n) {
  vec3 linear = vec4(n, 1.0) * mat3x4(sh[0], sh[1], sh[2]);
  vec3 quadratic = (n.xyzz * n.yzzx) * mat3x4(sh[3], sh[4], sh[5]);
  return linear + quadratic + sh[6].rgb * (n.x * n.x - n.y * n.y);
}
// #endregion vertex
