import { add, blinnPhong, compose, lambert, type Material, mix, normalize, perChannel, type Vec3 } from '@lambent/math';
import { sphere } from '@lambent/scene';
import { BALL, CLAY, DIM_AMBIENT, sunFrom, towards } from './kit/assets';
import { paint } from './kit/canvas2d';
import { angle, defineDemo, slider, toggle } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const GLOSSY: Material = { model: 'blinn-phong', baseColor: CLAY, specular: [0.3, 0.3, 0.3], roughness: 0.5 };

export const normalMatrix = sceneDemo({
  panes: ['Model matrix', 'Inverse transpose'],
  controls: { height: slider('Height', 0.15, 1, 0.35) },
  eye: [0, 1.6, 4],
  build:
    () =>
    ({ height }, pane) => {
      // The renderer always uses the inverse transpose, so the wrong normals are made beforehand.
      const squash = (values?: Float32Array): Float32Array =>
        Float32Array.from(values ?? [], (value, i) => (i % 3 === 1 ? value * height : value));
      const wrong = {
        geometry: { ...BALL, positions: squash(BALL.positions), normals: squash(BALL.normals) },
        material: GLOSSY,
      };
      const right = { geometry: BALL, material: GLOSSY, matrix: compose([0, 0, 0], undefined, [1, height, 1]) };
      return { meshes: [pane ? right : wrong], lights: [sunFrom(-50, 1.5)], ambient: DIM_AMBIENT };
    },
});

export const normalLength = defineDemo({
  panes: ['Normalised per vertex', 'Normalised per fragment'],
  controls: { sides: slider('Sides', 6, 48, 12, 2) },
  start: ({ canvases, values }) => ({
    draw() {
      const step = (2 * Math.PI) / values.sides;
      const light = towards(-35, 0);
      const corner = (i: number): Vec3 => [Math.sin(i * step), 0, Math.cos(i * step)];
      for (const [pane, canvas] of canvases.entries()) {
        paint(canvas, (x, y) => {
          const face = Math.floor(Math.asin(x) / step);
          if (!(Math.abs(x) < 1 && Math.abs(y) < 0.8)) return undefined;
          const [a, b] = [corner(face), corner(face + 1)];
          if (!(b[0] - a[0] > 1e-6)) return undefined;
          const between = perChannel((c) => mix(a[c], b[c], (x - a[0]) / (b[0] - a[0])));
          const normal = pane ? normalize(between) : between;
          return add(
            lambert([0.7, 0.7, 0.7], CLAY, normal, light),
            blinnPhong([1, 1, 1], [0.6, 0.6, 0.6], normal, light, [0, 0, 1], 60),
          );
        });
      }
      return `Half way across a face, the normal is ${Math.cos(step / 2).toFixed(3)} long.`;
    },
  }),
});

export const terms = sceneDemo({
  panes: [''],
  aspectRatio: '2 / 1',
  controls: {
    emission: toggle('Emission', false),
    ambient: toggle('Ambient'),
    diffuse: toggle('Diffuse'),
    specular: toggle('Specular'),
  },
  eye: [0, 0, 4.4],
  build: () => (on) => {
    // One colour sets both ambient and diffuse, so ambient alone is shown as the emission that it equals.
    const emissive = perChannel((c) => (on.emission ? [0, 0.05, 0.2][c] : 0) + (on.ambient ? 0.08 * CLAY[c] : 0));
    const material: Material = {
      ...GLOSSY,
      emissive,
      baseColor: on.diffuse ? CLAY : [0, 0, 0],
      specular: on.specular ? GLOSSY.specular : [0, 0, 0],
    };
    return { meshes: [{ geometry: BALL, material }], lights: [sunFrom(-55)] };
  },
});

/** Its highlight is smaller than a triangle of the ball. */
const POLISHED: Material = { ...GLOSSY, specular: [0.6, 0.6, 0.6], roughness: 0.3 };

export const gouraud = sceneDemo({
  panes: ['Per vertex', 'Per pixel'],
  controls: { light: angle('Light', -90, 90, -51), segments: slider('Segments', 8, 128, 16, 4) },
  eye: [0, 0, 4.4],
  build:
    () =>
    ({ segments, light }, pane) => ({
      meshes: [{ geometry: sphere(1, segments), material: { ...POLISHED, perVertex: pane === 0 } }],
      // A level light takes the highlight along the equator, which is a row of vertices.
      lights: [sunFrom(light, 0)],
      ambient: DIM_AMBIENT,
      options: { path: 'forward' },
    }),
});

export const halfLambert = sceneDemo({
  panes: ['Lambert', 'Half-Lambert'],
  controls: { light: angle('Light', -180, 180, -80) },
  eye: [0, 0, 4.4],
  build:
    () =>
    ({ light }, pane) => ({
      meshes: [{ geometry: BALL, material: { model: pane ? 'half-lambert' : 'lambert', baseColor: CLAY } }],
      lights: [sunFrom(light, 0.2)],
    }),
});
