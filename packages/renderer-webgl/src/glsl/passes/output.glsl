// Exposes and tone-maps the stored radiance, and encodes it as sRGB. TONE_MAP names the tone mapper.

uniform highp sampler2D sceneRadiance;
uniform highp sampler2D unlitLayer;
out vec4 color;

void main() {
  vec4 stored = texelFetch(sceneRadiance, ivec2(gl_FragCoord.xy), 0);
  // A sum of half floats can overflow, which some devices store as infinity and others as NaN.
  vec3 finite = mix(vec3(frame.maxRadiance), stored.rgb, lessThan(stored.rgb, vec3(frame.maxRadiance)));
#ifdef UNLIT_LAYER
  vec4 unlit = texelFetch(unlitLayer, ivec2(gl_FragCoord.xy), 0);
#else
  vec4 unlit = vec4(0.0);
#endif
  float litCoverage = max(stored.a - unlit.a, 0.0);
  vec3 exposed = min(finite * frame.postExposure / max(litCoverage, 1e-6), 1e12);
  vec3 shown = TONE_MAP(exposed) * litCoverage + min(unlit.rgb, unlit.a);
  color = vec4(linearToSrgb(shown / max(stored.a, 1e-6)), 1.0) * stored.a;
}
