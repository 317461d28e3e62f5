// Shades every light in one pass. Without GENERAL_LIGHTS it has only the short loop, for plain point lights.
// With LONE_SUN it has no loop, and reads its one directional light from uniforms.

out vec4 radiance;

#if defined(GENERAL_LIGHTS) && MODEL != MODEL_UNLIT
bool mayContribute(vec4 source, vec3 normal) {
  vec3 toLight = source.xyz - worldPosition;
  return dot(toLight, toLight) * source.w < 1.0
#if MODEL != MODEL_HALF_LAMBERT && !defined(LAYERS)
    && dot(toLight, normal) > 0.0
#endif
  ;
}
#endif

#if (defined(GENERAL_LIGHTS) || defined(LONE_SUN)) && MODEL != MODEL_UNLIT
vec3 reflectSun(int light, ShadingPoint point) {
  vec3 reflected = reflectIncident(MODEL, point.surface, directionalIncident(light, worldPosition), worldPosition, light, holdsLights);
  if (NEEDS_SHADOW_MAP(light) && largest(reflected) > 0.0) reflected *= directionalShadow(light, point.receiver);
  return reflected;
}
#endif

// The costly loops test at their ends, which SwiftShader runs an eighth faster.
// #region clustered
void main() {
  ShadingPoint point = evaluateShadingPoint();
  vec3 sum = point.indirect;
#if MODEL != MODEL_UNLIT && defined(LONE_SUN)
  sum += reflectSun(0, point);
#elif MODEL != MODEL_UNLIT
  ivec3 list = clusterAt(depthOf(worldPosition));
#ifdef GENERAL_LIGHTS
  int directionalCount = int(frame.directionalCount);
  int light = 0;
  if (directionalCount > 0) do {
    sum += reflectSun(light, point);
  } while (++light < directionalCount);
  // Lights with no range reach every cluster, so they are in no list.
  int entry = list.x - int(frame.unrangedCount);
  if (entry < list.y) do {
    // Pixels run in lockstep, so each finds its next light that matters before any of them pays for one.
    vec4 source;
    do {
      light = entry < list.x ? directionalCount + list.x - 1 - entry : listedLight(entry);
      source = lightField(light, FIELD_POSITION);
    } while (++entry < list.y && !mayContribute(source, point.surface.normal));
#ifdef AREA_LIGHTS
    if (light >= int(frame.areaLights.x) && light < int(frame.areaLights.y)) continue;
#endif
    vec3 reflected = reflectIncident(MODEL, point.surface, localIncident(light, source, worldPosition), worldPosition, light, holdsLights);
    if (NEEDS_SHADOW_MAP(light) && largest(reflected) > 0.0) reflected *= localShadow(light, source.xyz, point.receiver);
    sum += reflected;
  } while (entry < list.y);
#endif
  for (int plain = list.y; plain < list.z; plain++) {
    int light = listedLight(plain);
    sum += reflectIncident(MODEL, point.surface, plainIncident(light, worldPosition), worldPosition, light, holdsLights);
  }
#endif
  radiance = finished(pixelColor(point, preExpose(sum)));
}
// #endregion clustered
