// Shows the background wherever no surface hides it.

out vec4 radiance;

void main() {
  vec3 direction = -directionToEye(positionAt(gl_FragCoord.xy, 1.0));
  radiance = finished(vec4(preExpose(backgroundRadiance(direction, 0.0)), 1.0));
}
