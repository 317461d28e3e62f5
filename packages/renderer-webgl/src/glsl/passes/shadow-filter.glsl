// Filters one shadow map. SHADOW_TENT is the tent's width in texels, 0 for a hard edge. SHADOW_PCSS replaces both.

#ifdef SHADOW_PCSS
#define ShadowSampler highp sampler2D
#else
#define ShadowSampler highp sampler2DShadow
#endif

struct ShadowLookup {
  // The position is in texels of the atlas.
  vec2 at;
  float depth;
  // A blocker that is less than this in front of the point may be a wall that meets its surface.
  float contact;
  // Only PCSS reads the rest. The tile is the map's two corners, in texels.
  vec4 tile;
  // The change in the receiver's depth for one texel.
  vec2 slope;
  // The penumbra's radius in texels, for each unit of stored depth between blocker and receiver.
  float spread;
  // It turns a disc into the light's outline on the map.
  mat2 outline;
  // For a cube: its first tile, the angle of a texel, and the stored depth of infinity. For other maps the angle is 0.
  vec3 cube;
  mat3 axes;
};

vec2 tileCorner(vec4 atlas, float tile) {
  float row = floor((tile + 0.5) / atlas.y);
  return vec2(tile - row * atlas.y, row) * atlas.x;
}

// The face of a cube that holds a direction. Face 2k looks along axis k and face 2k + 1 against it, with axis k + 2 up.
float cubeFace(vec3 way, out vec3 right, out vec3 forward) {
  vec3 size = abs(way);
  vec3 axis = size.x >= max(size.y, size.z) ? vec3(1, 0, 0) : size.y >= size.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
  bool against = dot(way, axis) < 0.0;
  forward = against ? -axis : axis;
  right = -forward.zxy;
  return dot(axis, vec3(0.0, 2.0, 4.0)) + float(against);
}

// In a concave corner, part of a filter lies behind the adjoining wall, and would darken a point that is in full light.
// So the edge of a blocker in contact is made sharp: the point is lit if nearly half of the filter is clear of it.
// `lit` is the share that nothing blocks, and `litBeyondContact` the share that nothing farther off blocks.
float sharpenContact(float lit, float litBeyondContact) {
  return max(lit, litBeyondContact * smoothstep(0.22, 0.42, lit / max(litBeyondContact, 1e-6)));
}

#ifdef SHADOW_PCSS

#define PCSS_SAMPLES 16
#define GOLDEN_ANGLE 2.399963

// A filter that is wider than this many texels takes each point in four quarter turns, in place of a bilinear tap.
#define WIDE_FILTER 6.0

// Point i of Vogel's spiral, which covers the unit disc evenly.
vec2 discPoint(int i, float turn) {
  float angle = float(i) * GOLDEN_ANGLE + turn;
  return sqrt((float(i) + 0.5) / float(PCSS_SAMPLES)) * vec2(cos(angle), sin(angle));
}

// How far a texel's caster lies in front of the receiver's own plane. Past the edge of a cube's face, it is in the next.
float gapAt(ShadowSampler map, ShadowLookup lookup, vec2 texel) {
  vec2 inside = clamp(texel, lookup.tile.xy, lookup.tile.zw - 1.0);
  vec2 source = inside;
  float slant = 1.0;
  if (lookup.cube.y > 0.0 && inside != texel) {
    vec3 right, forward, way = lookup.axes * vec3((texel + 0.5 - 0.5 * (lookup.tile.xy + lookup.tile.zw)) * lookup.cube.y, 1.0);
    vec2 middle = tileCorner(frame.localAtlas, lookup.cube.x + cubeFace(way, right, forward)) + 0.5 * frame.localAtlas.x;
    slant = dot(way, forward);
    source = middle + vec2(dot(way, right), dot(way, cross(right, forward))) / (slant * lookup.cube.y);
    inside = texel;
  }
  float stored = texelFetch(map, ivec2(source), 0).r;
  float receiver = lookup.depth + min(dot(inside + 0.5 - lookup.at, lookup.slope), 0.0);
  return receiver - stored + float(stored < 1.0) * (slant - 1.0) * (lookup.cube.z - stored) - (slant > 1.0 ? lookup.contact : 0.0);
}

