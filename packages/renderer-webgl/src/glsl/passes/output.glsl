// From stored radiance to the screen. TONE_MAP names the mapper.

uniform highp sampler2D source;
out vec4 color;

void main() {
  vec4 stored = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
  // A sum of half floats can overflow, which some devices store as infinity and others as NaN.
  vec3 finite = mix(storage.yyy, stored.rgb, lessThan(stored.rgb, storage.yyy));
  vec3 exposed = min(finite * storage.z / max(stored.a, 1e-6), 1e12);
  color = vec4(linearToSrgb(TONE_MAP(exposed)), 1.0) * stored.a;
}
