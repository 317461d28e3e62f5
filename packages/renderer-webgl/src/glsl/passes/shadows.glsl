// Looks a point up in its light's shadow maps.

uniform ShadowSampler cascadeMaps;
uniform ShadowSampler localMaps;

// The steepest that an adjoining wall is taken to be from the eye, as a tangent.
#define ADJOINING_SLOPE 3.0

// How far in front of a point an adjoining wall is at the filter's rim, if light meets it at a slope of 6, or 80°.
#define CONTACT_TEXELS (6.0 * (FILTER_RADIUS + 0.5) * frame.shadowBias)

// Rasterisers may snap vertices to a sixteenth of a pixel.
#define SNAP_PIXELS 0.0625

// A point whose shadow is to be looked up.
struct Receiver {
  vec3 position;
  // The normal of the flat triangle, on the side that faces the eye.
  vec3 normal;
  // How far the position may be from the true surface.
  float error;
  vec3 toEye;
  // How far it may lie behind a wall that adjoins its surface: across the view, and along it.
  vec2 wallOverlap;
};

// A pixel is shaded at its centre, which can lie behind an adjoining wall if the surface covers only a sample that is
// `overshoot` pixels from there. The depth of that follows from both surfaces' slopes, and the wall's is not known.
Receiver makeReceiver(vec3 position, vec3 normal, float error, float overshoot) {
  vec3 toEye = directionToEye(position);
  float slopes = 1.0 / max(dot(normal, toEye), 0.05) + ADJOINING_SLOPE;
  return Receiver(position, normal, error, toEye, overshoot * pixelSizeAt(depthOf(position)) * vec2(1.0, slopes));
}

// A stored depth is trusted to within four steps of a 24-bit buffer.
#define DEPTH_EPSILON 2.4e-7
#define DEPTH_ROUNDING (DEPTH_EPSILON * frame.shadowBias)

// #region bias
// This is the only bias, and it is given along the map's axes. It is measured in texels, so it suits any scale.
// A step towards the eye never crosses a surface, so it leaves a corner on the side of the wall that is seen.
// A wall that is seen edge-on cannot be left that way, so less than a pixel's step towards the light is added.
// The rest lifts the point just so far that every texel its filter reads is above the receiver's own plane.
vec3 biasOffset(Receiver receiver, mat3 axes, vec3 toLight, float texel) {
  vec3 normal = receiver.normal * axes;
  float height = (FILTER_RADIUS * (abs(normal.x) + abs(normal.y)) + 0.25) * texel + receiver.error;
  float towardsEye = max(1.25, 0.55 * FILTER_RADIUS) * texel + receiver.wallOverlap.y;
  float alongNormal = max(height - towardsEye * dot(receiver.normal, receiver.toEye), 0.0);
  return (receiver.toEye * axes * towardsEye + normal * alongNormal + toLight * receiver.wallOverlap.x) * frame.shadowBias;
}
// #endregion bias

// Starts a lookup at an offset, in texels, from the middle of a tile. Its filter stays inside that tile.
ShadowLookup lookupAt(vec4 atlas, float tile, vec2 offset) {
  vec2 corner = tileCorner(atlas, tile);
  float limit = 0.5 * atlas.x - FILTER_RADIUS;
  ShadowLookup lookup;
  lookup.at = corner + 0.5 * atlas.x + clamp(offset, -limit, limit);
  lookup.tile = vec4(corner, corner + atlas.x);
  return lookup;
}

#ifdef TINTED_SHADOWS
uniform highp sampler2D cascadeTints;
uniform highp sampler2D localTints;
#define TINT(map, lookup) filterTint(map, lookup)
#else
#define TINT(map, lookup) vec3(1.0)
#endif

#ifdef TRANSLUCENT_CASTER
// What this pixel's own surface has put into the tint maps.
float ownTransmittance;
#endif

