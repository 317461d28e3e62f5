// Each tone mapper takes exposed, linear Rec. 709 and returns linear values in [0, 1].

// The `none` tone mapper.
vec3 toneMapNone(vec3 color) {
  return clamp(color, 0.0, 1.0);
}

// Khronos PBR Neutral.
vec3 toneMapNeutral(vec3 color) {
  float darkest = min(color.r, min(color.g, color.b));
  color -= darkest < 2.0 * NEUTRAL_OFFSET ? darkest - 0.25 / NEUTRAL_OFFSET * darkest * darkest : NEUTRAL_OFFSET;
  float peak = max(color.r, max(color.g, color.b));
  if (peak < NEUTRAL_KNEE) return color;
  const float headroom = 1.0 - NEUTRAL_KNEE;
  float newPeak = 1.0 - headroom * headroom / (peak - (NEUTRAL_KNEE - headroom));
  return mix(vec3(newPeak), color * (newPeak / peak), 1.0 / (NEUTRAL_DESATURATION * (peak - newPeak) + 1.0));
}

// Stephen Hill's fit of the ACES rendering and output transforms.
vec3 toneMapAces(vec3 color) {
  vec3 x = color * ACES_INPUT / ACES_EXPOSURE_DIVISOR;
  vec3 fitted = (x * (x + ACES_A) - ACES_B) / (x * (ACES_C * x + ACES_D) + ACES_E);
  return clamp(fitted * ACES_OUTPUT, 0.0, 1.0);
}

// AgX in Rec. 2020 with a polynomial contrast curve, as Filament and three.js have it.
vec3 toneMapAgx(vec3 color) {
  vec3 inset = color * REC2020_FROM_REC709 * AGX_INSET;
  vec3 x = clamp((log2(max(inset, 1e-10)) - AGX_LOWEST_STOP) / AGX_STOPS, 0.0, 1.0);
  vec3 curve = (((((AGX_C6 * x + AGX_C5) * x + AGX_C4) * x + AGX_C3) * x + AGX_C2) * x + AGX_C1) * x + AGX_C0;
  return clamp(pow(max(curve * AGX_OUTSET, 1e-10), vec3(AGX_GAMMA)) * REC709_FROM_REC2020, 0.0, 1.0);
}

// Encodes a linear colour for the screen.
vec3 linearToSrgb(vec3 linear) {
  vec3 curve = (1.0 + SRGB_OFFSET) * pow(max(linear, SRGB_TOE_END), vec3(1.0 / SRGB_GAMMA)) - SRGB_OFFSET;
  return mix(curve, linear * SRGB_TOE_SLOPE, lessThanEqual(linear, vec3(SRGB_TOE_END)));
}
