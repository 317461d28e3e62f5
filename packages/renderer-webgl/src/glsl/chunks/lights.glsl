// What reaches a point from a scene's lights, shadows aside. It reads the two textures that `packLights` fills, and
// needs the `falloff` chunk. Defining NO_GRIDS leaves out cookies, profiles and falloff tables.

uniform highp sampler2D lightData;
uniform highp sampler2D gridData;

// The light that arrives at a point from one source.
struct Incident {
  // The unit direction to the light.
  vec3 direction;
  // Unity's C, times falloff and cone or cookie.
  vec3 color;
};

// One texel of a light. `field` is one of the `FIELD_` constants.
vec4 lightField(int light, int field) {
#ifdef LONE_SUN
  return frame.firstLight[field];
#else
  return texelFetch(lightData, ivec2(light & (LIGHT_ROW - 1), (light >> LIGHT_ROW_BITS) * FIELD_COUNT + field), 0);
#endif
}

// Whether a light has one of the `FEATURE_` bits.
bool hasFeature(int light, int feature) {
  return (int(lightField(light, FIELD_COLOR).w) & feature) != 0;
}

// Whether lightmaps already hold a light's diffuse light.
bool isBaked(int light) {
  return hasFeature(light, FEATURE_BAKED);
}

// The mask of the layers that a light reaches.
int lightLayers(int light) {
  ivec2 halves = ivec2(lightField(light, FIELD_SOURCE).zw);
  return hasFeature(light, FEATURE_LAYERS) ? halves.x | halves.y << 16 : -1;
}

// The sine of the half angle that a punctual light fills.
float sourceSine(int light, vec3 position) {
  if (!hasFeature(light, FEATURE_SOFT)) return 0.0;
  vec2 size = lightField(light, FIELD_SOURCE).xy;
  return max(min(size.x / max(distance(lightField(light, FIELD_POSITION).xyz, position), 1e-30), 1.0), size.y);
}

// One value of the cookies, profiles and falloff tables.
float gridTexel(int index) {
  return texelFetch(gridData, ivec2(index & (GRID_ROW - 1), index >> GRID_ROW_BITS), 0).r;
}

// A grid is its first texel, its width and its height. It is filtered here, as phones do not filter 32-bit floats.
float sampleGrid(vec3 grid, vec2 uv, bool repeat) {
  vec2 at = (repeat ? fract(uv) : clamp(uv, 0.0, 1.0)) * grid.yz - 0.5;
  vec4 corners = floor(at).xyxy + vec4(0.0, 0.0, 1.0, 1.0);
  if (repeat) corners += grid.yzyz * (vec4(lessThan(corners, vec4(0.0))) - step(grid.yzyz, corners));
  ivec4 texel = ivec4(clamp(corners, vec4(0.0), grid.yzyz - 1.0));
  ivec2 row = int(grid.x) + texel.yw * int(grid.y);
  vec2 left = vec2(gridTexel(row.x + texel.x), gridTexel(row.y + texel.x));
  vec2 right = vec2(gridTexel(row.x + texel.z), gridTexel(row.y + texel.z));
  vec2 rows = mix(left, right, fract(at.x));
  return mix(rows.x, rows.y, fract(at.y));
}

// A table is its first texel and its size. Texel i of N holds the curve at q = i / (N − 1).
float sampleTable(vec2 table, float q) {
  float at = min(q, 1.0) * (table.y - 1.0);
  float whole = min(floor(at), table.y - 2.0);
  int index = int(table.x) + int(whole);
  return q < 1.0 ? mix(gridTexel(index), gridTexel(index + 1), at - whole) : 0.0;
}

// Returns u, v and the face where a direction meets a cube map. The faces are OpenGL's: +X, −X, +Y, −Y, +Z, −Z.
vec3 cubeFaceUv(vec3 d) {
  vec3 size = abs(d);
  vec3 side = step(0.0, d) * 2.0 - 1.0;
  vec4 face = size.x >= max(size.y, size.z) ? vec4(-side.x * d.z, -d.y, d.x, 0.0)
    : size.y >= size.z ? vec4(d.x, side.y * d.z, d.y, 2.0)
    : vec4(side.z * d.x, -d.y, d.z, 4.0);
  return vec3(0.5 + 0.5 * face.xy / max(abs(face.z), 1e-30), face.z < 0.0 ? face.w + 1.0 : face.w);
}

// Measures an offset along a light's right, up and forward axes.
vec3 inLightAxes(vec3 offset, vec3 right, vec3 forward) {
  return offset * mat3(right, cross(right, forward), forward);
}

// What arrives from a directional light, through its cookie.
Incident directionalIncident(int light, vec3 position) {
  vec3 forward = lightField(light, FIELD_FORWARD).xyz;
  vec3 color = lightField(light, FIELD_COLOR).rgb;
#ifndef NO_GRIDS
  vec4 cookie = lightField(light, FIELD_COOKIE);
  if (cookie.y > 0.0) {
    vec3 offset = position - lightField(light, FIELD_POSITION).xyz;
    vec2 across = inLightAxes(offset, lightField(light, FIELD_RIGHT).xyz, forward).xy * cookie.w;
    vec3 passed;
    for (int c = 0; c < (hasFeature(light, FEATURE_COLORED) ? 3 : 1); c++, cookie.x += cookie.y * cookie.z) {
      passed = mix(passed, vec3(sampleGrid(cookie.xyz, 0.5 + vec2(across.x, -across.y), true)), lessThanEqual(ivec3(c), ivec3(0, 1, 2)));
    }
    color *= passed;
  }
#endif
  return Incident(-forward, color);
}

