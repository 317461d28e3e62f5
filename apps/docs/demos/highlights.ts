import {
  add,
  blinnPhong,
  clamp,
  degrees,
  dot,
  halfVector,
  lambert,
  mirrorDirection,
  radians,
  saturate,
  type Vec2,
  type Vec3,
} from '@lambent/math';
import { CLAY, ground, sunFrom, towards } from './kit/assets';
import { onDrag, Plot, paintBall, VECTOR_COLORS } from './kit/canvas2d';
import { angle, defineDemo, slider } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const X_RANGE: Vec2 = [-1.35, 1.35];
const Y_RANGE: Vec2 = [-0.1, 1.25];
const fromUp = (tilt: number): Vec3 => [Math.sin(radians(tilt)), Math.cos(radians(tilt)), 0];

export const vectors = defineDemo({
  panes: ['Drag any arrow'],
  aspectRatio: '2 / 1',
  controls: { l: angle('Light', -89, 89, -55), v: angle('Eye', -89, 89, 25) },
  start({ canvases: [canvas], values }) {
    const tilts = (): Record<string, number> => ({
      l: values.l,
      v: values.v,
      r: -values.l,
      h: (values.l + values.v) / 2,
    });
    let held = 'l';
    onDrag(canvas, X_RANGE, Y_RANGE, ([x, y], first) => {
      const tilt = degrees(Math.atan2(x, y));
      if (first) [[held]] = Object.entries(tilts()).sort((a, b) => Math.abs(a[1] - tilt) - Math.abs(b[1] - tilt));
      // r follows from l, and h from l and v, so dragging those moves what they follow from.
      const wanted = { r: -tilt, h: 2 * tilt - values.l }[held] ?? tilt;
      values[held === 'l' || held === 'r' ? 'l' : 'v'] = Math.round(clamp(wanted, -89, 89));
    });
    return {
      draw() {
        const plot = new Plot(canvas, X_RANGE, Y_RANGE);
        const [n, l, v] = [0, values.l, values.v].map(fromUp);
        const [r, h] = [mirrorDirection(l, n), halfVector(l, v)];
        plot.line(
          [
            [-1.3, 0],
            [1.3, 0],
          ],
          plot.textColor,
        );
        for (const [name, [x, y], color] of [
          ['n', n, '#888'],
          ['l', l, VECTOR_COLORS.light],
          ['v', v, VECTOR_COLORS.view],
          ['r', r, VECTOR_COLORS.mirror],
          ['h', h, VECTOR_COLORS.half],
        ] as const) {
          plot.line(
            [
              [0, 0],
              [x, y],
            ],
            color,
            3,
          );
          if (name !== 'n') plot.dot([x, y], color);
          plot.label(name, [1.13 * x, 1.13 * y - 0.02], color);
        }
        const between = (a: Vec3, b: Vec3): string => degrees(Math.acos(clamp(dot(a, b), -1, 1))).toFixed(1);
        return `From r to v is ${between(r, v)}°. From n to h is ${between(n, h)}°.`;
      },
    };
  },
});

export const phongBlinn = sceneDemo({
  panes: ['Phong', 'Blinn-Phong'],
  controls: { roughness: slider('Roughness', 0, 0.6, 0.1) },
  eye: [0, 1.2, 5],
  build() {
    const { geometry } = ground(30);
    return ({ roughness }, pane) => ({
      meshes: [
        {
          geometry,
          material: { model: pane ? 'blinn-phong' : 'phong', baseColor: CLAY, specular: [0.6, 0.6, 0.6], roughness },
        },
      ],
      lights: [sunFrom(180, 0.3)],
    });
  },
});

export const leak = defineDemo({
  panes: ['Not gated', 'Gated by n·l > 0'],
  controls: { light: angle('Light', 90, 175, 150) },
  start: ({ canvases, values }) => ({
    draw(): undefined {
      const [light, view] = [towards(values.light, 0), [0, 0, 1]];
      const half = halfVector(light, view);
      const grey = (value: number): Vec3 => [value, value, value];
      paintBall(canvases[0], (n) => add(lambert(grey(1), CLAY, n, light), grey(0.5 * saturate(dot(n, half)) ** 8)));
      paintBall(canvases[1], (n) =>
        add(lambert(grey(1), CLAY, n, light), blinnPhong(grey(1), grey(0.5), n, light, view, 8)),
      );
    },
  }),
});
