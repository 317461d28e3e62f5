// What an engine's shader calls, `gather` first. Points and directions are in its world.

BakedLight gathered;
vec3 bakePosition;
mat4 bakeMatrix;

vec3 toBake(vec3 direction) {
  return normalize((bakeMatrix * vec4(direction, 0.0)).xyz);
}

// Irradiance over π, and the share of it that is direct, which an occlusion map does not darken.
vec4 gather(mat4 fromWorld, vec3 position, vec3 normal, vec3 mapped, vec2 uv) {
  bakeMatrix = fromWorld;
  bakePosition = (fromWorld * vec4(position, 1.0)).xyz;
  gathered = BakedLight(vec3(0.0), 0.0, vec3(0.0), vec4(0.0), vec4(1.0));
#ifdef LIGHTMAP_UV
  gathered = sampleLightmap(uv, toBake(normal * (2.0 * step(0.0, dot(normal, mapped)) - 1.0)), toBake(mapped));
#endif
#ifdef VOLUME
  gathered = sampleVolume(bakePosition, toBake(mapped));
#endif
  return vec4(gathered.diffuse, gathered.directShare);
}

// The radiance that a surface mirrors from round a direction.
vec3 mirror(vec3 direction, float roughness) {
#ifdef PROBES
  return bakedReflection(gathered, bakePosition, toBake(direction), roughness);
#else
  return vec3(0.0);
#endif
}

// `place` is a position or, with a w of 0, the way to a sun. `channel` picks from the shadow mask.
vec3 matchLight(vec3 found, vec3 way, vec4 place, vec4 channel, float diffuse) {
  vec3 offset = place.xyz - bakePosition * place.w;
  vec3 own = vec3(diffuse, 1.0 - dot(channel, 1.0 - gathered.shadowMask), place.w * dot(offset, offset));
  return mix(found, own, float(distance(normalize(offset), way) < 3e-4));
}

// Factors on a light's diffuse part and on all of it, and the square of its distance. A shader is not told which light it
// is given, so one of the file's is known by the direction that it comes from.
vec3 lightFactors(vec3 towardsLight) {
  vec3 way = toBake(towardsLight);
  vec3 found = vec3(1.0, 1.0, 0.0);
  MATCH_LIGHTS
  return found;
}
