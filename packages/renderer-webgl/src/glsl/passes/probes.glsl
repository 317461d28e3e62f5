// Reads a baked scene's probes, as math's functions of the same names do. A blend is two reflection probes, the share of
// the second, and the gain on both.

#ifdef PROBES
uniform highp sampler2DArray probeRadiances;

// #region parallax
vec3 probeRadiance(float number, vec3 direction, float roughness) {
  int first = 3 * int(clamp(number, 0.0, probes.lastProbe));
  vec4 centre = probes.boxes[first];
  vec4 least = probes.boxes[first + 1];
  vec3 most = probes.boxes[first + 2].xyz;
  vec2 rotation = vec2(centre.w, least.w);
  vec3 start = clamp(unturned(worldPosition - centre.xyz, rotation), least.xyz, most);
  vec3 way = unturned(direction, rotation);
  vec3 exits = mix(start - least.xyz, most - start, greaterThan(way, vec3(0.0))) / max(abs(way), 1e-9);
  float exit = -largest(-exits);
  vec3 seen = start + way * exit;
  // A lobe covers less of a wall that is nearer to the pixel than to the probe.
  roughness = mix(min(roughness * sqrt(exit / max(length(seen), 1e-30)), 1.0), roughness, roughness);
  // #endregion parallax
  vec2 folded = seen.xz / max(dot(abs(seen), vec3(1.0)), 1e-30);
  if (seen.y < 0.0) folded = (1.0 - abs(folded.yx)) * (step(0.0, folded) * 2.0 - 1.0);
  float level = probes.lastLevel * roughness * (2.0 - roughness);
  return textureLod(probeRadiances, vec3(0.5 + 0.5 * probes.innerShare * folded, number), level).rgb;
}

vec3 bakedReflection(vec4 blend, vec3 direction, float roughness, vec3 indirect) {
  vec3 sum = vec3(0.0);
  vec2 next = vec2(blend.x, 1.0 - blend.z);
  // Away from doors there is one probe, and a loop lets a whole group of pixels pass over the second.
  for (int left = roughness < MATTE_END ? blend.z > 0.0 ? 2 : 1 : 0; left > 0; left--) {
    sum += next.y * probeRadiance(next.x, direction, roughness);
    next = blend.yz;
  }
  float gain = min(blend.w, GLOSSY_GAIN + GLOSSY_GAIN_SLOPE * roughness * roughness) * probes.radianceScale;
  return mix(sum * gain, indirect, clamp((roughness - MATTE_START) / (MATTE_END - MATTE_START), 0.0, 1.0));
}
#endif

#ifdef VOLUME
uniform highp sampler2D volumeData;

vec4 volumeTexel(int index) {
  return texelFetch(volumeData, ivec2(index & (VOLUME_ROW - 1), index >> VOLUME_ROW_BITS), 0);
}

vec3 gridPoint(ivec3 cell) {
  return vec3(volumeTexel(cell.x).x, volumeTexel(cell.y).y, volumeTexel(cell.z).z);
}

// The two reflection probes with the most weight. Each of the eight `corners` is a probe's number and its weight.
vec3 strongestTwo(vec2 corners[8]) {
  vec2 numbers = corners[0].xx;
  vec3 top = vec3(0.0);
  for (int corner = 0; corner < 8; corner++) {
    float number = corners[corner].x;
    float sum = 0.0;
    for (int other = 0; other < 8; other++) {
      if (corners[other].x == number) sum = other < corner || sum < 0.0 ? -1.0 : sum + corners[other].y;
    }
    numbers = sum > top.x ? vec2(number, numbers.x) : sum > top.y ? vec2(numbers.x, number) : numbers;
    top = sum > top.x ? vec3(sum, top.xy) : sum > top.y ? vec3(top.x, sum, top.y) : vec3(top.xy, max(top.z, sum));
  }
  return vec3(numbers, (top.y - top.z) / max(top.x + top.y - 2.0 * top.z, 1e-37));
}

// Irradiance over π.
vec3 sampleVolume(vec3 normal, out vec4 blend) {
  ivec3 counts = ivec3(probes.volumeCounts);
  vec3 at = unturned(worldPosition + normal * probes.volumeBias - probes.volumePosition, probes.volumeRotation);
  ivec3 cell = ivec3(0);
  for (int stride = MAX_VOLUME_PLANES / 2; stride > 0; stride /= 2) {
    ivec3 further = min(cell + stride, counts - 2);
    cell += (further - cell) * ivec3(lessThanEqual(gridPoint(further), at));
  }
  vec3 low = gridPoint(cell);
  vec3 high = gridPoint(cell + 1);
  at = clamp(at, low, high);
  vec3 n = unturned(normal, probes.volumeRotation);
  float basis[9] = float[](1.0, n.y, n.z, n.x, n.x * n.y, n.y * n.z, 3.0 * n.z * n.z - 1.0, n.x * n.z, n.x * n.x - n.y * n.y);
  vec2 corners[8];
  vec4 sum = vec4(0.0);
  float gain = 0.0;
  for (int corner = 0; corner < 8; corner++) {
    ivec3 side = ivec3(corner, corner >> 1, corner >> 2) & 1;
    ivec3 place = cell + side;
    int first = MAX_VOLUME_PLANES + VOLUME_PROBE_TEXELS * ((place.z * counts.y + place.y) * counts.x + place.x);
    vec3 offset = at - mix(low, high, vec3(side));
    vec3 nearness = 1.0 - abs(offset) / (high - low);
    // The first three walls also hold the probe's weight, its reflection probe and its gain.
    vec3 extras;
    float clearance = 1.0;
    for (int i = 0; i < int(PROBE_PLANES); i++) {
      vec4 wall = volumeTexel(first + i);
      clearance = min(clearance, 1.0 - dot(wall.xyz, offset));
      extras = mix(extras, wall.www, equal(ivec3(0, 1, 2), ivec3(i)));
    }
    float seen = clamp(2.0 * clearance, 0.0, 1.0) + HIDDEN_PROBE_WEIGHT * pow(1.0 - HIDDEN_PROBE_FALLOFF * min(clearance, 0.0), -4.0);
    float weight = (nearness.x * nearness.y * nearness.z + MIN_CORNER_WEIGHT) * seen * extras.x + 1e-30;
    for (int i = 0; i < 9; i++) sum.rgb += volumeTexel(first + int(PROBE_PLANES) + i).rgb * (basis[i] * weight);
    sum.a += weight;
    gain += weight * extras.z;
    corners[corner] = vec2(extras.y, weight);
  }
  blend = vec4(strongestTwo(corners), gain / sum.a);
  return max(sum.rgb / sum.a, 0.0);
}
#endif
