// Looks a point up in its light's shadow maps.

uniform ShadowSampler cascadeMaps;
uniform ShadowSampler localMaps;

struct Receiver {
  vec3 position;
  // Of the flat triangle, facing the eye.
  vec3 normal;
  // How far the position may be from the true surface.
  float error;
};

// Four steps of a 24-bit depth buffer.
#define DEPTH_ROUNDING (2.4e-7 * shadowSettings.w)

// #region bias
// The only bias: lifts a point just so far that every texel its filter reads is above the receiver's own plane.
// It is measured in texels, so it suits any scale, and it does not push shadows away from their casters.
vec3 lift(vec3 local, vec3 normal, float texel, float error) {
  float reach = SHADOW_REACH * (abs(normal.x) + abs(normal.y)) + 0.25;
  return local + normal * (reach * texel + error) * shadowSettings.w;
}
// #endregion bias

// How deep a point lies inside each cascade: 0 at its usable edge, and 1 where blending with the next begins.
vec4 cascadeCover(vec2 local, vec4 centreX, vec4 centreY, vec4 inverseWidth) {
  vec4 offset = max(abs(local.x - centreX), abs(local.y - centreY)) * inverseWidth;
  return clamp((0.5 - SHADOW_MARGIN / shadowSettings.x - offset) / CASCADE_BLEND, 0.0, 1.0);
}

// Each cascade's share of a point. The finest that holds it comes first.
vec4 cascadeShares(int light, vec2 local) {
  vec4 cover = cascadeCover(
    local, lightField(light, FIELD_CASCADE_X), lightField(light, FIELD_CASCADE_Y), lightField(light, FIELD_CASCADE_SCALE)
  );
  vec3 left = 1.0 - cover.xyz;
  return cover * vec4(1.0, left.x, left.x * left.y, left.x * left.y * left.z);
}

float directionalShadow(int light, Receiver receiver) {
  vec4 shadow = lightField(light, FIELD_SHADOW);
  if (shadow.x == 0.0) return 1.0;
  vec3 right = lightField(light, FIELD_RIGHT).xyz;
  vec3 forward = lightField(light, FIELD_FORWARD).xyz;
  vec3 local = inLightAxes(receiver.position, right, forward);
  vec3 normal = inLightAxes(receiver.normal, right, forward);
  vec4 shares = cascadeShares(light, local.xy);
  float size = shadowSettings.x;
  float darkness = 0.0;
  if (dot(shares, vec4(1.0)) > 0.0) do {
    int cascade = shares.x > 0.0 ? 0 : shares.y > 0.0 ? 1 : shares.z > 0.0 ? 2 : 3;
    vec4 pick = vec4(equal(ivec4(cascade), ivec4(0, 1, 2, 3)));
    vec2 centre = vec2(dot(lightField(light, FIELD_CASCADE_X), pick), dot(lightField(light, FIELD_CASCADE_Y), pick));
    float texel = 1.0 / (dot(lightField(light, FIELD_CASCADE_SCALE), pick) * size);
    vec3 lifted = lift(local, normal, texel, receiver.error);

    ShadowLookup lookup;
    lookup.at = (lifted.xy - centre) / texel + 0.5 * size;
    lookup.layer = shadow.y + float(cascade);
    lookup.depth = (lifted.z - shadow.z) / shadow.w - DEPTH_ROUNDING;
#ifdef SHADOW_PCSS
    lookup.tile = vec4(0.0, 0.0, size, size);
    lookup.slope = normal.xy / max(-normal.z, 1e-3) * texel / shadow.w;
    lookup.spread = lightField(light, FIELD_SHAPE).y * shadow.w / texel;
#endif
    darkness += dot(shares, pick) * (1.0 - filterShadow(cascadeMaps, size, lookup));
    shares *= 1.0 - pick;
  } while (dot(shares, vec4(1.0)) > 0.0);
  float fade = clamp(depthOf(receiver.position) * depthRange.z + depthRange.w, 0.0, 1.0);
  return 1.0 - shadow.x * darkness * (1.0 - fade);
}

float localShadow(int light, Receiver receiver) {
  vec4 shadow = lightField(light, FIELD_SHADOW);
  if (shadow.x == 0.0) return 1.0;
  vec4 shape = lightField(light, FIELD_SHAPE);
  vec3 local = receiver.position - lightField(light, FIELD_POSITION).xyz;
  vec3 normal = receiver.normal;
  float tile = shadow.y;
  if (shape.x > 0.0) {
    vec3 right = lightField(light, FIELD_RIGHT).xyz;
    vec3 forward = lightField(light, FIELD_FORWARD).xyz;
    local = inLightAxes(local, right, forward);
    normal = inLightAxes(normal, right, forward);
  } else {
    // Face 2k looks along axis k and face 2k + 1 against it, with axis k + 2 up.
    vec3 size = abs(local);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    local = axis == 0.0 ? local.yzx : axis == 1.0 ? local.zxy : local;
    normal = axis == 0.0 ? normal.yzx : axis == 1.0 ? normal.zxy : normal;
    tile += 2.0 * axis + (local.z < 0.0 ? 1.0 : 0.0);
    vec3 flip = local.z < 0.0 ? vec3(1.0, 1.0, -1.0) : vec3(-1.0, 1.0, 1.0);
    local *= flip;
    normal *= flip;
  }
  float tileSize = shadowSettings.y;
  float tilesAcross = shadowSettings.z;
  // The angle that one texel spans. The margin keeps a filter inside its own tile.
  float texel = abs(shape.x) / (0.5 * tileSize - SHADOW_MARGIN);
  vec3 lifted = lift(local, normal, texel * local.z, receiver.error);
  float near = shadow.z;
  float far = shadow.w;
  float inverseZ = 1.0 / max(lifted.z, near);
  float row = floor(tile / tilesAcross);
  float layer = floor(row / tilesAcross);
  vec2 corner = vec2(tile - row * tilesAcross, row - layer * tilesAcross) * tileSize;
  float limit = 0.5 * tileSize - SHADOW_REACH;

  ShadowLookup lookup;
  lookup.at = corner + 0.5 * tileSize + clamp(lifted.xy * inverseZ / texel, -limit, limit);
  lookup.layer = layer;
  lookup.depth = 1.0 - near * (far * inverseZ - 1.0) / (far - near) - DEPTH_ROUNDING;
#ifdef SHADOW_PCSS
  float depthPerInverseZ = near * far / (far - near);
  lookup.tile = vec4(corner, corner + tileSize);
  lookup.slope = normal.xy * depthPerInverseZ * texel / max(-dot(normal, lifted), 1e-3 * lifted.z);
  lookup.spread = shape.y / (depthPerInverseZ * texel);
#endif
  return 1.0 - shadow.x * (1.0 - filterShadow(localMaps, tileSize * tilesAcross, lookup));
}
