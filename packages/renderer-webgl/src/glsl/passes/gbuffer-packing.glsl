// How the G-buffer stores normals and flags.

// The alpha of gSpecular is a whole number: the lighting model, shifted above these two flags.
#define GBUFFER_RECEIVES_SHADOWS 1
#define GBUFFER_HOLDS_LIGHTS 2
#define GBUFFER_MODEL_SHIFT 2

// Each coordinate of a packed normal has this many steps on either side of 0, which fills 16 bits.
#define NORMAL_STEPS 32767.0

// Folds the sphere onto a square through an octahedron (Meyer et al. 2010).
uvec2 packNormal(vec3 n) {
  vec2 folded = n.xy / dot(abs(n), vec3(1.0));
  if (n.z < 0.0) folded = (1.0 - abs(folded.yx)) * (step(0.0, folded) * 2.0 - 1.0);
  return uvec2(folded * NORMAL_STEPS + (NORMAL_STEPS + 0.5));
}

vec3 unpackNormal(uvec2 bits) {
  vec2 folded = vec2(bits) / NORMAL_STEPS - 1.0;
  float z = 1.0 - abs(folded.x) - abs(folded.y);
  return normalize(vec3(folded - (step(0.0, folded) * 2.0 - 1.0) * max(-z, 0.0), z));
}
