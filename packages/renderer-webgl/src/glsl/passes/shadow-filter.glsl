// Filters one shadow map. SHADOW_TENT is the tent's width in texels, 0 for a hard edge. SHADOW_PCSS replaces both.

#ifdef SHADOW_PCSS
#define ShadowSampler highp sampler2DArray
#else
#define ShadowSampler highp sampler2DArrayShadow
#endif

struct ShadowLookup {
  // In texels of the layer.
  vec2 at;
  float layer;
  float depth;
  // The rest is for PCSS: the corners of the map, and how the receiver's depth changes for one texel.
  vec4 tile;
  vec2 slope;
  // The penumbra's radius in texels, for each unit of stored depth between blocker and receiver.
  float spread;
};

#ifdef SHADOW_PCSS

// Sixteen points on Vogel's spiral, which covers the unit disc evenly.
vec2 discPoint(int i, float turn) {
  float angle = float(i) * 2.399963 + turn;
  return sqrt((float(i) + 0.5) / 16.0) * vec2(cos(angle), sin(angle));
}

// How far a texel's caster lies in front of the receiver's own plane.
float gapAt(ShadowSampler map, ShadowLookup lookup, vec2 texel) {
  vec2 inside = clamp(texel, lookup.tile.xy, lookup.tile.zw - 1.0);
  float receiver = lookup.depth + min(dot(inside + 0.5 - lookup.at, lookup.slope), 0.0);
  return receiver - texelFetch(map, ivec3(inside, lookup.layer), 0).r;
}

// Percentage-closer soft shadows (Fernando 2005): the farther the blockers, the wider the filter.
float filterShadow(ShadowSampler map, float size, ShadowLookup lookup) {
  // Jimenez's interleaved gradient noise turns the bands of so few samples into fine grain.
  float turn = 6.283185 * fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  float widest = clamp(lookup.depth * lookup.spread, 2.0, (lookup.tile.z - lookup.tile.x) / 16.0);
  float gaps = 0.0;
  float blockers = 0.0;
  for (int i = 0; i < 16; i++) {
    // Crowding the search towards the middle keeps it from missing a thin blocker.
    vec2 offset = discPoint(i, turn) * (float(i) / 15.0) * widest;
    float gap = gapAt(map, lookup, floor(lookup.at + offset));
    // A blocker counts only if its penumbra reaches this far.
    if (gap > 0.0 && gap * lookup.spread + 2.0 >= length(offset)) {
      gaps += gap;
      blockers++;
    }
  }
  float radius = clamp(gaps / max(blockers, 1.0) * lookup.spread, 1.0, widest);
  float lit = 0.0;
  for (int i = 0; i < 16; i++) {
    vec2 at = lookup.at + discPoint(i, turn) * radius - 0.5;
    vec2 corner = floor(at);
    vec2 left = vec2(gapAt(map, lookup, corner), gapAt(map, lookup, corner + vec2(0.0, 1.0)));
    vec2 right = vec2(gapAt(map, lookup, corner + vec2(1.0, 0.0)), gapAt(map, lookup, corner + 1.0));
    vec2 rows = mix(step(left, vec2(0.0)), step(right, vec2(0.0)), fract(at.x));
    lit += mix(rows.x, rows.y, fract(at.y));
  }
  return lit / 16.0;
}

#elif SHADOW_TENT == 0

float filterShadow(ShadowSampler map, float size, ShadowLookup lookup) {
  return texture(map, vec4((floor(lookup.at) + 0.5) / size, lookup.layer, lookup.depth));
}

#else

// #region tent
// The area of the tent to the left of each offset, less a half.
vec4 tentArea(vec4 offset) {
  vec4 t = clamp(offset * (2.0 / float(SHADOW_TENT)), -1.0, 1.0);
  return t - 0.5 * t * abs(t);
}

// Merges the texels under the tent, two at a time, into bilinear taps along one axis.
void tentTaps(float at, out vec4 places, out vec4 weights) {
  vec4 edges = floor(at + 0.5) - float((SHADOW_TENT + 1) / 2) + vec4(0.0, 2.0, 4.0, 6.0);
  vec4 end = tentArea(edges - at + 2.0);
  weights = end - tentArea(edges - at);
  places = edges + 0.5 + (end - tentArea(edges - at + 1.0)) / max(weights, 1e-6);
}
// #endregion tent

float tentRow(ShadowSampler map, ShadowLookup lookup, vec4 u, float v, vec4 weights) {
  vec3 rest = vec3(v, lookup.layer, lookup.depth);
  float sum = weights.x * texture(map, vec4(u.x, rest)) + weights.y * texture(map, vec4(u.y, rest));
#if SHADOW_TENT > 3
  sum += weights.z * texture(map, vec4(u.z, rest));
#endif
#if SHADOW_TENT > 5
  sum += weights.w * texture(map, vec4(u.w, rest));
#endif
  return sum;
}

float filterShadow(ShadowSampler map, float size, ShadowLookup lookup) {
  vec4 u, v, across, down;
  tentTaps(lookup.at.x, u, across);
  tentTaps(lookup.at.y, v, down);
  u /= size;
  v /= size;
  float sum = down.x * tentRow(map, lookup, u, v.x, across) + down.y * tentRow(map, lookup, u, v.y, across);
#if SHADOW_TENT > 3
  sum += down.z * tentRow(map, lookup, u, v.z, across);
#endif
#if SHADOW_TENT > 5
  sum += down.w * tentRow(map, lookup, u, v.w, across);
#endif
  return sum;
}

#endif
