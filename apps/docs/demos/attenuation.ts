import { bakeAttenuation, loadRealtimeKernels } from '@lambent/kernels-as/realtime';
import {
  type AttenuationTable,
  builtinAttenuation,
  type CurvePoint,
  type Falloff,
  falloffAt,
  type Light,
  sampleAttenuation,
  saturate,
  type Vec2,
} from '@lambent/math';
import { ground } from './kit/assets';
import { onDrag, Plot, SERIES_COLORS } from './kit/canvas2d';
import { button, choice, type DemoHost, defineDemo, slider } from './kit/demo';
import { download } from './kit/download';
import { draw, openRenderer, orbitCamera } from './kit/gpu';

const RANGE = 4;
const X_RANGE: Vec2 = [-0.08, 1.15];
const Y_RANGE: Vec2 = [-0.14, 1.1];

/**
 * The second canvas shows a floor under one lamp. As a `slice`, the floor passes through the lamp and takes no notice of
 * the light's angle, so it shows all of the curve.
 */
async function floorPane(
  { canvases: [, canvas], signal, redraw }: Pick<DemoHost, 'canvases' | 'signal' | 'redraw'>,
  slice = false,
): Promise<(falloff: Falloff, intensity: number) => void> {
  const renderer = await openRenderer(canvas, signal);
  const camera = orbitCamera({ canvases: [canvas], signal, redraw }, [0, 12, 7]);
  const meshes = [ground(14)];
  return (falloff, intensity) => {
    const lamp: Light = {
      type: 'point',
      position: [0, slice ? 0.001 : 1, 0],
      range: RANGE,
      falloff,
      intensity,
      castShadows: false,
    };
    draw(renderer, { meshes, lights: [lamp] }, camera, { model: slice ? 'half-lambert' : 'lambert' });
  };
}

const OVER_DISTANCE: AttenuationTable = {
  data: new Float32Array(1024).map((_, i) => Math.min(1 / (RANGE * Math.sqrt(i / 1023)), 9)),
  inverseSquare: false,
};

export const falloff = defineDemo({
  panes: ['Each scaled to agree at R/4', 'On a floor'],
  controls: { curve: choice('Falloff', ['1/d', 'builtin', 'urp', 'gltf']) },
  async start(host) {
    const showFloor = await floorPane(host);
    const curves = { '1/d': OVER_DISTANCE, builtin: 'builtin', urp: 'urp', gltf: 'gltf' } as const;
    const factor = (curve: Falloff): number => 1 / falloffAt(curve, 1, RANGE);
    return {
      draw(): undefined {
        const plot = new Plot(host.canvases[0], X_RANGE, Y_RANGE);
        plot.distanceAxes();
        for (const [i, [name, curve]] of Object.entries(curves).entries()) {
          const color = SERIES_COLORS[i] + (name === host.values.curve ? '' : '66');
          plot.curve(name, color, (x) => 0.8 * factor(curve) * falloffAt(curve, (x * RANGE) ** 2, RANGE), 1.1);
        }
        showFloor(curves[host.values.curve], 8 * factor(curves[host.values.curve]));
      },
    };
  },
});

export const tableSize = defineDemo({
  panes: ['The table and the curve', 'On a floor'],
  controls: { octave: slider('Texels', 1, 10, 3, 1, (octave) => `${2 ** octave}`) },
  async start(host) {
    const [kernels, showFloor] = await Promise.all([loadRealtimeKernels(), floorPane(host)]);
    return {
      draw() {
        const table = bakeAttenuation(kernels, { curve: 'builtin', size: 2 ** host.values.octave });
        const plot = new Plot(host.canvases[0], X_RANGE, Y_RANGE);
        plot.distanceAxes();
        plot.curve('A(q)', SERIES_COLORS[1], (x) => builtinAttenuation(x * x));
        plot.curve('table', SERIES_COLORS[0], (x) => sampleAttenuation(table, x * x));
        showFloor(table, 14);
        const errors = Array.from({ length: 2001 }, (_, i) => (i / 2000) ** 2).map((q) =>
          Math.abs(sampleAttenuation(table, q) - builtinAttenuation(q)),
        );
        return `The largest error is ${Math.max(...errors).toPrecision(2)}.`;
      },
    };
  },
});

export const curveEditor = defineDemo({
  panes: ['Drag the points', 'A slice through the lamp'],
  controls: {
    point: slider('Point', 1, 5, 3, 1),
    value: slider('Value', 0, 1, 0.1),
    save: button('Download the table'),
  },
  async start(host) {
    const [kernels, showFloor] = await Promise.all([loadRealtimeKernels(), floorPane(host, true)]);
    const { canvases, values } = host;
    const heights = [1, 0.6, values.value, 0.7, 0.3, 0];
    const points = (): CurvePoint[] => heights.map((height, i) => [i / 5, height]);
    let selected = values.point;
    onDrag(canvases[0], X_RANGE, Y_RANGE, ([x, y], first) => {
      if (first) selected = values.point = 1 + Math.round(4 * saturate(1.25 * x));
      values.value = +saturate(y).toFixed(2);
    });
    return {
      draw(): undefined {
        if (selected !== values.point) values.value = heights[values.point - 1];
        selected = values.point;
        heights[selected - 1] = values.value;
        const table = bakeAttenuation(kernels, { curve: points() });
        const plot = new Plot(canvases[0], X_RANGE, Y_RANGE);
        plot.distanceAxes();
        plot.curve('', SERIES_COLORS[0], (x) => sampleAttenuation(table, x * x));
        for (const [i, [x, y]] of points().slice(0, 5).entries())
          plot.dot([x, y], SERIES_COLORS[i === selected - 1 ? 1 : 0]);
        showFloor(table, 9);
      },
      actions: {
        async save() {
          const { encodeAttenuation } = await import('@lambent/scene/table');
          download('falloff.png', encodeAttenuation(bakeAttenuation(kernels, { curve: points() }), 'png'));
        },
      },
    };
  },
});
