// Reads a baked scene's probes, as math's functions of the same names do. It keeps to the rules of lightmap.glsl.

#ifdef PROBES
// #region parallax
vec3 probeRadiance(float number, vec3 position, vec3 direction, float roughness) {
  int first = 3 * int(clamp(number, 0.0, probes.lastProbe));
  vec4 centre = probeBox(first);
  vec4 least = probeBox(first + 1);
  vec3 most = probeBox(first + 2).xyz;
  vec2 rotation = vec2(centre.w, least.w);
  vec3 start = clamp(unturned(position - centre.xyz, rotation), least.xyz, most);
  vec3 way = unturned(direction, rotation);
  vec3 ahead = step(vec3(0.0), way);
  vec3 exits = (ahead * (most - start) + (1.0 - ahead) * (start - least.xyz)) / max(abs(way), vec3(1e-9));
  float reach = min(min(exits.x, exits.y), exits.z);
  vec3 seen = start + way * reach;
  // A lobe covers less of a wall that is nearer to the pixel than to the probe.
  float blur = mix(min(roughness * sqrt(reach / max(length(seen), 1e-30)), 1.0), roughness, roughness);
  // #endregion parallax
  vec2 folded = seen.xz / max(dot(abs(seen), vec3(1.0)), 1e-30);
  if (seen.y < 0.0) {
    folded = (1.0 - abs(folded.yx)) * (step(vec2(0.0), folded) * 2.0 - 1.0);
  }
  return probeLevel(0.5 + 0.5 * probes.innerShare * folded, number, probes.lastLevel * blur * (2.0 - blur));
}

vec3 bakedReflection(BakedLight light, vec3 position, vec3 direction, float roughness) {
  vec3 sum = vec3(0.0);
  vec2 next = vec2(light.blend.x, 1.0 - light.blend.z);
  // Away from doors there is one probe, and a loop lets a whole group of pixels pass over the second.
  for (int left = int(roughness < MATTE_END) * (1 + int(light.blend.z > 0.0)); left > 0; left--) {
    sum += next.y * probeRadiance(next.x, position, direction, roughness);
    next = light.blend.yz;
  }
  float gain = min(light.blend.w, GLOSSY_GAIN + GLOSSY_GAIN_SLOPE * roughness * roughness) * probes.radianceScale;
  return mix(sum * gain, light.indirect, clamp((roughness - MATTE_START) / (MATTE_END - MATTE_START), 0.0, 1.0));
}
#endif

#ifdef VOLUME
vec3 gridPoint(ivec3 cell) {
  return vec3(volumeTexel(cell.x).x, volumeTexel(cell.y).y, volumeTexel(cell.z).z);
}

// The number of the reflection probe of each corner of a cell, and that corner's weight.
vec2 cellCorners[8];

// The two reflection probes with the most weight, and the share of the second.
vec3 strongestTwo() {
  vec2 numbers = cellCorners[0].xx;
  vec3 top = vec3(0.0);
  for (int corner = 0; corner < 8; corner++) {
    float number = cellCorners[corner].x;
    float sum = 0.0;
    for (int other = 0; other < 8; other++) {
      // A probe counts at the first of its corners.
      sum += float(cellCorners[other].x == number) * (cellCorners[other].y - 1e30 * float(other < corner));
    }
    numbers = mix(mix(numbers, vec2(numbers.x, number), float(sum > top.y)), vec2(number, numbers.x), float(sum > top.x));
    top = max(top, vec3(sum, min(top.xy, vec2(sum))));
  }
  return vec3(numbers, (top.y - top.z) / max(top.x + top.y - 2.0 * top.z, 1e-37));
}

BakedLight sampleVolume(vec3 position, vec3 normal) {
  ivec3 counts = ivec3(probes.volumeCounts);
  vec3 at = unturned(position + normal * probes.volumeBias - probes.volumePosition, probes.volumeRotation);
  ivec3 cell = ivec3(0);
  for (int stride = MAX_VOLUME_PLANES / 2; stride > 0; stride /= 2) {
    ivec3 further = min(cell + stride, counts - 2);
    cell += (further - cell) * ivec3(step(gridPoint(further), at));
  }
  vec3 low = gridPoint(cell);
  vec3 high = gridPoint(cell + 1);
  at = clamp(at, low, high);
  vec3 n = unturned(normal, probes.volumeRotation);
  vec4 linearBand = vec4(1.0, n.yzx);
  vec4 squareBand = vec4(n.x * n.y, n.y * n.z, 3.0 * n.z * n.z - 1.0, n.x * n.z);
  vec4 sum = vec4(0.0);
  vec4 shadows = vec4(0.0);
  float gain = 0.0;
  for (int corner = 0; corner < 8; corner++) {
    ivec3 side = ivec3(corner, corner >> 1, corner >> 2) & ivec3(1);
    ivec3 place = cell + side;
    int first = MAX_VOLUME_PLANES + VOLUME_PROBE_TEXELS * ((place.z * counts.y + place.y) * counts.x + place.x);
    vec3 offset = at - mix(low, high, vec3(side));
    vec3 nearness = 1.0 - abs(offset) / (high - low);
    // The first three walls also hold the probe's weight, its reflection probe and its gain.
    vec3 extras = vec3(0.0);
    float clearance = 1.0;
    for (int i = 0; i < int(PROBE_PLANES); i++) {
      vec4 wall = volumeTexel(first + i);
      clearance = min(clearance, 1.0 - dot(wall.xyz, offset));
      extras += wall.w * vec3(float(i == 0), float(i == 1), float(i == 2));
    }
    float seen = clamp(2.0 * clearance, 0.0, 1.0) + HIDDEN_PROBE_WEIGHT * pow(1.0 - HIDDEN_PROBE_FALLOFF * min(clearance, 0.0), -4.0);
    float weight = (nearness.x * nearness.y * nearness.z + MIN_CORNER_WEIGHT) * seen * extras.x + 1e-30;
    first += int(PROBE_PLANES);
    mat4 lower = mat4(volumeTexel(first), volumeTexel(first + 1), volumeTexel(first + 2), volumeTexel(first + 3));
    mat4 upper = mat4(volumeTexel(first + 4), volumeTexel(first + 5), volumeTexel(first + 6), volumeTexel(first + 7));
    sum += weight * vec4((lower * linearBand + upper * squareBand + volumeTexel(first + 8) * (n.x * n.x - n.y * n.y)).rgb, 1.0);
    shadows += weight * (vec4(0.0, 0.0, 0.0, 1.0) * lower);
    gain += weight * extras.z;
    cellCorners[corner] = vec2(extras.y, weight);
  }
  vec3 diffuse = max(sum.rgb / sum.a, vec3(0.0));
  return BakedLight(diffuse, 0.0, diffuse, vec4(strongestTwo(), gain / sum.a), 1.0 - shadows / sum.a);
}
#endif
