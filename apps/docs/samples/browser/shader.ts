import { chunks } from '@lambent/renderer-webgl/glsl';

export const fragmentShader = `#version 300 es
precision highp float;
precision highp int;
${chunks.constants}
${chunks.brdf}
in vec3 normal, view, toLight;
out vec4 color;

void main() {
  Surface surface = makeSurface(normalize(normal), normalize(view), vec3(0.5), vec3(0.04), 0.3);
  color = vec4(reflectLobes(surface, urpLobes(surface, normalize(toLight))), 1.0);
}`;
