// One pass of the forward or the vertex-lit path. The base pass has VERTEX_LIGHTS.

out vec4 radiance;

uniform vec4 shLights[7];
// The share of this pass's light that a cheaper way of shading has taken over.
uniform float lightFade;

#ifdef SHADOW_MASK
uniform sampler2D shadowMask;
uniform highp sampler2D sceneDepth;
#endif

#ifdef PIXEL_LIGHT
vec3 shadowAt(Receiver receiver) {
#if defined(SHADOW_MASK) && !defined(LIT_FROM_BEHIND)
  // The mask holds one surface a pixel. At a multisampled edge, the other surface must look its shadow up itself.
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = depthOf(worldPosition);
  float tolerance = 2e-3 * (isOrthographic() ? frame.far : depth);
  if (abs(linearDepth(texelFetch(sceneDepth, pixel, 0).r) - depth) < tolerance) return texelFetch(shadowMask, pixel, 0).rgb;
#endif
  return passShadow(passLight, receiver);
}
#endif

// #region forward
void main() {
  ShadingPoint point = evaluateShadingPoint();
  vec3 sum = vec3(0.0);
#ifdef VERTEX_LIGHTS
  sum = point.indirect;
#endif
#if MODEL != MODEL_UNLIT
#ifdef VERTEX_LIGHTS
  vec3 vertexAndSh = FOR_THIS_SIDE(frontLight, backLight) + shadeSH9(shLights, point.surface.normal);
  sum += point.surface.diffuse * max(vertexAndSh, 0.0);
#endif
#ifdef PIXEL_LIGHT
  if (passLight != NO_LIGHT) {
#ifdef GOURAUD
    vec3 lobes = unbakedLobes(max(FOR_THIS_SIDE(frontLobes, backLobes), 0.0), passLight, holdsLights);
    vec3 reflected = reflectLobes(point.surface, lobes) * lightField(passLight, FIELD_COLOR).rgb * (bakedShadow(passLight) * reachesMesh(passLight));
#else
    vec3 reflected = reflectIncident(MODEL, point.surface, passIncident(passLight, worldPosition), worldPosition, passLight, holdsLights);
#endif
    if (NEEDS_SHADOW_MAP(passLight) && largest(reflected) > 0.0) reflected *= shadowAt(point.receiver);
    sum += reflected * (1.0 - lightFade);
  }
#endif
#endif
  radiance = pixelColor(point, preExpose(sum));
}
// #endregion forward
