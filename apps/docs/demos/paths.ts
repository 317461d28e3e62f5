import { type Light, linearToSrgb, perChannel, saturate } from '@lambent/math';
import { sphere } from '@lambent/scene';
import { DIM_AMBIENT, ground, hue, place, shapes, sunFrom } from './kit/assets';
import { choice, cssColor, defineDemo, slider } from './kit/demo';
import { draw, openRenderer, orbitCamera, sceneDemo } from './kit/gpu';

const LAMPS = [...'ABCDEFGHI'].map((name, i) => {
  const [turn, radius] = [2.4 * i + 0.6, 1.5 + 0.16 * i];
  return {
    type: 'point',
    name,
    position: [radius * Math.sin(turn), 1.5, radius * Math.cos(turn)],
    color: hue(i * 0.38),
    intensity: 4,
    range: 9,
    castShadows: false,
  } satisfies Light;
});

export const passes = sceneDemo({
  panes: ['Forward', 'Vertex-lit'],
  controls: {
    // The sun is one of the pixel lights, and is in the base pass.
    added: slider('Additive passes drawn', 0, ({ count }) => count - 1, 3, 1),
    count: slider('Pixel light count', 1, 10, 4, 1),
  },
  eye: [0, 6, 8],
  target: [0, 0.8, 0],
  labels: LAMPS.map(({ name, position, color }) => ({
    text: name,
    position,
    color: cssColor(color.map(linearToSrgb)),
  })),
  build() {
    const scene = {
      meshes: shapes(),
      lights: [{ ...sunFrom(-40, 1, true), name: 'sun', intensity: 0.4 }, ...LAMPS],
      ambient: DIM_AMBIENT,
    };
    let lastCount: number | undefined;
    return (values, pane) => {
      // A new count starts with all of its passes drawn.
      if (values.count !== lastCount) [lastCount, values.added] = [values.count, values.count - 1];
      const limits = { pixelLightCount: values.count, additivePassLimit: values.added };
      return { ...scene, options: { path: pane ? 'vertex-lit' : 'forward', ...limits } };
    };
  },
  describe(_, [forward, vertexLit]) {
    const names = (lights: Light[] = []): string => lights.map((light) => light.name).join(' ') || 'none';
    const [ball, vertexLitBall] = [forward, vertexLit].map(({ statistics }) =>
      statistics.placements.find(({ mesh }) => mesh.material.roughness === 0.3),
    );
    const { base, additive = 0 } = forward.statistics.passes;
    return `The ball, forward: base pass ${ball?.main?.name}; per pixel ${names(ball?.pixel)}; per vertex ${names(ball?.vertex)}; SH ${names(ball?.sh)}.
The ball, vertex-lit: per vertex ${names(vertexLitBall?.vertex)}; SH ${names(vertexLitBall?.sh)}.
Forward lights ${forward.statistics.meshesInView} objects with ${base} base and ${additive} additive draws, ${base + additive} in all. The sun's shadows take others.`;
  },
});

export const gbuffer = sceneDemo({
  panes: ['One target', 'The lit picture'],
  controls: { target: choice('Target', ['normals', 'diffuse', 'specular', 'roughness', 'indirect', 'depth']) },
  eye: [0, 4, 8],
  target: [0, 0.6, 0],
  build() {
    const scene = {
      meshes: shapes(),
      lights: [sunFrom(-50, 0.9, true)],
      ambient: [0.1, 0.12, 0.16] as [number, number, number],
    };
    return ({ target }, pane) => ({ ...scene, options: { path: 'deferred', debugView: pane ? undefined : target } });
  },
});

/** The colour that the renderer's `clusters` view gives to a number of lights. */
function heatOf(count: number): string {
  const heat = Math.min(Math.log2(count + 1) / 6.7, 0.9);
  return cssColor(perChannel((c) => (count ? saturate(1.5 - Math.abs(4 * heat - 3 + c)) : 0.1)));
}

/** The lit frame is drawn this often, or until this many milliseconds have gone, and the quickest counts. */
const TIMED_FRAMES = 6;
const TIMING_MS = 100;

export const manyLights = defineDemo({
  panes: ['The lit picture', 'Lights in each cluster'],
  key: () =>
    [0, 1, 4, 8, 16, 32, 64].map((count) => ({ color: heatOf(count), text: count < 64 ? `${count}` : '64 or more' })),
  controls: {
    octave: slider('Lights', 2, 12, 8, 1, (octave) => `${2 ** octave}`),
    range: slider('Range', 1, 5, 2.5, 0.1),
    path: choice('Path', ['clustered', 'deferred']),
  },
  async start(host) {
    const [lit, heat] = await Promise.all(host.canvases.map((canvas) => openRenderer(canvas, host.signal)));
    const gl = host.canvases[0].getContext('webgl2') as WebGL2RenderingContext;
    const camera = orbitCamera(host, [0, 22, 30]);
    const [ball, white] = [sphere(0.6, 24), { roughness: 0.35 }];
    const meshes = [
      ground(30),
      ...Array.from({ length: 49 }, (_, i) => place(ball, white, [4 * (i % 7) - 12, 0.6, 4 * Math.floor(i / 7) - 12])),
    ];
    const all = Array.from({ length: 4096 }, (_, i): Light => {
      const [x, z] = [0.754878, 0.56984].map((step) => 28 * ((i * step + 0.5) % 1) - 14);
      return {
        type: 'point',
        position: [x, 0.7, z],
        color: hue(i * 0.618),
        intensity: 2,
        castShadows: false,
      };
    });
    return {
      draw() {
        const { octave, range, path } = host.values;
        const lights = all.slice(0, 2 ** octave).map((light) => ({ ...light, range }));
        const scene = { meshes, lights, ambient: DIM_AMBIENT };
        const times: number[] = [];
        for (
          let spent = 0;
          times.length < 2 || (times.length < TIMED_FRAMES && spent < TIMING_MS);
          spent += times.at(-1) ?? 0
        ) {
          const began = performance.now();
          draw(lit, scene, camera, { path, exposure: Math.min(8 - octave, 0) });
          // Reading a pixel waits for the GPU.
          gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
          times.push(performance.now() - began);
        }
        draw(heat, scene, camera, { debugView: 'clusters' });
        const { draws, lightsInView } = lit.statistics;
        return `${lightsInView} lights are in view. The lit picture takes ${draws} draws and ${Math.min(...times).toFixed(1)} ms.`;
      },
    };
  },
});
