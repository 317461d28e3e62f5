// Fog by depth along the view, as Unity has it.

// #region fog
// The share of a surface that fog leaves at a depth. The terms are (density · log₂e, 0, 0, 1) for exponential fog,
// (0, density · √log₂e, 0, 1) for its square, and (0, 0, −1, end) / (1, 1, end − start, end − start) for linear fog.
float fogFactor(vec4 terms, float depth) {
  float squared = terms.y * depth;
  return exp2(-terms.x * depth - squared * squared) * clamp(terms.z * depth + terms.w, 0.0, 1.0);
}
// #endregion fog
