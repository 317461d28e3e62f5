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

#ifdef LIGHT_LAYERS
uniform int meshLayers;
#define reachesMesh(light) float((lightLayers(light) & meshLayers) != 0)
#else
#define reachesMesh(light) 1.0
#endif

vec3 reflectIncident(int model, Surface surface, Incident incident, vec3 position, int light, bool inLightmap) {
  incident.color *= bakedShadow(light) * reachesMesh(light);
  vec3 l = incident.direction;
#ifdef SOFT_LIGHTS
  float sine = sourceSine(light, position);
#endif
#if defined(LAYERS) && defined(FRAGMENT)
#if defined(BACK_UVS) && HAS(LAYER_DIFFUSE_TRANSMISSION)
  // The far side's texels hold what comes through.
  if (inLightmap && isBaked(light) && dot(surface.normal, l) <= 0.0) return vec3(0.0);
#endif
  float unbaked = unbakedLobes(vec3(1.0), light, inLightmap).x;
#ifdef SOFT_LIGHTS
  vec3 sum = vec3(0.0);
  for (int part = 0; part < (sine == 0.0 ? 1 : HAS(LAYER_CLEARCOAT) ? 3 : 2); part++) {
    vec4 widened = part == 0 ? vec4(l, 1.0) : widenLayer(bsdf, part == 2, l, sine);
    vec3 parts = sine == 0.0 ? vec3(1.0) : widened.w * vec3(equal(ivec3(part), ivec3(0, 1, 2)));
    sum += reflectLayers(bsdf, widened.xyz, sheenAlbedo(dot(surface.normal, widened.xyz), bsdf.inputs.sheenRoughness), unbaked, parts);
  }
  return sum * incident.color;
#else
  return reflectLayers(bsdf, l, sheenAlbedo(dot(surface.normal, l), bsdf.inputs.sheenRoughness), unbaked, vec3(1.0)) * incident.color;
#endif
#else
  vec3 lobes = modelLobes(model, surface, l);
#ifdef SOFT_LIGHTS
  if (sine > 0.0) {
    vec4 widened = widenHighlight(surface, l, highlightAlpha(model, surface), sine);
    lobes.yz = modelLobes(model, surface, widened.xyz).yz * widened.w;
  }
#endif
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
