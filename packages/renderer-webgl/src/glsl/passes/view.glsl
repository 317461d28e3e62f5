// Positions are in world axes, measured from the eye. That keeps their precision far from the world's origin.

bool isOrthographic() {
  return frame.orthographic > 0.0;
}

vec3 directionToEye(vec3 position) {
  return isOrthographic() ? -frame.viewForward : -normalize(position);
}

float depthOf(vec3 position) {
  return dot(position, frame.viewForward);
}

// Turns a value of the depth buffer into a distance along the view.
float linearDepth(float storedDepth) {
  float near = frame.near;
  float far = frame.far;
  return isOrthographic() ? mix(near, far, storedDepth) : near * far / (near + (1.0 - storedDepth) * (far - near));
}

// The height of a pixel in world units.
float pixelSizeAt(float depth) {
  return 2.0 * frame.viewHalfHeight * frame.inverseViewportSize.y * (isOrthographic() ? 1.0 : depth);
}

vec3 positionAt(vec2 pixel, float depth) {
  vec2 across = pixel * frame.inverseViewportSize * 2.0 - 1.0;
  vec3 offset = frame.viewRight * across.x + frame.viewUp * across.y;
  return offset * (isOrthographic() ? 1.0 : depth) + frame.viewForward * depth;
}

// Scales radiance as the target stores it, and clamps it to the target's range.
vec3 preExpose(vec3 radiance) {
  return clamp(radiance * frame.preExposure, 0.0, frame.maxRadiance);
}

#ifdef FOG
#define fogAt(position) fogFactor(frame.fogTerms, depthOf(position) - frame.eyeDepth)
#else
#define fogAt(position) 1.0
#endif

// A surface's stored radiance behind fog. The fog's own colour is added once, for the share of light that the surface stops.
vec3 fogged(vec3 stored, vec3 position, vec3 stopped) {
#if defined(FOG) && !defined(ADDITIVE) && !defined(UNLIT_LAYER)
  return mix(preExpose(frame.fogColor) * stopped, stored, fogAt(position));
#else
  return stored * fogAt(position);
#endif
}
