import type { Light } from '@lambent/math';
import { sphere } from '@lambent/scene';
import { DIM_AMBIENT, ground, hue, place, shapes, sunFrom } from './kit/assets';
import { choice, defineDemo, slider } from './kit/demo';
import { draw, openRenderer, orbitCamera, sceneDemo } from './kit/gpu';

export const passes = sceneDemo({
  panes: ['Forward', 'Vertex-lit'],
  controls: { added: slider('Additive passes drawn', 0, 9, 2, 1), count: slider('Pixel light count', 1, 10, 4, 1) },
  eye: [0, 5, 8],
  target: [0, 0.4, 0],
  build() {
    const meshes = shapes();
    const lamps = [...'ABCDEFGHI'].map((name, i): Light => {
      const [turn, radius] = [2.4 * i + 0.6, 1.7 + 0.22 * i];
      return {
        type: 'point',
        name,
        position: [radius * Math.sin(turn), 1.5, radius * Math.cos(turn)],
        color: hue(i * 0.38),
        intensity: 4,
        range: 9,
      };
    });
    const lights = [
      { ...sunFrom(-40, 1, true), name: 'sun', intensity: 0.4 },
      ...lamps.map((lamp) => ({ ...lamp, castShadows: false })),
    ];
    return ({ added, count }, pane) => ({
      meshes,
      lights,
      ambient: DIM_AMBIENT,
      options: { path: pane ? 'vertex-lit' : 'forward', pixelLightCount: count, additivePassLimit: added },
    });
  },
  describe(_, [forward, vertexLit]) {
    const names = (lights: Light[] = []): string => lights.map((light) => light.name).join(' ') || 'none';
    const [ball, vertexLitBall] = [forward, vertexLit].map(({ statistics }) =>
      statistics.placements.find(({ mesh }) => mesh.material.roughness === 0.3),
    );
    return `For the ball, forward: base pass ${ball?.main?.name}; per pixel ${names(ball?.pixel)}; per vertex ${names(ball?.vertex)}; SH ${names(ball?.sh)}.
Vertex-lit: ${names(vertexLitBall?.vertex)}; SH ${names(vertexLitBall?.sh)}.
Forward takes ${forward.statistics.draws} draws and vertex-lit ${vertexLit.statistics.draws}.`;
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

export const manyLights = defineDemo({
  panes: [''],
  aspectRatio: '2 / 1',
  controls: {
    octave: slider('Lights', 2, 12, 8, 1, (octave) => `${2 ** octave}`),
    view: choice('Show', ['clustered', 'deferred', 'lights per cluster']),
  },
  async start(host) {
    const [canvas] = host.canvases;
    const renderer = await openRenderer(canvas, host.signal);
    const camera = orbitCamera(host, [0, 14, 24]);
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
        range: 2.2,
        intensity: 2,
        castShadows: false,
      };
    });
    return {
      draw() {
        const { octave, view } = host.values;
        const began = performance.now();
        draw(renderer, { meshes, lights: all.slice(0, 2 ** octave), ambient: DIM_AMBIENT }, camera, {
          path: view === 'deferred' ? view : 'clustered',
          debugView: view === 'lights per cluster' ? 'clusters' : undefined,
          exposure: Math.min(8 - octave, 0),
        });
        // Reading a pixel waits for the GPU.
        const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        const { draws, lightsInView, programsCompiled } = renderer.statistics;
        return `${lightsInView} lights in view, ${draws} draws, ${(performance.now() - began).toFixed(1)} ms${programsCompiled ? ' with compiling' : ''}.`;
      },
    };
  },
});
