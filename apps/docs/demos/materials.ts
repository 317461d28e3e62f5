import * as math from '@lambent/math';
import { sphere } from '@lambent/scene';
import { BALL, CLAY, eveningSky, place, towards } from './kit/assets';
import { Plot, paintBall, SERIES_COLORS, VECTOR_COLORS } from './kit/canvas2d';
import { angle, choice, defineDemo, slider } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const MODELS = ['urp', 'standard', 'gltf'] as const;
const WHITE: math.Vec3 = [1, 1, 1];
const rounded = (color: math.Vec3): string => color.map((value) => value.toFixed(2)).join(', ');

export const energy = defineDemo({
  panes: ['Specular added on top', 'Diffuse gives way'],
  controls: { specular: slider('Specular', 0, 1, 0.6) },
  start: ({ canvases, values }) => ({
    draw() {
      const [light, specColor] = [towards(-30), math.scale(WHITE, values.specular)];
      const diffuse = [CLAY, math.energyConservationBetweenDiffuseAndSpecular(CLAY, specColor).diffColor];
      for (const [pane, canvas] of canvases.entries()) {
        paintBall(canvas, (n) =>
          math.add(
            math.lambert(WHITE, diffuse[pane], n, light),
            math.blinnPhong(WHITE, specColor, n, light, [0, 0, 1], 12),
          ),
        );
      }
      const [left, right] = diffuse.map((color) => (color[0] + values.specular).toFixed(2));
      return `In red, diffuse plus specular is ${left} on the left and ${right} on the right.`;
    },
  }),
});

const GOLD: math.Vec3 = [1, 0.7, 0.28];

export const workflows = sceneDemo({
  panes: ['Metallic workflow', 'The same, as a specular colour'],
  controls: { metallic: slider('Metallic', 0, 1, 0.5) },
  eye: [0, 0.3, 4.4],
  async build() {
    const environment = await eveningSky();
    return ({ metallic }, pane) => {
      const { diffColor, specColor } = math.diffuseAndSpecularFromMetallic(GOLD, metallic);
      const specular = {
        specular: specColor,
        baseColor: math.scale(diffColor, 1 / (1 - math.maxComponent(specColor) || 1)),
      };
      return {
        meshes: [place(BALL, { model: 'urp', roughness: 0.25, ...(pane ? specular : { baseColor: GOLD, metallic }) })],
        environment,
      };
    };
  },
  describe({ metallic }) {
    const { diffColor, specColor } = math.diffuseAndSpecularFromMetallic(GOLD, metallic);
    return `Diffuse colour ${rounded(diffColor)}. Specular colour ${rounded(specColor)}.`;
  },
});

export const lobes = defineDemo({
  panes: ['Radiance towards each direction, as its square root'],
  aspectRatio: '2 / 1',
  controls: { roughness: slider('Roughness', 0.15, 1, 0.45), light: angle('Light', 0, 85, 50) },
  start: ({ canvases: [canvas], values }) => ({
    draw(): undefined {
      const plot = new Plot(canvas, [-1.15, 1.15], [-0.05, 1.1]);
      const at = (tilt: number): math.Vec3 => [Math.sin(tilt), Math.cos(tilt), 0];
      const light = at(-math.radians(values.light));
      const views = Array.from({ length: 359 }, (_, i) => at(math.radians(i / 2 - 89.5)));
      const surface = {
        position: [0, 0, 0],
        normal: [0, 1, 0],
        albedo: [0.5, 0.5, 0.5],
        metallic: 0.3,
        roughness: values.roughness,
      };
      const radii = MODELS.map((model) =>
        views.map((view) => Math.sqrt(math.reflectLight(model, { ...surface, view }, light, WHITE)[0])),
      );
      const largest = Math.max(...radii.flat());
      plot.line(
        [
          [-1.1, 0],
          [1.1, 0],
        ],
        plot.textColor,
      );
      plot.line(
        [
          [0, 0],
          [light[0], light[1]],
        ],
        VECTOR_COLORS.light,
        3,
      );
      plot.label('l', [1.06 * light[0], 1.06 * light[1]], VECTOR_COLORS.light);
      for (const [m, model] of MODELS.entries()) {
        plot.line(
          views.map(([x, y], i) => [(x * radii[m][i]) / largest, (y * radii[m][i]) / largest]),
          SERIES_COLORS[m + 1],
        );
        plot.legend(model, SERIES_COLORS[m + 1]);
      }
    },
  }),
});

function ballGrid(baseColor: math.Vec3): math.Mesh[] {
  const geometry = sphere(0.45);
  return Array.from({ length: 18 }, (_, i) =>
    place(geometry, { baseColor, roughness: (i % 6) / 5, metallic: Math.floor(i / 6) / 2 }, [
      (i % 6) - 2.5,
      Math.floor(i / 6) - 1,
      0,
    ]),
  );
}

const GRID = {
  panes: ['Smooth to rough, left to right. Non-metal to metal, bottom to top.'],
  aspectRatio: '2 / 1',
  eye: [0, 0, 6.2] as math.Vec3,
};

export const grid = sceneDemo({
  ...GRID,
  controls: { model: choice('Model', MODELS) },
  async build() {
    const [meshes, environment] = [ballGrid(CLAY), { ...(await eveningSky()), backgroundBlur: 0.3 }];
    return ({ model }) => ({ meshes, environment, options: { model } });
  },
});

export const furnace = sceneDemo({
  ...GRID,
  controls: { model: choice('Model', MODELS) },
  build() {
    const meshes = ballGrid(WHITE);
    return ({ model }) => ({ meshes, ambient: [0.5, 0.5, 0.5], options: { model, toneMap: 'none' } });
  },
});
