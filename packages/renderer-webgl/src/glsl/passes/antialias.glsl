// Smooths the steps of an edge in a finished picture, in the manner of Lottes's FXAA: it follows the edge both ways
// to its ends, and blends across it by how far along the step this pixel is.

uniform sampler2D displayColor;
out vec4 color;

float lumaAt(vec2 pixel) {
  return dot(textureLod(displayColor, pixel * frame.inverseViewportSize, 0.0).rgb, vec3(0.3, 0.59, 0.11));
}

// The distance at which the edge ends, and how the brightness differs there.
vec2 followEdge(vec2 start, vec2 along, float edgeLuma, float threshold) {
  vec2 end = vec2(0.0);
  for (float stride = 1.0; stride < 5.0 && abs(end.y) < threshold; stride += 0.4) {
    end.x += floor(stride);
    end.y = lumaAt(start + along * end.x) - edgeLuma;
  }
  return end;
}

void main() {
  vec2 pixel = gl_FragCoord.xy;
  vec3 unit = vec3(1.0, -1.0, 0.0);
  float centre = lumaAt(pixel);
  vec4 sides = vec4(lumaAt(pixel + unit.xz), lumaAt(pixel + unit.yz), lumaAt(pixel + unit.zx), lumaAt(pixel + unit.zy));
  vec4 steps = abs(sides - centre);
  float contrast = max(max(steps.x, steps.y), max(steps.z, steps.w));
  if (contrast > max(0.04, 0.12 * centre)) {
    vec4 corners = vec4(lumaAt(pixel + unit.xx), lumaAt(pixel + unit.yx), lumaAt(pixel + unit.xy), lumaAt(pixel + unit.yy));
    float bendX = abs(corners.x + corners.y - 2.0 * sides.z) + abs(corners.z + corners.w - 2.0 * sides.w);
    float bendY = abs(corners.x + corners.z - 2.0 * sides.x) + abs(corners.y + corners.w - 2.0 * sides.y);
    bool horizontal = bendY + 2.0 * abs(sides.z + sides.w - 2.0 * centre) >= bendX + 2.0 * abs(sides.x + sides.y - 2.0 * centre);
    vec2 pair = horizontal ? sides.zw : sides.xy;
    bool positive = abs(pair.x - centre) >= abs(pair.y - centre);
    vec2 across = (horizontal ? unit.zx : unit.xz) * (positive ? 1.0 : -1.0);
    float other = positive ? pair.x : pair.y;
    float edgeLuma = 0.5 * (centre + other);
    float threshold = max(0.25 * abs(other - centre), 1e-4);
    vec2 ahead = followEdge(pixel + 0.5 * across, across.yx, edgeLuma, threshold);
    vec2 behind = followEdge(pixel + 0.5 * across, -across.yx, edgeLuma, threshold);
    vec2 nearer = ahead.x < behind.x ? ahead : behind;
    // Only the side that the edge steps towards is blended.
    if ((nearer.y < 0.0) != (centre < edgeLuma)) pixel += across * (0.5 - (nearer.x - 0.5) / (ahead.x + behind.x - 1.0));
  }
  color = textureLod(displayColor, pixel * frame.inverseViewportSize, 0.0);
}
