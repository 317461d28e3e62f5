import { chunks } from '@lambent/renderer-webgl/glsl';
import * as THREE from 'three';

const { width, height, data } = await (await fetch('ltc.json')).json();
const halves = Uint16Array.from(data as number[], (value) => THREE.DataUtils.toHalfFloat(value));
const ltc = new THREE.DataTexture(halves, width, height, THREE.RGBAFormat, THREE.HalfFloatType);
Object.assign(ltc, { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter, needsUpdate: true });

const material = new THREE.ShaderMaterial({
  uniforms: { ltc: { value: ltc } },
  vertexShader: `
    varying vec3 point;
    void main() {
      point = (modelMatrix * vec4(position, 1.0)).xyz;
      gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
    }`,
  fragmentShader: `
    ${[chunks.constants, chunks.brdf, chunks.indirect, chunks.falloff, chunks.lights, chunks.area].join('\n')}
    uniform sampler2D ltc;
    varying vec3 point;
    void main() {
      vec3 albedo = vec3(0.8, 0.3, 0.1), up = vec3(0.0, 1.0, 0.0), view = normalize(cameraPosition - point);
      Surface surface = materialSurface(MODEL_URP, up, view, albedo, vec3(0.04), 0.0, 0.3);
      vec3 diffuse, specular;
      indirectWeights(MODEL_URP, surface, albedo, vec3(0.04), 0.0, vec2(0.0), diffuse, specular);

      // A panel of 3 nits, 2 wide and 1 high, stands at the back of the floor.
      AreaShape panel = AreaShape(vec3(0.0, 1.0, -2.0) - point, vec3(1.0, 0.0, 0.0), 0.5 * up, false);
      float matte = formFactor(panel, surfaceSpace(up, view));
      float glossy = formFactor(panel, lobeSpace(ltc, up, view, surface.roughness));
      gl_FragColor = linearToOutputTexel(vec4(3.0 * (diffuse * matte + specular * glossy), 1.0));
    }`,
});

const mesh = new THREE.Mesh(new THREE.PlaneGeometry(4, 4).rotateX(-Math.PI / 2), material);
const camera = new THREE.PerspectiveCamera(50, 2);
camera.position.set(0, 1.5, 3);
camera.lookAt(0, 0, 0);
const canvas = document.body.appendChild(document.createElement('canvas'));
new THREE.WebGLRenderer({ canvas }).render(mesh, camera);
