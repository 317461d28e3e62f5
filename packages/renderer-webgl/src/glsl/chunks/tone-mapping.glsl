// Each tone mapper takes exposed, linear Rec. 709 and returns linear values in [0, 1].

vec3 toneMapNone(vec3 color) {
  return clamp(color, 0.0, 1.0);
}

// Khronos PBR Neutral.
vec3 toneMapNeutral(vec3 color) {
  float darkest = min(color.r, min(color.g, color.b));
  color -= darkest < 0.08 ? darkest - 6.25 * darkest * darkest : 0.04;
  float peak = max(color.r, max(color.g, color.b));
  if (peak < 0.76) return color;
  float newPeak = 1.0 - 0.24 * 0.24 / (peak - 0.52);
  return mix(vec3(newPeak), color * (newPeak / peak), 1.0 / (0.15 * (peak - newPeak) + 1.0));
}

// Stephen Hill's fit of ACES, brightened by 1 / 0.6 as in three.js.
vec3 toneMapAces(vec3 color) {
  vec3 x = color * ACES_INPUT / 0.6;
  vec3 fitted = (x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081);
  return clamp(fitted * ACES_OUTPUT, 0.0, 1.0);
}

vec3 toneMapAgx(vec3 color) {
  vec3 inset = color * REC2020_FROM_REC709 * AGX_INSET;
  vec3 x = clamp((log2(max(inset, 1e-10)) - AGX_LOWEST_STOP) / AGX_STOPS, 0.0, 1.0);
  vec3 curve = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
  return clamp(pow(max(curve * AGX_OUTSET, 1e-10), vec3(2.2)) * REC709_FROM_REC2020, 0.0, 1.0);
}

vec3 linearToSrgb(vec3 linear) {
  vec3 curve = 1.055 * pow(max(linear, 0.0031308), vec3(1.0 / 2.4)) - 0.055;
  return mix(curve, linear * 12.92, lessThanEqual(linear, vec3(0.0031308)));
}
