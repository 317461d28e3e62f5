import { loadRealtimeKernels } from '@lambent/kernels-as/realtime';
import type {
  AttenuationTable,
  Camera,
  Cookie,
  Environment,
  Geometry,
  Image,
  Lightmap,
  LightProfile,
} from '@lambent/math';
import { checkMesh, refusal } from '@lambent/math/internal';
import { frameScene, type Scene } from '@lambent/scene';
import { checkScene } from '@lambent/scene/internal';
import { CanvasSizer } from './canvas-size';
import { loadFeatures } from './features';
import { applyOptions, RENDERER_DEFAULTS, type RendererOptions, type RendererSettings } from './options';
import { RenderPipeline } from './pipeline';
import { emptyStatistics, type FrameStatistics } from './statistics';

/** Draws scenes on one canvas. It finds changes to a scene's plain data by itself, and uploads only those. */
export interface Renderer {
  /** The settings in force, with every default filled in. */
  readonly settings: Readonly<RendererSettings>;
  /** What the last frame drew, and what it left out. */
  readonly statistics: FrameStatistics;
  /**
   * Draws a scene as it is now. The camera defaults to the scene's first or, if it has none, one that frames it.
   * On a canvas with no pixels it draws nothing. The first frame that needs `prepare` and has not had it is drawn a little later.
   */
  render(scene: Scene, camera?: Camera): void;
  /** Fetches the code for area lights, deformed meshes and ambient occlusion, if this scene and the settings need any. */
  prepare(scene: Scene): Promise<void>;
  /** Changes settings from the next frame on. One given as `undefined` goes back to its default. */
  configure(options: RendererOptions): void;
  /**
   * Says that the contents of a typed array were overwritten in place. That is the one change which the renderer
   * does not find by itself.
   */
  invalidate(source: Geometry | Image | Cookie | AttenuationTable | LightProfile | Environment | Lightmap): void;
  /** The last frame as premultiplied RGBA radiance, before exposure, top row first. */
  readLinear(): Promise<{ width: number; height: number; data: Float32Array }>;
  /** Frees everything that it holds on the GPU, and leaves the canvas laid out as it would be without it. */
  dispose(): void;
}

/**
 * Makes a WebGL2 renderer for a canvas. It rejects with a message for the user if the browser or device lacks what it
 * needs.
 *
 * @example
 * const renderer = await createRenderer(canvas, { path: 'clustered' });
 * renderer.render(scene);
 */
export async function createRenderer(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  options: RendererOptions = {},
): Promise<Renderer> {
  if (!canvas?.getContext) throw refusal('createRenderer: canvas', canvas, 'a canvas element or an OffscreenCanvas');
  // Without multisampling, a frame may be drawn straight to the canvas.
  const attributes = {
    antialias: false,
    depth: options?.antialias === false,
    powerPreference: 'high-performance',
  } as const;
  const gl = canvas.getContext('webgl2', attributes) as WebGL2RenderingContext | null;
  if (!gl) {
    throw new Error(
      'Lambent needs WebGL2. It is missing or turned off in this browser, or the canvas already has another kind of context.',
    );
  }
  const maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2048;
  let settings = applyOptions('createRenderer', RENDERER_DEFAULTS, options, maxTextureSize);
  const kernels = await loadRealtimeKernels();
  const sizer = 'clientWidth' in canvas ? new CanvasSizer(canvas) : undefined;
  let pipeline = new RenderPipeline(gl, kernels);
  let lastRender: [Scene, Camera | undefined] | undefined;
  let loading: Promise<void> | undefined;
  let disposed = false;

  const checkAlive = (): void => {
    if (disposed) throw new Error('This renderer has been disposed of.');
  };
  const isEmpty = (): boolean => canvas.width === 0 || canvas.height === 0;
  const render = (scene: Scene, camera: Camera | undefined = scene?.cameras?.[0]): void => {
    checkAlive();
    checkScene(scene);
    lastRender = [scene, camera];
    if (loading) return;
    loading = loadFeatures(scene, settings)
      ?.finally(() => {
        loading = undefined;
      })
      .then(renderAgain);
    if (loading || gl.isContextLost()) return;
    if (settings.resize) sizer?.fit(settings.pixelRatio);
    if (isEmpty()) {
      pipeline.device.statistics = emptyStatistics();
      return;
    }
    if (!camera) scene.meshes.forEach(checkMesh);
    pipeline.render(scene, camera ?? frameScene(scene, { aspectRatio: canvas.width / canvas.height }), settings);
  };
  const renderAgain = (): void => lastRender && render(...lastRender);
  // A browser restores a context only if its loss was handled.
  const onLost = (event: Event): void => event.preventDefault();
  const onRestored = (): void => {
    pipeline = new RenderPipeline(gl, kernels);
    renderAgain();
  };
  canvas.addEventListener('webglcontextlost', onLost);
  canvas.addEventListener('webglcontextrestored', onRestored);

  return {
    get settings() {
      return settings;
    },
    get statistics() {
      return pipeline.device.statistics;
    },
    render,
    async prepare(scene) {
      await loadFeatures(checkScene(scene), settings);
      await loading;
    },
    configure(changes) {
      settings = applyOptions('configure', settings, changes, maxTextureSize);
    },
    invalidate(source) {
      if (!['data', 'positions', 'irradiance'].some((field) => field in Object(source))) {
        throw refusal('invalidate: source', source, 'the geometry, image, table or environment that holds the array');
      }
      pipeline.invalidate(source);
    },
    async readLinear() {
      while (loading) await loading;
      checkAlive();
      if (lastRender && isEmpty()) return { width: canvas.width, height: canvas.height, data: new Float32Array(0) };
      const image = pipeline.readLinear();
      if (gl.isContextLost())
        throw new Error('The WebGL context is lost. Read again once the browser has restored it.');
      if (!image) throw new Error('There is no frame to read. Call render first.');
      return image;
    },
    dispose() {
      disposed = true;
      lastRender = undefined;
      canvas.removeEventListener('webglcontextlost', onLost);
      canvas.removeEventListener('webglcontextrestored', onRestored);
      sizer?.release();
      pipeline.device.dispose();
    },
  };
}
