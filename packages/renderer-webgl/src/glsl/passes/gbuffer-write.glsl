// Writes the G-buffer or, with NORMALS_ONLY, just the target that shadow collection reads.

#ifdef NORMALS_ONLY
layout(location = 0) out uvec4 normals;
#else
layout(location = LOCATION_SCENE_RADIANCE) out vec4 radiance;
layout(location = LOCATION_G_DIFFUSE) out vec4 diffuseAndRoughness;
layout(location = LOCATION_G_SPECULAR) out vec4 specularAndModel;
layout(location = LOCATION_G_NORMALS) out uvec4 normals;
#endif

void main() {
  ShadingPoint point = evaluateShadingPoint();
  normals = uvec4(packNormal(point.surface.normal), packNormal(point.receiver.normal));
#ifndef NORMALS_ONLY
  radiance = vec4(fogged(preExpose(point.indirect), worldPosition, vec3(1.0)), 1.0);
  diffuseAndRoughness = vec4(point.surface.diffuse, point.surface.roughness);
  int flags = (receiveShadows ? GBUFFER_RECEIVES_SHADOWS : 0) | (holdsLights ? GBUFFER_HOLDS_LIGHTS : 0);
  specularAndModel = vec4(point.surface.specular, MODEL << GBUFFER_MODEL_SHIFT | flags);
#endif
}
