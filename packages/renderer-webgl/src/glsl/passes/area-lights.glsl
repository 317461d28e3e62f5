// Sums the area lights of a pixel's cluster. Each lobe meets them as it meets ambient light.

uniform sampler2D ltcTable;

bool mayShine(int light) {
  vec4 source = lightField(light, FIELD_POSITION);
  vec3 offset = source.xyz - worldPosition;
  return light < int(frame.areaLights.y) && dot(offset, offset) * source.w < 1.0;
}

AreaLight gatherAreaLights(Surface s, Receiver receiver) {
  AreaLight sum = NO_AREA_LIGHT;
  mat3 matte = surfaceSpace(s.normal, s.view);
  mat3 glossy = lobeSpace(ltcTable, s.normal, s.view, s.roughness);
#ifdef LAYERS
  mat3 coat = lobeSpace(ltcTable, bsdf.coat.normal, s.view, bsdf.coat.roughness);
#endif
  ivec3 list = clusterAt(depthOf(worldPosition));
  int unrangedEnd = int(frame.directionalCount + frame.unrangedCount);
  // Those with no range are in no list.
  int entry = list.x - unrangedEnd + int(frame.areaLights.x);
  if (entry < list.y) do {
    int light;
    bool shines;
    do {
      light = entry < list.x ? unrangedEnd + entry - list.x : listedLight(entry);
      shines = mayShine(light);
    } while (++entry < list.y && !shines);
    if (!shines) break;
    AreaShape shape = areaShape(light, worldPosition);
    vec3 radiance = areaRadiance(light, worldPosition) * reachesMesh(light);
    float share = formFactor(shape, matte);
#ifdef AREA_SHADOWS
    if (receiveShadows && largest(radiance) > 0.0) radiance *= localShadow(light, shape.centre + worldPosition, receiver);
#endif
    sum.diffuse += radiance * share;
#if MODEL != MODEL_LAMBERT && MODEL != MODEL_HALF_LAMBERT
    // A transformed cosine reaches a little below the horizon, and the lobe does not.
    sum.specular += radiance * (sign(share) * formFactor(shape, glossy));
#endif
#ifdef LAYERS
#if HAS(LAYER_CLEARCOAT)
    sum.clearcoat += radiance * (sign(formFactor(shape, surfaceSpace(bsdf.coat.normal, s.view))) * formFactor(shape, coat));
#endif
#if HAS(LAYER_DIFFUSE_TRANSMISSION)
    sum.farSide += radiance * formFactor(shape, -matte);
#endif
#endif
  } while (entry < list.y);
  return sum;
}
