// The vertex shader of every pass that draws meshes.

layout(location = ATTRIBUTE_POSITION) in vec3 position;
layout(location = ATTRIBUTE_NORMAL) in vec3 normal;
layout(location = ATTRIBUTE_TANGENT) in vec4 tangent;
layout(location = ATTRIBUTE_COLOR) in vec4 color;
layout(location = ATTRIBUTE_BACK_UV) in vec2 backUv;
#ifdef LIGHTMAP_OFFSET
layout(location = ATTRIBUTE_LIGHTMAP_OFFSET) in vec2 lightmapOffset;
#else
const vec2 lightmapOffset = vec2(0.0);
#endif
// The columns of this matrix are the first three rows of the model matrix.
layout(location = ATTRIBUTE_MODEL) in mat3x4 worldFromModel;

uniform mat4 clipFromWorld;

// Passes that draw one triangle again must find the very same depth.
invariant gl_Position;

#ifdef VERTEX_LIGHTS
// Each light takes three vectors, which are the first arguments of shadeVertexLight.
uniform vec4 vertexLights[3 * MAX_VERTEX_LIGHTS];
uniform int vertexLightCount;

vec3 sumVertexLights(vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 3 * vertexLightCount; i += 3) {
    sum += shadeVertexLight(vertexLights[i], vertexLights[i + 1], vertexLights[i + 2], worldPosition, normal);
  }
  return sum;
}
#endif

#ifdef GOURAUD
// What the pass's light gives to the diffuse colour, to the specular colour and to white, before its own colour.
vec3 lobesAtVertex(vec3 normal) {
  if (passLight == NO_LIGHT) return vec3(0.0);
  Incident incident = passIncident(passLight, worldPosition);
  vec3 view = directionToEye(worldPosition);
  Surface surface = materialSurface(MODEL, normal, view, material.baseColor, material.specular, material.metallic, material.roughness);
  float attenuation = largest(incident.color) / largest(lightField(passLight, FIELD_COLOR).rgb);
  return modelLobes(MODEL, surface, incident.direction) * attenuation;
}
#endif

vec3 normalizeOrZero(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-37));
}

void main() {
  vec3 eyeRelative = vec4(position, 1.0) * worldFromModel;
  gl_Position = clipFromWorld * vec4(eyeRelative, 1.0);
  COPY_UVS
#ifdef FIRST_UV
  firstUv = uv0;
#endif
#ifdef LIGHTMAP_UV
  lightmapUv = LIGHTMAP_UV + lightmapOffset;
#endif
#ifdef BACK_UVS
  backLightmapUv = backUv + lightmapOffset;
#endif
#ifdef VERTEX_COLORS
  vertexColor = color;
#endif
#ifdef SHELL
  fromLight = eyeRelative;
#endif

#ifndef DEPTH_ONLY
  worldPosition = eyeRelative;
  centroidPosition = eyeRelative;
  // #region normal
  // The cofactor matrix is the inverse transpose times the determinant, whose sign must come off again.
  mat3 axes = transpose(mat3(worldFromModel));
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  worldNormal = normalizeOrZero(cofactors * normal * determinantSign);
  // #endregion normal
#ifdef LAYERS
  // A wall thickens by the scale along its normal. Where the vertices have none, the mean scale stands in.
  thicknessScale = length((worldNormal == vec3(0.0) ? vec3(0.57735) : worldNormal) * axes);
#endif
#ifdef TANGENTS
  worldTangent = vec4(axes * tangent.xyz, tangent.w * determinantSign);
#endif
#ifdef VERTEX_LIGHTS
  frontLight = sumVertexLights(worldNormal);
#ifdef DOUBLE_SIDED
  backLight = sumVertexLights(-worldNormal);
#endif
#endif
#ifdef GOURAUD
  frontLobes = lobesAtVertex(worldNormal);
#ifdef DOUBLE_SIDED
  backLobes = lobesAtVertex(-worldNormal);
#endif
#endif
#endif
}