// Percentage-closer soft shadows (Fernando 2005): the farther the blockers, the wider the filter.
float filterShadow(ShadowSampler map, vec2 uvPerTexel, ShadowLookup lookup) {
  // Jimenez's interleaved gradient noise turns the bands of so few samples into fine grain.
  float turn = 2.0 * LAMBENT_PI * fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  float widest = clamp(lookup.depth * lookup.spread, 2.0, (lookup.tile.z - lookup.tile.x) / 8.0);
  float gaps = 0.0;
  float blockers = 0.0;
  for (int i = 0; i < PCSS_SAMPLES; i++) {
    // Crowding the search towards the middle keeps it from missing a thin blocker.
    vec2 offset = discPoint(i, turn) * (float(i) / float(PCSS_SAMPLES - 1)) * widest;
    float gap = gapAt(map, lookup, floor(lookup.at + lookup.outline * offset));
    // A blocker counts only if its penumbra reaches this far.
    if (gap > 0.0 && gap * lookup.spread + 2.0 >= length(offset)) {
      gaps += gap;
      blockers++;
    }
  }
  if (blockers == 0.0) return 1.0;
  float radius = clamp(gaps / blockers * lookup.spread, 1.0, widest);
  bool wide = radius > WIDE_FILTER;
  // The narrowest filter only smooths the map's texels, so it stays round. This is the root of the two spreads' sum.
  mat2 spreads = lookup.outline * transpose(lookup.outline) * (radius * radius - 1.0) + mat2(1.0);
  float root = sqrt(determinant(spreads));
  mat2 outline = (spreads + mat2(root)) * inversesqrt(spreads[0].x + spreads[1].y + 2.0 * root);
  const vec4 SIGNS = vec4(1.0, 1.0, -1.0, -1.0);
  vec2 lit = vec2(0.0);
  for (int i = 0; i < PCSS_SAMPLES; i++) {
    vec2 offset = discPoint(i, turn);
    mat2 turned = outline * mat2(offset, -offset.y, offset.x);
    vec2 at = lookup.at + turned[0] - 0.5;
    vec4 x = wide ? floor(lookup.at.x + vec2(turned[0].x, turned[1].x).xyxy * SIGNS) : floor(at.x) + vec4(0.0, 1.0, 0.0, 1.0);
    vec4 y = wide ? floor(lookup.at.y + vec2(turned[0].y, turned[1].y).xyxy * SIGNS) : floor(at.y) + vec4(0.0, 0.0, 1.0, 1.0);
    vec4 gap = vec4(
      gapAt(map, lookup, vec2(x.x, y.x)), gapAt(map, lookup, vec2(x.y, y.y)),
      gapAt(map, lookup, vec2(x.z, y.z)), gapAt(map, lookup, vec2(x.w, y.w))
    );
    vec4 sides = vec4(1.0 - fract(at), fract(at));
    vec4 weights = wide ? vec4(0.25) : sides.xzxz * sides.yyww;
    lit += vec2(dot(weights, step(gap, vec4(0.0))), dot(weights, step(gap, vec4(lookup.contact))));
  }
  return sharpenContact(lit.x, lit.y) / float(PCSS_SAMPLES);
}

#else

// Compares a depth with four texels and blends the answers, with no need of derivatives. On Direct3D only `textureGrad`
// does that, as ANGLE turns `textureLod` into SampleCmp. On SwiftShader it would slow a frame by a third.
float compare(ShadowSampler map, vec2 uv, float depth) {
#ifdef SWIFTSHADER
  return textureLod(map, vec3(uv, depth), 0.0);
#else
  return textureGrad(map, vec3(uv, depth), vec2(0.0), vec2(0.0));
#endif
}

