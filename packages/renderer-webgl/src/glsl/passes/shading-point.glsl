// A pixel's surface, with all the light on it that does not come from a live punctual light.

uniform sampler2D dfgTable;

#if defined(PRESERVE_SPECULAR) && ALPHA_MODE == ALPHA_MODE_BLEND && !defined(LAYERS) && MODEL != MODEL_UNLIT
#define PREMULTIPLIED
#endif

#ifdef SCREEN_OCCLUSION
uniform sampler2D screenOcclusion;

// What occludes a point is lit too. It is taken to have the point's own colour, and to be half in shade.
float withBounces(float open, vec3 albedo) {
  return open / (1.0 - 0.5 * min(dot(albedo, vec3(1.0 / 3.0)), 1.0) * (1.0 - open));
}
#endif

struct ShadingPoint {
  Surface surface;
  Receiver receiver;
  // The radiance that comes from no punctual light. It counts once, whatever the number of passes.
  vec3 indirect;
  float opacity;
  vec2 dfg;
};

#ifdef LAYERS
// The sky averaged over the sheen lobe, from a ring of taps round the normal, as math's `environmentSheen` has it.
vec3 environmentSheen(Surface s, float roughness) {
  vec3 tangent = tangentInSurface(s.normal, s.view);
  float height = SHEEN_RING.x + SHEEN_RING.y * roughness;
  vec4 sum = vec4(0.0);
  for (float tap = 0.0; tap < SHEEN_TAPS; tap++) {
    float angle = 2.0 * LAMBENT_PI * tap / SHEEN_TAPS;
    vec3 l = s.normal * height + (tangent * cos(angle) + cross(s.normal, tangent) * sin(angle)) * sqrt(1.0 - height * height);
    float NoH = dot(s.normal, normalize(l + s.view));
    sum += vec4(skyRadiance(l, SHEEN_TAP_ROUGHNESS), 1.0) * (distributionCharlie(NoH * NoH, max(roughness * roughness, MIN_ALPHA)) + 1e-20);
  }
  return sum.rgb / sum.a;
}
#endif

// The radiance that a surface emits, plus what it reflects of ambient, environment, baked and area light.
vec3 indirectRadiance(MaterialInputs inputs, Surface s, Receiver receiver, vec2 dfg) {
#if MODEL == MODEL_UNLIT
  // Unlit colour is kept apart from the light that is exposed and tone-mapped, so the other passes draw it black.
  vec3 radiance = vec3(0.0);
#ifdef UNLIT_LAYER
  radiance = inputs.baseColor;
#ifdef LIGHTMAP_UV
  radiance *= lightmapIrradiance(NEAR_UV);
#endif
#endif
#elif defined(NO_AMBIENT)
  vec3 radiance = inputs.emissive;
#else
  float occlusion = inputs.occlusion;
#ifdef SCREEN_OCCLUSION
  occlusion *= withBounces(texelFetch(screenOcclusion, ivec2(gl_FragCoord.xy), 0).r, inputs.baseColor);
#endif
#ifdef AREA_LIGHTS
  AreaLight area = gatherAreaLights(s, receiver);
#else
  AreaLight area = NO_AREA_LIGHT;
#endif
  BakedLight light = gatherAmbient(s.normal);
  // Occlusion does not darken direct light.
  vec3 diffuseLight = light.diffuse * mix(occlusion, 1.0, light.directShare) + area.diffuse;
#ifndef LAYERS
  vec3 diffuseWeight, specularWeight;
  indirectWeights(MODEL, s, inputs.baseColor, inputs.specular, inputs.metallic, dfg, diffuseWeight, specularWeight);
  vec3 radiance = inputs.emissive + diffuseWeight * diffuseLight + specularWeight * (mirroredLight(light, reflect(-s.view, s.normal), s.roughness) * occlusion + area.specular);
#else
  // Baked light is too blurred for the sheen lobe, so there it meets the diffuse light.
  vec3 sheen = diffuseLight;
#if HAS(LAYER_SHEEN) && !defined(LIGHTMAP_UV) && !defined(VOLUME)
  sheen = environmentSheen(s, inputs.sheenRoughness) * occlusion + area.diffuse;
#endif
  vec3 radiance = inputs.emissive * (1.0 - bsdf.clearcoat) + reflectEnvironment(
    bsdf, dfg, diffuseLight, mirroredLight(light, gltfMirrorDirection(bsdf), s.roughness) * occlusion + area.specular,
    HAS(LAYER_CLEARCOAT) ? mirroredLight(light, reflect(-s.view, bsdf.coat.normal), bsdf.coat.roughness) * occlusion + area.clearcoat : sheen, sheen,
    HAS(LAYER_DIFFUSE_TRANSMISSION) ? farSideLight(-s.normal) * occlusion + area.farSide : sheen
  );
#endif
#endif
  return radiance;
}

ShadingPoint evaluateShadingPoint() {
  MaterialInputs inputs = sampleMaterial();
  vec3 view = directionToEye(worldPosition);
  vec3 faceNormal = flatNormal(view);
  ShadingPoint point;
  point.opacity = inputs.opacity;
#ifdef PREMULTIPLIED
  inputs.baseColor *= mix(inputs.opacity, 1.0, inputs.metallic);
  if (MODEL != MODEL_URP) point.opacity = 1.0 - oneMinusReflectivity(inputs.specular, inputs.metallic) * (1.0 - inputs.opacity);
#endif
  point.surface = evaluateSurface(inputs, view, faceNormal);
  point.receiver = makeReceiver(centroidPosition, faceNormal, 1e-6 * largest(abs(worldPosition)), SNAP_PIXELS + frame.maxSampleOffset);
#ifdef TRANSLUCENT_CASTER
  ownTransmittance = 1.0 - inputs.opacity > SOLID_TRANSMITTANCE ? 1.0 - inputs.opacity : 1.0;
#endif
#ifndef NO_AMBIENT
  point.dfg = textureLod(dfgTable, vec2(abs(point.surface.NoV), inputs.roughness), 0.0).rg;
#endif
  point.indirect = indirectRadiance(inputs, point.surface, point.receiver, point.dfg);
  // The discard comes last, as texture filtering needs this pixel's neighbours to be still running.
  alphaTest();
  return point;
}
