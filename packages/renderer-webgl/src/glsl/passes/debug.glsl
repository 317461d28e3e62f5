// Shows one stage of the frame. The one DEBUG_ name that is defined says which.

uniform highp sampler2D sceneRadiance;
uniform highp sampler2D cascadeDepths;
// The index of the main directional light, or NO_LIGHT.
uniform int passLight;
out vec4 color;

// Maps 0 to 1 onto blue, green and red.
vec3 heatMap(float t) {
  return clamp(1.5 - abs(4.0 * min(t, 0.9) - vec3(3.0, 2.0, 1.0)), 0.0, 1.0);
}

#ifndef DEBUG_SHADOW_MAP
vec3 debugColor(Receiver receiver, vec3 normal) {
  float shade = 0.45 + 0.55 * abs(dot(normal, directionToEye(receiver.position)));
#if defined(DEBUG_NORMALS)
  return normal * 0.5 + 0.5;
#elif defined(DEBUG_DIFFUSE)
  return linearToSrgb(texelFetch(gDiffuse, PIXEL, 0).rgb);
#elif defined(DEBUG_ROUGHNESS)
  return texelFetch(gDiffuse, PIXEL, 0).aaa;
#elif defined(DEBUG_SPECULAR)
  return linearToSrgb(texelFetch(gSpecular, PIXEL, 0).rgb);
#elif defined(DEBUG_INDIRECT)
  return linearToSrgb(texelFetch(sceneRadiance, PIXEL, 0).rgb * frame.postExposure);
#elif defined(DEBUG_DEPTH)
  return vec3((frame.far - depthOf(receiver.position)) / (frame.far - frame.near));
#elif defined(DEBUG_SHADOW_MASK)
  return passLight == NO_LIGHT ? vec3(1.0) : texelFetch(shadowMask, PIXEL, 0).rgb;
#elif defined(DEBUG_CASCADES)
  if (passLight == NO_LIGHT) return vec3(shade);
  vec3 right = lightField(passLight, FIELD_RIGHT).xyz;
  vec4 weights = cascadeWeights(cascadesOf(passLight), inLightAxes(receiver.position, right, lightField(passLight, FIELD_FORWARD).xyz).xy);
  vec3 tint = mat4x3(1.0, 0.35, 0.3, 0.35, 0.9, 0.35, 0.35, 0.55, 1.0, 1.0, 0.85, 0.3) * weights;
  return (tint + 1.0 - dot(weights, vec4(1.0))) * shade * (0.5 + 0.5 * texelFetch(shadowMask, PIXEL, 0).r);
#elif defined(DEBUG_CLUSTERS)
  ivec3 list = clusterAt(depthOf(receiver.position));
  // Red is 64 lights or more.
  return (list.z > list.x ? heatMap(log2(float(list.z - list.x) + 1.0) / 6.7) : vec3(0.1)) * shade;
#endif
}
#endif

void main() {
  color = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef DEBUG_SHADOW_MAP
  // The widest cascade of the main light is shown in a square at the middle of the screen.
  vec2 uv = (gl_FragCoord.xy - 0.5 * frame.viewportSize) / min(frame.viewportSize.x, frame.viewportSize.y) + 0.5;
  if (passLight == NO_LIGHT || uv != clamp(uv, 0.0, 1.0)) return;
  float tile = lightField(passLight, FIELD_SHADOW).y + lightField(passLight, FIELD_SHAPE).x - 1.0;
  color.rgb = vec3(1.0 - texelFetch(cascadeDepths, ivec2(tileCorner(frame.cascadeAtlas, tile) + uv * (frame.cascadeAtlas.x - 1.0)), 0).r);
#else
  float storedDepth = texelFetch(sceneDepth, PIXEL, 0).r;
  uvec4 normals = texelFetch(gNormals, PIXEL, 0);
  if (storedDepth < 1.0) color.rgb = debugColor(receiverAt(storedDepth, normals.zw), unpackNormal(normals.xy));
#endif
}
