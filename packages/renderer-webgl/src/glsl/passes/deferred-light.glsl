// Adds one light to the pixels of the G-buffer that its volume covers.

// #region deferred
flat in int light;
out vec4 radiance;

void main() {
  float storedDepth = texelFetch(sceneDepth, PIXEL, 0).r;
  vec4 specular = texelFetch(gSpecular, PIXEL, 0);
  int flags = int(specular.w);
  int model = flags >> GBUFFER_MODEL_SHIFT;
  radiance = vec4(0.0);
  if (storedDepth == 1.0 || model == MODEL_UNLIT) return;
  uvec4 normals = texelFetch(gNormals, PIXEL, 0);
  vec4 diffuse = texelFetch(gDiffuse, PIXEL, 0);
  Receiver receiver = receiverAt(storedDepth, normals.zw);
  vec3 view = directionToEye(receiver.position);
  Surface surface = makeSurface(unpackNormal(normals.xy), view, diffuse.rgb, specular.rgb, diffuse.w);
  bool inLightmap = (flags & GBUFFER_HOLDS_LIGHTS) != 0;
  vec3 reflected = reflectIncident(model, surface, passIncident(light, receiver.position), receiver.position, light, inLightmap);
  if ((flags & GBUFFER_RECEIVES_SHADOWS) != 0 && largest(reflected) > 0.0) {
#ifdef SHADOW_MASK
    reflected *= texelFetch(shadowMask, PIXEL, 0).rgb;
#else
    reflected *= passShadow(light, receiver);
#endif
  }
  radiance.rgb = preExpose(reflected) * fogAt(receiver.position);
}
// #endregion deferred
