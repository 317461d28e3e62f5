// Shows what a pass holds. One DEBUG_ name is defined.

uniform highp sampler2D source;
uniform highp sampler2D rawDepths;
// The main directional light, or −1.
uniform int passLight;
out vec4 color;

// From blue through green to red.
vec3 heatMap(float t) {
  return clamp(1.5 - abs(4.0 * min(t, 0.9) - vec3(3.0, 2.0, 1.0)), 0.0, 1.0);
}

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
  return linearToSrgb(texelFetch(source, PIXEL, 0).rgb * storage.z);
#elif defined(DEBUG_DEPTH)
  return vec3((depthRange.y - depthOf(receiver.position)) / (depthRange.y - depthRange.x));
#elif defined(DEBUG_SHADOW_MASK)
  return passLight < 0 ? vec3(1.0) : texelFetch(shadowMask, PIXEL, 0).rrr;
#elif defined(DEBUG_CASCADES)
  if (passLight < 0) return vec3(shade);
  vec3 right = lightField(passLight, FIELD_RIGHT).xyz;
  vec4 weights = cascadeWeights(cascadesOf(passLight), inLightAxes(receiver.position, right, lightField(passLight, FIELD_FORWARD).xyz).xy);
  vec3 tint = mat4x3(1.0, 0.35, 0.3, 0.35, 0.9, 0.35, 0.35, 0.55, 1.0, 1.0, 0.85, 0.3) * weights;
  return (tint + 1.0 - dot(weights, vec4(1.0))) * shade * (0.5 + 0.5 * texelFetch(shadowMask, PIXEL, 0).r);
#else
  ivec3 list = clusterAt(depthOf(receiver.position));
  // Red is 64 lights or more.
  return (list.z > list.x ? heatMap(log2(float(list.z - list.x) + 1.0) / 6.7) : vec3(0.1)) * shade;
#endif
}

void main() {
  color = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef DEBUG_SHADOW_MAP
  // The widest cascade of the main light, in a square at the middle of the screen.
  vec2 uv = (gl_FragCoord.xy - 0.5 * viewport.xy) / min(viewport.x, viewport.y) + 0.5;
  if (passLight < 0 || uv != clamp(uv, 0.0, 1.0)) return;
  float tile = lightField(passLight, FIELD_SHADOW).y + lightField(passLight, FIELD_SHAPE).x - 1.0;
  color.rgb = vec3(1.0 - texelFetch(rawDepths, ivec2(tileCorner(cascadeAtlas, tile) + uv * (cascadeAtlas.x - 1.0)), 0).r);
#else
  float storedDepth = texelFetch(sceneDepth, PIXEL, 0).r;
  uvec4 normals = texelFetch(gNormals, PIXEL, 0);
  if (storedDepth < 1.0) color.rgb = debugColor(receiverAt(storedDepth, normals.zw), unpackNormal(normals.xy));
#endif
}