// What blended and glass casters leave of a light, under a tent. A texel counts only if the first of them is in front of the point.
// Its nearness is a half float, and any doubt goes against a surface shading itself.
vec3 filterTint(highp sampler2D map, ShadowLookup lookup) {
  vec2 at = 0.5 * lookup.at;
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 9; i++) {
    vec2 corner = floor(at) + vec2(i % 3, i / 3) - 1.0;
    vec4 texel = texelFetch(map, ivec2(corner), 0);
#ifdef TRANSLUCENT_CASTER
    vec3 tint = texel.a * 0.998 > 1.0 - lookup.depth + lookup.contact ? min(texel.rgb / ownTransmittance, 1.0) : vec3(1.0);
#else
    vec3 tint = texel.a * 1.002 > 1.0 - lookup.depth ? texel.rgb : vec3(1.0);
#endif
    vec2 weights = 1.5 - abs(corner + 0.5 - at);
    sum += weights.x * weights.y * vec4(tint, 1.0);
  }
  return sum.rgb / sum.a;
}

// A light behind a surface that lets it through is looked up from the far side.
void faceLight(inout Receiver receiver, vec3 toLight) {
#ifdef LIT_FROM_BEHIND
  if (dot(receiver.normal, toLight) >= 0.0) return;
  receiver.position -= receiver.normal * (VOLUME_MARGIN * bsdf.inputs.thickness);
  receiver.toEye = reflect(receiver.toEye, receiver.normal);
  receiver.normal = -receiver.normal;
#endif
}

// Each vector holds one value for each cascade.
struct Cascades {
  vec4 centreX;
  vec4 centreY;
  vec4 inverseWidth;
};

Cascades cascadesOf(int light) {
  return Cascades(
    lightField(light, FIELD_CASCADE_X), lightField(light, FIELD_CASCADE_Y), lightField(light, FIELD_CASCADE_SCALE)
  );
}

// Returns each cascade's weight at a point. The finest cascade that holds the point takes precedence.
vec4 cascadeWeights(Cascades cascades, vec2 local) {
  vec4 offset = max(abs(local.x - cascades.centreX), abs(local.y - cascades.centreY)) * cascades.inverseWidth;
  // It is 0 at a cascade's usable edge, and 1 where blending with the next begins.
  vec4 cover = clamp((0.5 - SHADOW_MARGIN / frame.cascadeAtlas.x - offset) / CASCADE_BLEND, 0.0, 1.0);
  vec3 rest = 1.0 - cover.xyz;
  return cover * vec4(1.0, rest.x, rest.x * rest.y, rest.x * rest.y * rest.z);
}

vec3 directionalShadow(int light, Receiver receiver) {
  vec4 shadow = lightField(light, FIELD_SHADOW);
  if (shadow.x == 0.0) return vec3(1.0);
  vec3 right = lightField(light, FIELD_RIGHT).xyz;
  vec3 forward = lightField(light, FIELD_FORWARD).xyz;
  mat3 axes = mat3(right, cross(right, forward), forward);
  faceLight(receiver, -forward);
  vec3 local = receiver.position * axes;
  Cascades cascades = cascadesOf(light);
  vec4 weights = cascadeWeights(cascades, local.xy);
  vec3 darkness = vec3(0.0);
  if (dot(weights, vec4(1.0)) > 0.0) do {
    int cascade = weights.x > 0.0 ? 0 : weights.y > 0.0 ? 1 : weights.z > 0.0 ? 2 : 3;
    vec4 pick = vec4(equal(ivec4(cascade), ivec4(0, 1, 2, 3)));
    vec2 centre = vec2(dot(cascades.centreX, pick), dot(cascades.centreY, pick));
    float texel = 1.0 / (dot(cascades.inverseWidth, pick) * frame.cascadeAtlas.x);
    vec3 biased = local + biasOffset(receiver, axes, vec3(0.0, 0.0, -1.0), texel);

    ShadowLookup lookup = lookupAt(frame.cascadeAtlas, shadow.y + float(cascade), (biased.xy - centre) / texel);
    lookup.depth = (biased.z - shadow.z) / shadow.w - DEPTH_ROUNDING;
    lookup.contact = CONTACT_TEXELS * texel / shadow.w;
#ifdef SHADOW_PCSS
    vec3 normal = receiver.normal * axes;
    lookup.slope = normal.xy / max(-normal.z, 1e-3) * texel / shadow.w;
    lookup.spread = lightField(light, FIELD_SHAPE).y * shadow.w / texel;
    lookup.cube = vec3(0.0);
    lookup.outline = mat2(1.0);
#endif
    darkness += dot(weights, pick) * (1.0 - filterShadow(cascadeMaps, frame.cascadeAtlas.zw, lookup) * TINT(cascadeTints, lookup));
    weights *= 1.0 - pick;
  } while (dot(weights, vec4(1.0)) > 0.0);
  float fade = clamp(depthOf(receiver.position) * frame.shadowFadeScale + frame.shadowFadeOffset, 0.0, 1.0);
  return 1.0 - shadow.x * darkness * (1.0 - fade);
}

