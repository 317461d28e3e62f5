// Lights a surface with one light. A pass for a single light defines DIRECTIONAL_LIGHT, LOCAL_LIGHT or neither.

Incident passIncident(int light, vec3 position) {
#if defined(DIRECTIONAL_LIGHT)
  return directionalIncident(light, position);
#elif defined(LOCAL_LIGHT)
  return localIncident(light, position);
#else
  return plainIncident(light, position);
#endif
}

#ifdef HOLDS_LIGHTS
const bool holdsLights = true;
#else
const bool holdsLights = false;
#endif

// Where a lightmap has a light's diffuse part already, only its highlight is left to add.
vec3 unbakedLobes(vec3 lobes, int light, bool inLightmap) {
  return inLightmap && isBaked(light) ? vec3(0.0, lobes.yz) : lobes;
}

#if defined(SHADOW_MASK_LAYER) && defined(FRAGMENT)
// This pixel's texel of the lightmap's shadow mask.
vec4 bakedShadows;

// A light with no channel gets −1.
int maskChannel(int light) {
  return (int(lightField(light, FIELD_COLOR).w) >> FEATURE_CHANNEL_SHIFT) - 1;
}

float bakedShadow(int light) {
  return 1.0 - dot(1.0 - bakedShadows, vec4(equal(ivec4(0, 1, 2, 3), ivec4(maskChannel(light)))));
}
#define NEEDS_SHADOW_MAP(light) (receiveShadows && maskChannel(light) < 0)
#else
#define bakedShadow(light) 1.0
#define NEEDS_SHADOW_MAP(light) receiveShadows
#endif

vec3 reflectIncident(int model, Surface surface, Incident incident, int light, bool inLightmap) {
  incident.color *= bakedShadow(light);
#if defined(LAYERS) && defined(FRAGMENT)
#if defined(BACK_UVS) && HAS(LAYER_DIFFUSE_TRANSMISSION)
  // The far side's texels hold what comes through.
  if (inLightmap && isBaked(light) && dot(surface.normal, incident.direction) <= 0.0) return vec3(0.0);
#endif
  float albedo = sheenAlbedo(dot(surface.normal, incident.direction), bsdf.inputs.sheenRoughness);
  return reflectLayers(bsdf, incident.direction, albedo, unbakedLobes(vec3(1.0), light, inLightmap).x) * incident.color;
#else
  vec3 lobes = modelLobes(model, surface, incident.direction);
  return reflectLobes(surface, unbakedLobes(lobes, light, inLightmap)) * incident.color;
#endif
}

#ifdef FRAGMENT
vec3 passShadow(int light, Receiver receiver) {
#if defined(DIRECTIONAL_LIGHT)
  return directionalShadow(light, receiver);
#elif defined(LOCAL_LIGHT)
  return localShadow(light, lightField(light, FIELD_POSITION).xyz, receiver);
#else
  return vec3(1.0);
#endif
}
#endif
