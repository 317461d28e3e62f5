// Rect and disk lights, by linearly transformed cosines (Heitz et al. 2016).

// The way from a point to a light's centre, and the light's half axes.
struct AreaShape {
  vec3 centre;
  vec3 right;
  vec3 up;
  bool disk;
};

// #region edges
// Lambert's term, over 2π, for four edges that start at (u, v) in the light and run by (du, dv).
vec4 edgeTerms(AreaShape shape, vec4 u, vec4 v, vec4 du, vec4 dv) {
  vec4 ax = shape.centre.x + shape.right.x * u + shape.up.x * v;
  vec4 ay = shape.centre.y + shape.right.y * u + shape.up.y * v;
  vec4 az = shape.centre.z + shape.right.z * u + shape.up.z * v;
  vec4 ex = shape.right.x * du + shape.up.x * dv;
  vec4 ey = shape.right.y * du + shape.up.y * dv;
  vec4 ez = shape.right.z * du + shape.up.z * dv;
  vec4 along = ax * (ax + ex) + ay * (ay + ey) + az * (az + ez);
  vec4 x = ay * ez - az * ey;
  vec4 y = az * ex - ax * ez;
  vec4 z = ax * ey - ay * ex;
  vec4 acrossSq = x * x + y * y + z * z + 1e-36;
  vec4 inverseLengths = inversesqrt(along * along + acrossSq);
  vec4 cosine = abs(along) * inverseLengths;
  vec4 acute = inverseLengths * (ARC_NUMERATOR.x + (ARC_NUMERATOR.y + ARC_NUMERATOR.z * cosine) * cosine)
    / (ARC_DENOMINATOR.x + (ARC_DENOMINATOR.y + cosine) * cosine);
  return z * mix(0.5 * inversesqrt(acrossSq) - acute, acute, greaterThan(along, vec4(0.0)));
}
// #endregion edges

// The share of a cosine round z that a light fills, in the space whose axes are the columns of `space`. Each lane clips
// one edge to the horizon. A disk is a polygon, and takes four turns.
float formFactor(AreaShape shape, mat3 space) {
  // Lengths are taken to the fourth power, so they are first brought near 1.
  space *= inversesqrt(dot(shape.centre, shape.centre) + dot(shape.right, shape.right));
  shape = AreaShape(shape.centre * space, shape.right * space, shape.up * space, shape.disk);
  vec4 u = shape.disk ? DISK_REACH * DISK_COSINES : vec4(1.0, -1.0, -1.0, 1.0);
  vec4 v = shape.disk ? DISK_REACH * DISK_SINES : vec4(1.0, 1.0, -1.0, -1.0);
  vec4 height = shape.centre.z + shape.right.z * u + shape.up.z * v;
  float firstHeight = height.x;
  vec4 sum = vec4(0.0);
  // The places in the light at which its outline sets, and rises again.
  vec4 crossings = vec4(0.0);
  int quarter = shape.disk ? 0 : 3;
  do {
    vec4 turnedHeight = shape.centre.z - shape.right.z * v + shape.up.z * u;
    vec4 du = vec4(u.yzw, shape.disk ? -v.x : u.x) - u;
    vec4 dv = vec4(v.yzw, shape.disk ? u.x : v.x) - v;
    vec4 endHeight = vec4(height.yzw, quarter < 3 ? turnedHeight.x : firstHeight);
    vec4 starts = step(0.0, height);
    vec4 ends = step(0.0, endHeight);
    vec4 t = abs(starts - ends) * abs(height) / max(abs(height - endHeight), 1e-30);
    vec4 first = t - starts * t;
    vec4 span = mix(t, vec4(1.0), ends) - first;
    sum += edgeTerms(shape, u + du * first, v + dv * first, du * span, dv * span);
    mat2x4 places = mat2x4(u + du * t, v + dv * t);
    crossings += vec4((starts - starts * ends) * places, (ends - starts * ends) * places);
    height = turnedHeight;
    vec4 turned = -v;
    v = u;
    u = turned;
  } while (++quarter < 4);
  float total = dot(sum, vec4(1.0));
  // Only an outline that crosses the horizon runs along it. It is a loop because software rasterisers run both sides of a branch.
  while (crossings != vec4(0.0)) {
    total += edgeTerms(shape, crossings.xxxx, crossings.yyyy, crossings.zzzz - crossings.x, crossings.wwww - crossings.y).x;
    crossings = vec4(0.0);
  }
  return abs(total);
}

// A space whose z is the normal, and whose x leans towards the eye. With it, `formFactor` is irradiance over π for each nit.
mat3 surfaceSpace(vec3 normal, vec3 view) {
  vec3 part = view - normal * dot(normal, view);
  vec3 tangent = normalize(dot(part, part) > 1e-10 ? part : cross(normal, abs(normal.x) < 0.5 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
  return mat3(tangent, cross(normal, tangent), normal);
}

// #region lobe
// The space in which the GGX lobe is a cosine. `table` is what `lambent bake ltc` writes, with linear filtering.
mat3 lobeSpace(highp sampler2D table, vec3 normal, vec3 view, float roughness) {
  float size = float(textureSize(table, 0).x);
  vec2 uv = vec2(roughness, sqrt(1.0 - min(abs(dot(normal, view)), 1.0)));
  vec4 m = textureLod(table, (0.5 + uv * (size - 1.0)) / size, 0.0);
  return surfaceSpace(normal, view) * mat3(m.x, 0.0, m.z, 0.0, 1.0, 0.0, m.y, 0.0, m.w);
}
// #endregion lobe

// These two need the `lights` chunk. The radiance is 0 behind the light, and fades to its range.
AreaShape areaShape(int light, vec3 position) {
  vec3 right = lightField(light, FIELD_RIGHT).xyz;
  vec2 size = lightField(light, FIELD_SOURCE).xy;
  vec3 up = cross(right, lightField(light, FIELD_FORWARD).xyz);
  return AreaShape(lightField(light, FIELD_POSITION).xyz - position, right * size.x, up * size.y, hasFeature(light, FEATURE_DISK));
}

// An area light's radiance towards a point. It is 0 behind the light, and fades to 0 at its range.
vec3 areaRadiance(int light, vec3 position) {
  vec4 source = lightField(light, FIELD_POSITION);
  vec3 offset = source.xyz - position;
  float q = dot(offset, offset) * source.w;
  float facing = float(dot(offset, lightField(light, FIELD_FORWARD).xyz) < 0.0);
  return lightField(light, FIELD_COLOR).rgb * (LAMBENT_PI * facing * max(1.0 - q * q, 0.0));
}