vec3 localShadow(int light, vec3 source, Receiver receiver) {
  vec4 shadow = lightField(light, FIELD_SHADOW);
  if (shadow.x == 0.0) return vec3(1.0);
  faceLight(receiver, source - receiver.position);
  vec4 shape = lightField(light, FIELD_SHAPE);
  vec3 local = receiver.position - source;
  float tile = shadow.y;
  vec3 right, forward;
  if (shape.x != CUBE_SHADOW) {
    right = lightField(light, FIELD_RIGHT).xyz;
    forward = lightField(light, FIELD_FORWARD).xyz;
  } else {
    tile += cubeFace(local, right, forward);
  }
  mat3 axes = mat3(right, cross(right, forward), forward);
  local *= axes;
  // The angle that one texel spans. The margin keeps a filter inside its own tile.
  float texel = abs(shape.x) / (0.5 * frame.localAtlas.x - SHADOW_MARGIN);
  vec3 biased = local + biasOffset(receiver, axes, local * (-1.0 / local.z), texel * local.z);
  float near = shadow.z;
  float far = shadow.w;
  float inverseZ = 1.0 / max(biased.z, near);

  ShadowLookup lookup = lookupAt(frame.localAtlas, tile, biased.xy * inverseZ / texel);
  lookup.depth = 1.0 - near * (far * inverseZ - 1.0) / (far - near) - DEPTH_ROUNDING;
  float depthPerInverseZ = near * far / (far - near);
  lookup.contact = CONTACT_TEXELS * texel * inverseZ * depthPerInverseZ;
#ifdef SHADOW_PCSS
  vec3 normal = receiver.normal * axes;
  lookup.slope = normal.xy * depthPerInverseZ * texel / max(-dot(normal, biased), 1e-3 * biased.z);
  lookup.spread = shape.y / (depthPerInverseZ * texel);
  lookup.cube = vec3(shadow.y, shape.x == CUBE_SHADOW ? texel : 0.0, far / (far - near));
  lookup.axes = axes;
  vec3 across = normalize(vec3(local.z, 0.0, -local.x));
  mat2x3 disc = mat2x3(across, cross(across, normalize(local)));
#ifdef AREA_SHADOWS
  if (light >= int(frame.areaLights.x) && light < int(frame.areaLights.y)) {
    vec2 size = lightField(light, FIELD_SOURCE).xy;
    size *= inversesqrt(size.x * size.y);
    across = lightField(light, FIELD_RIGHT).xyz;
    disc = mat2x3(across * axes * size.x, cross(across, lightField(light, FIELD_FORWARD).xyz) * axes * size.y);
  }
#endif
  lookup.outline = mat3x2(1.0, 0.0, 0.0, 1.0, -local.xy / local.z) * disc;
#endif
  return 1.0 - shadow.x * (1.0 - filterShadow(localMaps, frame.localAtlas.zw, lookup) * TINT(localTints, lookup));
}
