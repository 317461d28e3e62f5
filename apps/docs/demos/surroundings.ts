import { bakeLightmap } from '@lambent/bake';
import { axisAngle, compose, type Light, radians } from '@lambent/math';
import { box, createScene, plane, quad, sphere } from '@lambent/scene';
import { BALL, eveningSky, place } from './kit/assets';
import { angle, defineDemo, slider } from './kit/demo';
import { draw, openRenderer, orbitCamera, sceneDemo } from './kit/gpu';

export const environment = sceneDemo({
  panes: ['A metal, and a white non-metal'],
  aspectRatio: '2 / 1',
  controls: { roughness: slider('Roughness', 0, 1, 0.1), rotation: angle('Turn the sky', -180, 180, 0) },
  eye: [0, 0.3, 5.2],
  async build() {
    const map = await eveningSky();
    return ({ roughness, rotation }) => ({
      meshes: [1, 0].map((metallic) =>
        place(BALL, { baseColor: [0.85, 0.85, 0.85], metallic, roughness }, [1.15 - 2.3 * metallic, 0, 0]),
      ),
      environment: { ...map, rotation: radians(rotation) },
    });
  },
});

export const lightmap = defineDemo({
  panes: ['Real-time light', 'Baked, in your browser'],
  controls: { bounces: slider('Bounces', 0, 4, 3, 1) },
  async start(host) {
    const renderers = await Promise.all(host.canvases.map((canvas) => openRenderer(canvas, host.signal)));
    const camera = orbitCamera(host, [0, 1, 4.7], [0, 1, 0]);
    const white = { baseColor: [0.75, 0.75, 0.75] as [number, number, number], roughness: 1 };
    const lamp: Light = {
      type: 'spot',
      position: [0.2, 1.95, 0.5],
      direction: [-0.25, -1, -0.3],
      intensity: 14,
      outerConeAngle: 0.9,
    };
    const scene = createScene({
      lights: [lamp],
      meshes: [
        place(plane(2), white),
        { geometry: plane(2), material: white, matrix: compose([0, 2, 0], axisAngle([1, 0, 0], Math.PI)) },
        place(quad(2), white, [0, 1, -1]),
        place(quad(2), { ...white, baseColor: [0.7, 0.08, 0.05] }, [-1, 1, 0], Math.PI / 2),
        place(quad(2), { ...white, baseColor: [0.1, 0.5, 0.15] }, [1, 1, 0], -Math.PI / 2),
        place(box(0.55, 1.1, 0.55), white, [-0.35, 0.55, -0.3], 0.35),
        place(sphere(0.32), white, [0.45, 0.32, 0.3]),
      ],
    });
    const bakes = new Map<number, Awaited<ReturnType<typeof bakeLightmap>>>();
    return {
      async draw() {
        const { bounces } = host.values;
        draw(renderers[0], scene, camera);
        const began = performance.now();
        const known = bakes.get(bounces);
        const onProgress = (done: number): void => host.setStatus(`Baking: ${Math.round(100 * done)}%`);
        const baked =
          known ?? (await bakeLightmap(scene, { size: 256, samples: 64, bounces, signal: host.signal, onProgress }));
        bakes.set(bounces, baked);
        draw(renderers[1], baked.scene, camera);
        return known
          ? undefined
          : `Unwrapped and baked at 256×256 in ${((performance.now() - began) / 1000).toFixed(1)} s.`;
      },
    };
  },
});
