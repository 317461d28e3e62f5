import { bakeLightmap } from '@lambent/bake';
import type { Lightmap, Material, Mesh, Vec3 } from '@lambent/math';
import { BAKE_VIEWS, box, createScene, paintImage, quad, type Scene, sphere } from '@lambent/scene';
import { place } from './kit/assets';
import { choice, defineDemo, slider, toggle } from './kit/demo';
import { draw, openRenderer, orbitCamera } from './kit/gpu';

const PLASTER: Material = { baseColor: [0.75, 0.73, 0.7], roughness: 1 };
const NO_LIGHT: Lightmap = { width: 1, height: 1, data: new Float32Array(3), holdsLights: false, holdsSky: false };
const BALL = sphere(0.24);

const block = (min: Vec3, max: Vec3, material: Material = PLASTER): Mesh =>
  place(
    box(max[0] - min[0], max[1] - min[1], max[2] - min[2]),
    material,
    min.map((at, c) => (at + max[c]) / 2) as Vec3,
  );

/** A wall across x, round a hole that runs from one height and depth to another. */
function pierced(x: number, [low, back]: number[], [high, front]: number[]): Mesh[] {
  const parts = [
    [0, -2, 2.6, back],
    [0, front, 2.6, 4],
    [high, back, 2.6, front],
    [0, back, low, front],
  ];
  return parts
    .filter(([from, , to]) => to > from)
    .map(([y0, z0, y1, z1]) => block([x - 0.06, y0, z0], [x + 0.06, y1, z1]));
}

/** A sunny room with a window, and a dim one beside it with a lamp. */
function house(): Scene {
  const ripples = paintImage(256, 1, (u) => [0.5 + 0.3 * Math.sin(24 * Math.PI * u), 0.5, 0.9]);
  return createScene({
    meshes: [
      block([-3, -0.1, -2], [3, 0, 4], { baseColor: [0.16, 0.09, 0.05], roughness: 0.2 }),
      block([-3, 2.6, -2], [3, 2.7, 4]),
      block([-3, 0, -2.1], [3, 2.6, -2]),
      block([-3, 0, 4], [3, 2.6, 4.1]),
      block([3, 0, -2], [3.1, 2.6, 4], { baseColor: [0.7, 0.3, 0.15], roughness: 1 }),
      ...pierced(-3, [0.8, -1.5], [2.2, 0.5]),
      ...pierced(1, [0, -0.6], [2.1, 1]),
      place(
        quad(1.6),
        { baseColor: [0.3, 0.5, 0.45], roughness: 0.7, normalMap: { image: ripples } },
        [-1.2, 1.3, -1.98],
      ),
    ],
    lights: [
      { type: 'directional', direction: [1, -0.8, 0.15], color: [1, 0.92, 0.8], intensity: 14, sourceRadius: 0.01 },
      { type: 'point', position: [2.3, 2, -1.2], color: [1, 0.75, 0.5], intensity: 1.5 },
    ],
    ambient: [1.6, 2.1, 3],
  });
}

const balls = (x: number): Mesh[] => [
  place(BALL, { baseColor: [0.9, 0.9, 0.9], metallic: 1, roughness: 0.1 }, [x, 1.35, 0.3]),
  place(BALL, { baseColor: [0.6, 0.6, 0.6], roughness: 1 }, [x, 0.75, 0.3]),
];

export const bakedRoom = defineDemo({
  panes: ['Two rooms, baked in your browser'],
  aspectRatio: '16 / 9',
  controls: {
    reflections: toggle('Reflection probes'),
    volume: toggle('Irradiance volume'),
    direction: toggle('Direction'),
    shadowMask: toggle('Shadow mask'),
    lightmap: toggle('Lightmap'),
    x: slider('Carry the balls', -2.4, 2.5, -0.4),
    view: choice('Show', ['picture', ...BAKE_VIEWS]),
  },
  async start(host) {
    const renderer = await openRenderer(host.canvases[0], host.signal);
    const camera = Object.assign(orbitCamera(host, [-1.6, 1.5, 3.5], [-0.6, 1.1, 0]), { fovY: 0.95 });
    const onProgress = (done: number): void => host.setStatus(`Baking: ${Math.round(100 * done)}%`);
    const { scene, lightmap } = await bakeLightmap(house(), {
      size: 384,
      samples: 48,
      bounces: 8,
      signal: host.signal,
      onProgress,
    });
    return {
      draw() {
        const { values } = host;
        const parts: Lightmap = { ...lightmap };
        for (const name of ['reflections', 'direction', 'shadowMask'] as const)
          if (!values[name]) parts[name] = undefined;
        const still = scene.meshes.map((mesh) => ({ ...mesh, lightmap: values.lightmap ? parts : undefined }));
        // A lightmap that holds nothing keeps a mesh from the probes, and so leaves it to the open sky.
        const carried = balls(values.x).map((mesh) => ({ ...mesh, lightmap: values.volume ? undefined : NO_LIGHT }));
        draw(renderer, { ...scene, meshes: [...still, ...carried] }, camera, {
          exposure: 1,
          // Without their mask, baked lights are shown as an engine with no shadow maps would show them.
          shadows: values.shadowMask,
          debugView: values.view === 'picture' ? undefined : values.view,
        });
        const count = scene.probes?.volume.axes.reduce((product, { length }) => product * length, 1);
        return `${lightmap.width}×${lightmap.height} texels, ${count} probes in the volume and ${scene.probes?.reflections.length} reflection probes.`;
      },
    };
  },
});