#if SHADOW_TENT == 0

// The nearest texel decides, unless it is in contact: then the point is lit if any of the four round it is clear.
float filterShadow(ShadowSampler map, vec2 uvPerTexel, ShadowLookup lookup) {
  float nearest = compare(map, (floor(lookup.at) + 0.5) * uvPerTexel, lookup.depth - lookup.contact);
  return compare(map, lookup.at * uvPerTexel, lookup.depth) > 0.0 ? nearest : 0.0;
}

#else

// Taps holds a value for each tap along one axis, and TapGrid one for each tap of the square.
#if SHADOW_TENT == 3
#define Taps vec2
#define TapGrid mat2
#elif SHADOW_TENT == 5
#define Taps vec3
#define TapGrid mat3
#else
#define Taps vec4
#define TapGrid mat4
#endif

// #region tent
// The area of the tent to the left of each offset, less a half.
Taps tentArea(Taps offset) {
  Taps t = clamp(offset * (2.0 / float(SHADOW_TENT)), -1.0, 1.0);
  return t - 0.5 * t * abs(t);
}

// Merges the texels under the tent, two at a time, into bilinear taps along one axis.
void tentTaps(float at, out Taps places, out Taps weights) {
  Taps edges = floor(at + 0.5) - float((SHADOW_TENT + 1) / 2) + Taps(vec4(0.0, 2.0, 4.0, 6.0));
  Taps end = tentArea(edges - at + 2.0);
  weights = end - tentArea(edges - at);
  places = edges + 0.5 + (end - tentArea(edges - at + 1.0)) / max(weights, 1e-6);
}
// #endregion tent

Taps tentRow(ShadowSampler map, Taps u, float v, float depth) {
  return Taps(
    compare(map, vec2(u.x, v), depth), compare(map, vec2(u.y, v), depth)
#if SHADOW_TENT > 3
    , compare(map, vec2(u.z, v), depth)
#endif
#if SHADOW_TENT > 5
    , compare(map, vec2(u.w, v), depth)
#endif
  );
}

TapGrid tent(ShadowSampler map, Taps u, Taps v, float depth) {
  return TapGrid(
    tentRow(map, u, v.x, depth), tentRow(map, u, v.y, depth)
#if SHADOW_TENT > 3
    , tentRow(map, u, v.z, depth)
#endif
#if SHADOW_TENT > 5
    , tentRow(map, u, v.w, depth)
#endif
  );
}

float filterShadow(ShadowSampler map, vec2 uvPerTexel, ShadowLookup lookup) {
  Taps u, v, across, down;
  tentTaps(lookup.at.x, u, across);
  tentTaps(lookup.at.y, v, down);
  TapGrid taps, tapsBeyondContact;
  float lit;
  bool again = false;
  // Only a penumbra is filtered twice. It is a loop because llvmpipe runs both sides of a branch.
  do {
    tapsBeyondContact = tent(map, u * uvPerTexel.x, v * uvPerTexel.y, lookup.depth - (again ? lookup.contact : 0.0));
    if (!again) taps = tapsBeyondContact;
    lit = dot(across, taps * down);
    again = !again && lit > 0.001 && lit < 0.999;
  } while (again);
  if (lit > 0.001 && lit < 0.999) {
    TapGrid inContact = tapsBeyondContact - taps;
    float share = dot(across, inContact * down);
    // A wall lies all to one side, which gives the taps about the moment that `oneSided` is measured against.
    // A thin leg has far less, and would lose its shadow if it were sharpened.
    vec2 moment = vec2(dot(across * (u - lookup.at.x), inContact * down), dot(down * (v - lookup.at.y), across * inContact));
    float oneSided = length(moment) / max(0.55 * float(SHADOW_TENT - 2) * share * (1.0 - share), 1e-6);
    lit = mix(lit, sharpenContact(lit, lit + share), smoothstep(0.3, 0.55, oneSided));
  }
  return lit;
}

#endif
#endif
