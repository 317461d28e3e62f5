// Positions are in world axes, measured from the eye. That keeps their precision far from the world's origin.

bool isOrthographic() {
  return viewForward.w > 0.0;
}

vec3 directionToEye(vec3 position) {
  return isOrthographic() ? -viewForward.xyz : -normalize(position);
}

float depthOf(vec3 position) {
  return dot(position, viewForward.xyz);
}

// From a value of the depth buffer to a distance along the view.
float linearDepth(float storedDepth) {
  float near = depthRange.x;
  float far = depthRange.y;
  return isOrthographic() ? mix(near, far, storedDepth) : near * far / (near + (1.0 - storedDepth) * (far - near));
}

float pixelSizeAt(float depth) {
  return 2.0 * viewUp.w * viewport.w * (isOrthographic() ? 1.0 : depth);
}

vec3 positionAt(vec2 pixel, float depth) {
  vec2 across = pixel * viewport.zw * 2.0 - 1.0;
  vec3 offset = viewRight.xyz * across.x + viewUp.xyz * across.y;
  return offset * (isOrthographic() ? 1.0 : depth) + viewForward.xyz * depth;
}

// Radiance as the target stores it: scaled by the exposure, and within its range.
vec3 preExpose(vec3 radiance) {
  return clamp(radiance * storage.x, 0.0, storage.y);
}
