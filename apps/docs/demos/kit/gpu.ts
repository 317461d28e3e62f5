import { type Camera, type PerspectiveCamera, subtract, type Vec3 } from '@lambent/math';
import {
  createOrbitControls,
  createRenderer,
  RENDERER_DEFAULTS,
  type Renderer,
  type RendererOptions,
} from '@lambent/renderer-webgl';
import { createScene, type Scene } from '@lambent/scene';
import { type Controls, type Demo, type DemoHost, defineDemo, type Swatch, type Values } from './demo';
import { Lens } from './lens';

/** These sizes are enough for a small canvas, and take a quarter of the memory. */
const SMALL_SHADOW_MAPS: RendererOptions = { cascadeSize: 1024, localShadowSize: 512 };

/** A renderer that gives its context back when the reader leaves, as a browser allows only a few. */
export async function openRenderer(canvas: HTMLCanvasElement, signal: AbortSignal): Promise<Renderer> {
  const renderer = await createRenderer(canvas);
  const close = (): void => {
    renderer.dispose();
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  };
  if (signal.aborted) close();
  signal.addEventListener('abort', close);
  return renderer;
}

export function draw(renderer: Renderer, parts: Partial<Scene>, camera: Camera, options: RendererOptions = {}): void {
  renderer.configure({
    ...RENDERER_DEFAULTS,
    ...SMALL_SHADOW_MAPS,
    pixelRatio: Math.min(devicePixelRatio, 2),
    ...options,
  });
  renderer.render(createScene(parts), camera);
}

/** A camera that dragging any of the canvases, or the arrow keys, will turn. */
export function orbitCamera(
  { canvases, signal, redraw }: Pick<DemoHost, 'canvases' | 'signal' | 'redraw'>,
  position: Vec3,
  target: Vec3 = [0, 0, 0],
): PerspectiveCamera {
  const camera: PerspectiveCamera = {
    type: 'perspective',
    position,
    direction: subtract(target, position),
    fovY: 0.55,
  };
  for (const canvas of canvases) {
    const controls = createOrbitControls(canvas, camera, { target, onChange: redraw, keepPageScrolling: true });
    signal.addEventListener('abort', controls.dispose);
  }
  return camera;
}

export type PaneScene = Partial<Scene> & { options?: RendererOptions };

interface SceneDemo<Of extends Controls> extends Omit<Demo<Of>, 'start'> {
  eye: Vec3;
  target?: Vec3;
  /** Builds what stays the same, and returns a function that gives each pane's scene. */
  build(): ((values: Values<Of>, pane: number) => PaneScene) | Promise<(values: Values<Of>, pane: number) => PaneScene>;
  /** Returns the text to show under the demo, after each draw. */
  describe?(values: Values<Of>, renderers: Renderer[]): string;
  /** Points of the scene to label. */
  labels?: (Swatch & { position: Vec3 })[];
}

/** A demo whose panes are each a scene, seen through one camera. */
export function sceneDemo<Of extends Controls>({
  eye,
  target,
  build,
  describe,
  labels = [],
  ...rest
}: SceneDemo<Of>): Demo {
  return defineDemo({
    ...rest,
    async start(host) {
      const renderers = await Promise.all(host.canvases.map((canvas) => openRenderer(canvas, host.signal)));
      const sceneOf = await build();
      for (const [pane, renderer] of renderers.entries()) {
        const { options = {}, ...parts } = sceneOf(host.values, pane);
        if (host.signal.aborted) break;
        renderer.configure(options);
        await renderer.prepare(createScene(parts));
      }
      const camera = orbitCamera(host, eye, target);
      return {
        draw() {
          for (const [pane, renderer] of renderers.entries()) {
            const { options, ...parts } = sceneOf(host.values, pane);
            draw(renderer, parts, camera, options);
          }
          const lens = new Lens({ ...camera, aspectRatio: host.canvases[0].width / host.canvases[0].height });
          const seen = labels.filter(({ position }) => lens.depthOf(position) > 0);
          host.setMarks(seen.map(({ position, ...swatch }) => ({ ...swatch, at: lens.toPane(position) })));
          return describe?.(host.values, renderers);
        },
      };
    },
  });
}
