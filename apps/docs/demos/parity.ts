import { loadKernels, shadeBatch } from '@lambent/kernels-as';
import { add, type Camera, type Light, SHADING_MODELS, type SurfacePoint, shadeLight, type Vec3 } from '@lambent/math';
import { sphere } from '@lambent/scene';
import { CLAY, hue, sunFrom } from './kit/assets';
import { showRadiance } from './kit/canvas2d';
import { choice, defineDemo, slider } from './kit/demo';
import { draw, openRenderer } from './kit/gpu';

const SIZE = 160;
const CAMERA: Camera = { type: 'orthographic', position: [0, 0, 3], direction: [0, 0, -1], halfHeight: 1 };
const LIGHTS: Light[] = [
  { ...sunFrom(-50), intensity: 1.5 },
  { type: 'point', position: [2, -1, 2], color: hue(0.6), intensity: 14, range: 9, falloff: 'urp', castShadows: false },
  { type: 'spot', position: [1, 2, 2], direction: [-1, -2, -2], intensity: 9, outerConeAngle: 0.3, castShadows: false },
];

export const parity = defineDemo({
  panes: ['TypeScript', 'WebAssembly', 'GLSL', 'Largest difference × 200'],
  aspectRatio: '1',
  controls: { model: choice('Model', SHADING_MODELS.slice(0, -1)), roughness: slider('Roughness', 0.2, 1, 0.4) },
  async start({ canvases, values, signal }) {
    const [kernels, renderer] = await Promise.all([loadKernels(), openRenderer(canvases[2], signal)]);
    const geometry = sphere(1, 384);
    const places = Array.from({ length: SIZE * SIZE }, (_, pixel) => [
      (2 * (pixel % SIZE) + 1) / SIZE - 1,
      1 - (2 * Math.floor(pixel / SIZE) + 1) / SIZE,
    ]);
    const pixels = [...places.keys()].filter((pixel) => Math.hypot(...places[pixel]) < 1);
    const normals = pixels.map(
      (pixel): Vec3 => [places[pixel][0], places[pixel][1], Math.sqrt(1 - Math.hypot(...places[pixel]) ** 2)],
    );
    const normal = Float32Array.from(normals.flat());
    const toImage = (value: (point: number, c: number) => number): Float32Array => {
      const image = new Float32Array(4 * SIZE * SIZE).map((_, i) => +(i % 4 === 3));
      for (const [point, pixel] of pixels.entries()) for (let c = 0; c < 3; c++) image[4 * pixel + c] = value(point, c);
      return image;
    };
    return {
      async draw() {
        const { model, roughness } = values;
        const surfaces = { position: normal, normal, view: [0, 0, 1], albedo: CLAY, roughness };
        const times = [performance.now()];
        const exact = normals.map((n) => {
          const point: SurfacePoint = { position: n, normal: n, view: [0, 0, 1], albedo: CLAY, roughness };
          return LIGHTS.map((light) => shadeLight(model, point, light)).reduce((a, b) => add(a, b));
        });
        times.push(performance.now());
        const simd = shadeBatch(kernels, { model, surfaces, lights: LIGHTS, layout: 'interleaved' });
        times.push(performance.now());
        Object.assign(canvases[2], { width: SIZE, height: SIZE });
        const meshes = [{ geometry, material: { model, roughness, baseColor: CLAY } }];
        draw(renderer, { meshes, lights: LIGHTS }, CAMERA, { resize: false, antialias: false, toneMap: 'none' });
        const { data } = await renderer.readLinear();
        times.push(performance.now());

        const errors = (point: number, c: number): number[] =>
          [simd[3 * point + c], data[4 * pixels[point] + c]].map((value) => Math.abs(value - exact[point][c]));
        showRadiance(
          canvases[0],
          SIZE,
          SIZE,
          toImage((point, c) => exact[point][c]),
        );
        showRadiance(
          canvases[1],
          SIZE,
          SIZE,
          toImage((point, c) => simd[3 * point + c]),
        );
        showRadiance(
          canvases[3],
          SIZE,
          SIZE,
          toImage((point, c) => 200 * Math.max(...errors(point, c))),
        );
        const [wasm, glsl] = [0, 1].map((form) =>
          pixels
            .map((_, point) => errors(point, 0)[form])
            .sort((a, b) => a - b)
            [Math.floor(0.99 * pixels.length)].toExponential(0),
        );
        const [a, b, c] = [1, 2, 3].map((i) => (times[i] - times[i - 1]).toFixed(1));
        return `TypeScript ${a} ms, WebAssembly ${b} ms, GLSL with reading back ${c} ms.\n99% of pixels are within ${wasm} of TypeScript in WebAssembly, and ${glsl} in GLSL.`;
      },
    };
  },
});
