out vec4 radiance;

void main() {
  vec3 direction = -viewFrom(positionAt(gl_FragCoord.xy, 1.0));
  radiance = vec4(storable(ambient.rgb + environmentRadiance(direction, ambient.w)), 1.0);
}