// A point light with glTF's falloff and nothing more takes only two fetches.
Incident plainIncident(int light, vec3 position) {
  vec4 source = lightField(light, FIELD_POSITION);
  vec3 toLight = source.xyz - position;
  float distanceSq = dot(toLight, toLight);
  float inverseDistance = inversesqrt(max(distanceSq, MIN_DISTANCE_SQ));
  float q = distanceSq * source.w;
  float attenuation = max(1.0 - q * q, 0.0) * inverseDistance * inverseDistance;
  return Incident(toLight * inverseDistance, lightField(light, FIELD_COLOR).rgb * attenuation);
}

// #region cookie
// A cookie's fourth value is one over its width at a distance of 1. `local` is along the light's own axes.
float projectCookie(vec4 cookie, vec3 local, bool spot) {
  vec2 across = local.xy * cookie.w / max(local.z, 1e-20);
  // Cubes are addressed in the light's right-handed axes, where forward is −Z.
  vec3 at = spot ? vec3(0.5 + across.x, 0.5 - across.y, 0.0) : cubeFaceUv(vec3(local.xy, -local.z));
  bool inside = !spot || (local.z > 0.0 && max(abs(across.x), abs(across.y)) <= 0.5);
  return inside ? sampleGrid(vec3(cookie.x + at.z * cookie.y * cookie.z, cookie.yz), at.xy, false) : 0.0;
}
// #endregion cookie

// #region profile
// Candela from an IES profile, whose first and last columns and rows lie on its edges.
float sampleProfile(vec4 profile, float firstAngle, vec3 local) {
  float offAxis = length(local.xy);
  float down = (atan(offAxis, local.z) - firstAngle) / (profile.w - firstAngle);
  float turn = offAxis > 0.0 ? fract(atan(local.y, local.x) / (2.0 * LAMBENT_PI)) : 0.0;
  vec2 uv = (vec2(turn, down) * (profile.yz - 1.0) + 0.5) / profile.yz;
  return down >= 0.0 && (down <= 1.0 || profile.w > LAMBENT_PI - 1e-4) ? sampleGrid(profile.xyz, uv, false) : 0.0;
}
// #endregion profile

// The light from any point or spot light, for a caller that has already fetched `source`, its FIELD_POSITION.
Incident localIncident(int light, vec4 source, vec3 position) {
  vec4 color = lightField(light, FIELD_COLOR);
  int features = int(color.w);
  vec3 toLight = source.xyz - position;
  float distanceSq = dot(toLight, toLight);
  vec3 l = toLight * inversesqrt(max(distanceSq, 1e-30));

  float attenuation = (features & FEATURE_URP) != 0
    ? distanceAttenuation(distanceSq, source.w)
    : gltfAttenuation(distanceSq, source.w);
#ifdef NO_GRIDS
  if ((features & FEATURE_SPOT) != 0) {
    vec4 forward = lightField(light, FIELD_FORWARD);
    attenuation *= coneAttenuation(forward.xyz, l, forward.w, lightField(light, FIELD_RIGHT).w);
  }
#else
  if ((features & FEATURE_TABLE) != 0) {
    // The third value is the floor on d² for a table that is divided by it, and else 0.
    vec4 table = lightField(light, FIELD_TABLE);
    attenuation = sampleTable(table.xy, distanceSq * source.w) / (table.z > 0.0 ? max(distanceSq, table.z) : 1.0);
  }
  if ((features & (FEATURE_SPOT | FEATURE_COOKIE | FEATURE_PROFILE)) != 0 && attenuation > 0.0) {
    vec4 forward = lightField(light, FIELD_FORWARD);
    vec4 right = lightField(light, FIELD_RIGHT);
    vec3 local = inLightAxes(-toLight, right.xyz, forward.xyz);
    bool spot = (features & FEATURE_SPOT) != 0;
    if ((features & FEATURE_COOKIE) != 0) {
      vec4 cookie = lightField(light, FIELD_COOKIE);
      vec3 passed;
      for (int c = 0; c < ((features & FEATURE_COLORED) != 0 ? 3 : 1); c++, cookie.x += cookie.y * cookie.z * (spot ? 1.0 : 6.0)) {
        passed = mix(passed, vec3(projectCookie(cookie, local, spot)), lessThanEqual(ivec3(c), ivec3(0, 1, 2)));
      }
      color.rgb *= passed;
    } else if (spot) attenuation *= coneAttenuation(forward.xyz, l, forward.w, right.w);
    if ((features & FEATURE_PROFILE) != 0) {
      attenuation *= sampleProfile(lightField(light, FIELD_PROFILE), lightField(light, FIELD_SHAPE).w, local);
    }
  }
#endif
  // On the light itself there is no direction to light a surface from.
  return Incident(l, distanceSq > 0.0 ? color.rgb * attenuation : vec3(0.0));
}

// The same, where the caller has not yet read the position.
Incident localIncident(int light, vec3 position) {
  return localIncident(light, lightField(light, FIELD_POSITION), position);
}
