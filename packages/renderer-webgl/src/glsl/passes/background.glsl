out vec4 radiance;

void main() {
  vec3 direction = -directionToEye(positionAt(gl_FragCoord.xy, 1.0));
  radiance = vec4(preExpose(ambient.rgb + environmentRadiance(direction, ambient.w)), 1.0);
}
