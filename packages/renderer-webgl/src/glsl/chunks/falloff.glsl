// Falloff with distance and angle. Throughout, q is d² / R²: the squared distance over the squared range.

// #region falloff
// A(q), the curve in the lookup texture of Unity's built-in pipeline.
float builtinAttenuation(float q) {
  return clamp((1.0 - q) / BUILTIN_FADE_WIDTH, 0.0, 1.0) / (1.0 + BUILTIN_QUADRATIC * q);
}

// `inverseRangeSq` is 0 for a light with no range.
float gltfAttenuation(float distanceSq, float inverseRangeSq) {
  float q = distanceSq * inverseRangeSq;
  return max(1.0 - q * q, 0.0) / max(distanceSq, MIN_DISTANCE_SQ);
}

// URP's DistanceAttenuation, whose window is the square of glTF's.
float distanceAttenuation(float distanceSq, float inverseRangeSq) {
  float floored = max(distanceSq, URP_MIN_DISTANCE_SQ);
  float q = floored * inverseRangeSq;
  float window = max(1.0 - q * q, 0.0);
  return window * window / floored;
}
// #endregion falloff

// #region cone
// The cone of glTF and URP. For unit vectors 1 − cos is half the squared chord, which does not cancel in a narrow cone.
float coneAttenuation(vec3 forward, vec3 l, float outerVersine, float slope) {
  vec3 chord = forward + l;
  float ramp = clamp((outerVersine - 0.5 * dot(chord, chord)) * slope, 0.0, 1.0);
  return ramp * ramp;
}
// #endregion cone
