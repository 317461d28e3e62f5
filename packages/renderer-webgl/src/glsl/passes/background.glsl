// Shows the environment wherever no opaque surface is.

out vec4 radiance;

void main() {
  vec3 direction = -directionToEye(positionAt(gl_FragCoord.xy, 1.0));
  radiance = vec4(preExpose(frame.ambient + environmentRadiance(direction, frame.backgroundBlur)), 1.0);
}
