// The G-buffer, or with NORMALS_ONLY just the target that shadow collection needs.

// #region gbuffer
#ifdef NORMALS_ONLY
layout(location = 0) out uvec4 normals;
#else
layout(location = 0) out vec4 radiance;
layout(location = 1) out vec4 diffuseAndRoughness;
layout(location = 2) out vec4 specularAndModel;
layout(location = 3) out uvec4 normals;
#endif

// Folds the sphere onto a square through an octahedron (Meyer et al. 2010).
uvec2 packNormal(vec3 n) {
  vec2 folded = n.xy / dot(abs(n), vec3(1.0));
  if (n.z < 0.0) folded = (1.0 - abs(folded.yx)) * (step(0.0, folded) * 2.0 - 1.0);
  return uvec2(folded * 32767.0 + 32767.5);
}

void main() {
  ShadingPoint point = evaluateShadingPoint();
  normals = uvec4(packNormal(point.surface.normal), packNormal(point.receiver.normal));
#ifndef NORMALS_ONLY
  radiance = vec4(preExpose(point.indirect), 1.0);
  diffuseAndRoughness = vec4(point.surface.diffuse, point.surface.roughness);
  specularAndModel = vec4(point.surface.specular, float(4 * MODEL) + (holdsLights ? 2.0 : 0.0) + objectFlags.y);
#endif
}
// #endregion gbuffer
