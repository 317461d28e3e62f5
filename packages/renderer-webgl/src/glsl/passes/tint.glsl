// Draws a blended or glass caster for a light. With `solidParts` it writes the depth of what passes no light. Then it
// multiplies the light's tint map by what the rest passes, and keeps in alpha how near the first such caster is.

uniform bool solidParts;
uniform float shellRadius;
uniform mat4 clipFromWorld;
// The light's depth map, which has twice the texels each way.
uniform highp sampler2D casterDepths;
out vec4 tint;

// #region tint
void main() {
  MaterialInputs inputs = sampleMaterial();
  vec3 passed = vec3(0.0);
  float clearest = 0.0;
#ifdef GLASS
  // A sun's projection has no perspective, and its third row is the way that it shines.
  vec3 toLight = -normalize(clipFromWorld[3].w > 0.0 ? transpose(clipFromWorld)[2].xyz : worldPosition);
  evaluateSurface(inputs, toLight, flatNormal(toLight));
  passed = gltfTransmittance(bsdf);
  // This leaves Fresnel's term out, or the rim of a ball would be a ragged line of solid texels.
  clearest = bsdf.transmission * largest(bsdf.tint);
#endif
  passed = mix(vec3(1.0), passed, inputs.opacity);

  // What lies on an opaque surface, or behind it, does not tint it.
  float depth = gl_FragCoord.z + 0.5 * fwidth(gl_FragCoord.z) + 1e-6;
  float farthest = 0.0;
  for (int i = 0; i < 4; i++) farthest = max(farthest, texelFetch(casterDepths, 2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1), 0).r);
  alphaTest();
  if (length(worldPosition) < shellRadius || inputs.opacity == 0.0) discard;
  if (solidParts ? mix(1.0, clearest, inputs.opacity) > SOLID_TRANSMITTANCE : depth > farthest) discard;
  tint = vec4(passed, 1.0 - gl_FragCoord.z);
}
// #endregion tint
