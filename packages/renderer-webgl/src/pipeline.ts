import { type RealtimeKernels, shadingDfgTable } from '@lambent/kernels-as/realtime';
import { type Camera, linearToSrgb, maxComponent, resolveCamera, scale, toneMap } from '@lambent/math';
import { SHEEN_TABLE_SIZE } from '@lambent/math/constants';
import { fogTerms, layerBit, sheenTable } from '@lambent/math/internal';
import { BAKE_VIEWS, type Scene } from '@lambent/scene';
import { cullMeshes, type VisibleSet } from './culling';
import { features } from './features';
import { Device, type GL } from './gl/device';
import { ProgramCache } from './gl/program-cache';
import { RenderTargets } from './gl/targets';
import { type FrameUniforms, UniformBuffer } from './gl/uniform-buffer';
import { defineAll, defineFlags } from './glsl/declarations';
import { FRAME_BLOCK, type SamplerName } from './layout';
import { ClusterTextures } from './lights/clusters';
import { VisibleLights } from './lights/visible';
import type { RendererSettings } from './options';
import { drawClustered } from './paths/clustered';
import type { RenderContext } from './paths/context';
import { drawDeferred, isDrawnForward, LightVolumes } from './paths/deferred';
import { drawForward } from './paths/forward';
import { mapperOf, present, presentDebugView } from './paths/present';
import { isUnlit } from './paths/translucent';
import { drawVertexLit } from './paths/vertex-lit';
import { Shadows } from './shadows/shadows';
import { emptyStatistics } from './statistics';
import { BakeViewScene } from './store/bake-view';
import { ChangeDetector } from './store/change-detector';
import type { Deformer } from './store/deformer';
import { GpuEnvironment } from './store/environment';
import { MeshStore, type Renderable } from './store/meshes';
import { GpuProbes } from './store/probes';
import { DrawSubmitter } from './submitter';
import { WarmUp } from './warm-up';

/** Directional shadows fade over this last share of the shadow distance. */
const FADE_SHARE = 0.2;

/** By default, surfaces occlude from this many times the scene's typical size. */
const OCCLUSION_SIZES = 4;

const hasSheen = ({ batch: { material } }: Renderable): boolean => (material.layers & layerBit('sheen')) > 0;

/** Everything that lives on the GPU. It all follows from the scene, so a lost context needs only a new one of these. */
export class RenderPipeline {
  readonly device: Device;
  private readonly programs: ProgramCache;
  private readonly meshes: MeshStore;
  private readonly submitter: DrawSubmitter;
  private readonly visibleLights: VisibleLights;
  private readonly clusters: ClusterTextures;
  private readonly shadows: Shadows;
  private readonly volumes: LightVolumes;
  private readonly environment: GpuEnvironment;
  private readonly probes: GpuProbes;
  private readonly warmUp = new WarmUp();
  private readonly bakeView = new BakeViewScene();
  private readonly uniforms: FrameUniforms;
  private readonly targetDetector = new ChangeDetector();
  private deformer?: Deformer;
  private targets?: RenderTargets;
  /** The factor on radiance as the target stores it. It keeps a bright or dim scene in the range of half floats. */
  private preExposure = 1;
  private drewUnlit = false;
  /** The last frame, if it went straight to the canvas. Once radiance has been read, every frame keeps it. */
  private canvasFrame?: RenderContext;
  private keepsRadiance = false;
  private readonly tables = new Set<SamplerName>();

  constructor(gl: GL, kernels: RealtimeKernels) {
    const device = new Device(gl);
    this.device = device;
    this.programs = new ProgramCache(device);
    this.meshes = new MeshStore(device);
    this.submitter = new DrawSubmitter(device, this.programs);
    this.visibleLights = new VisibleLights(device, kernels);
    this.clusters = new ClusterTextures(device, kernels);
    this.shadows = new Shadows(device, this.meshes, this.submitter);
    this.volumes = new LightVolumes(device);
    this.environment = new GpuEnvironment(device);
    this.probes = new GpuProbes(device);
    this.uniforms = new UniformBuffer(device, FRAME_BLOCK);

    const { size, data } = shadingDfgTable(kernels);
    this.uploadTable('dfgTable', gl.RG16F, gl.RG, size, data);
  }

  render(scene: Scene, camera: Camera, settings: RendererSettings): void {
    const view = BAKE_VIEWS.find((name) => name === settings.debugView);
    if (view) this.draw(this.bakeView.of(scene, view), camera, { ...settings, debugView: undefined, model: undefined });
    else this.draw(scene, camera, settings);
  }

  private draw(scene: Scene, camera: Camera, settings: RendererSettings): void {
    const { device, programs, meshes, submitter, visibleLights, shadows, uniforms } = this;
    const statistics = emptyStatistics();
    device.statistics = statistics;
    this.canvasFrame = undefined;
    const targets = this.targetsFor(settings);
    const { width, height } = targets;
    const environment = this.environment.update(scene.environment, uniforms);
    const { store: lights } = visibleLights;
    lights.update(scene.lights, settings.lookupTables);
    const { hasAreaLights, commonLayers } = lights;
    if (features.deformation) meshes.deformer = this.deformer ??= new features.deformation.Deformer(device);
    meshes.update(scene, settings.model, {
      hasEnvironment: environment !== undefined,
      hasAmbient: maxComponent(scene.ambient) > 0,
      hasAreaLights,
      hasOcclusion: settings.ambientOcclusion,
      commonLayers,
    });
    this.uploadOptionalTables(hasAreaLights);
    const visible = cullMeshes(
      resolveCamera(camera, camera === scene.cameras?.[0] ? 0 : undefined),
      width / height,
      meshes,
    );
    this.probes.update(scene.probes, visible.view.frustum.origin);
    shadows.plan(lights.all, visible, settings, uniforms);
    const defines = defineFlags({
      TINTED_SHADOWS: meshes.hasTints,
      AREA_SHADOWS: shadows.hasAreaLights,
      SOFT_LIGHTS: lights.hasSoftLights,
      FOG: scene.fog,
    });
    const { path, debugView } = settings;
    const mapsOwn = path === 'clustered' && !settings.antialias && device.canvasTakesMeshes;
    const mapper = mapsOwn ? defineAll({ OWN_TONE_MAP: mapperOf(settings.toneMap) }) : '';
    programs.share({ filter: shadows.filter, defines: defines + mapper, features });
    this.deformer?.flush(submitter);
    visibleLights.upload(visible.view);
    const { opaque, translucent } = visible;
    statistics.meshesInView = opaque.length + translucent.length;
    statistics.lightsInView = visibleLights.inView.length;

    const hasUnlit = !debugView && (opaque.some(isUnlit) || translucent.some(isUnlit));
    const toCanvas = mapsOwn && !this.keepsRadiance && !debugView && !hasUnlit && translucent.length === 0;
    const drawsForward = translucent.length > 0 || opaque.some(isDrawnForward);
    if (path === 'clustered' || debugView === 'clusters' || hasAreaLights || (path === 'deferred' && drawsForward)) {
      this.clusters.update(visibleLights, visible.view, width, height, uniforms);
    }
    const { ambient } = scene;
    this.preExposure = targets.isHalf ? 2 ** settings.exposure : 1;
    uniforms.set('ambient', ambient);
    if (visibleLights.directionalEnd > 0) uniforms.set('firstLight', visibleLights.inView[0].fields);
    uniforms.set('fogTerms', fogTerms(scene.fog));
    if (scene.fog) uniforms.set('fogColor', scene.fog.color);
    uniforms.set('occlusionDistance', settings.occlusionDistance ?? OCCLUSION_SIZES * meshes.typicalSize);
    uniforms.set('backgroundBlur', environment?.backgroundBlur ?? 0);
    uniforms.set('showsEnvironment', environment?.background ? 1 : 0);
    uniforms.set('transparent', settings.transparent ? 1 : 0);
    uniforms.set('preExposure', this.preExposure);
    uniforms.set('postExposure', 2 ** settings.exposure / this.preExposure);
    uniforms.set('toCanvas', +toCanvas);
    uniforms.set('maxRadiance', targets.maxRadiance);
    this.writeViewUniforms(visible, targets, settings);
    uniforms.upload();

    const sky = scale(ambient, this.preExposure).map((value) => Math.min(value, targets.maxRadiance));
    const hasGlass = translucent.some(({ batch }) => batch.material.isGlass);
    const clearColor = settings.transparent || hasGlass ? [0, 0, 0, 0] : [...sky, 1];
    const showsEnvironment = Boolean(environment?.background) && !settings.transparent;
    const context: RenderContext = {
      ...visible,
      device,
      programs,
      submitter,
      targets,
      visibleLights,
      settings,
      clearColor,
      toCanvas: false,
      showsEnvironment,
      hasGlass,
      hasUnlit,
    };
    submitter.beforeDraw = undefined;
    shadows.draw(visible.view);
    submitter.setView(visible.view);
    this.drewUnlit = hasUnlit;
    if (settings.ambientOcclusion) features.occlusion?.drawOcclusion(context);
    if (debugView) {
      presentDebugView(context, debugView);
      return;
    }
    if (toCanvas) {
      const shown = toneMap(settings.toneMap, scale(clearColor, 2 ** settings.exposure / this.preExposure));
      drawClustered({ ...context, toCanvas, clearColor: [...shown.map(linearToSrgb), clearColor[3]] });
      this.canvasFrame = context;
    } else {
      if (path === 'clustered') drawClustered(context);
      else if (path === 'forward') drawForward(context);
      else if (path === 'deferred') drawDeferred(context, this.volumes);
      else drawVertexLit(context);
      targets.resolve('sceneRadiance');
      if (hasUnlit) targets.resolve('unlitLayer');
      present(context);
    }
    if (path === 'clustered') this.warmUp.afterFrame(context, meshes.all);
  }

  invalidate(source: object): void {
    this.meshes.invalidate(source);
    this.environment.invalidate(source);
    this.probes.invalidate(source);
    this.visibleLights.table.invalidate(source);
  }

  /** The last frame's radiance, top row first. */
  readLinear(): { width: number; height: number; data: Float32Array } | undefined {
    const { targets } = this;
    if (!targets) return undefined;
    this.keepRadiance();
    const { width, height } = targets;
    const stored = targets.read('sceneRadiance');
    const unlit = this.drewUnlit ? targets.read('unlitLayer') : undefined;
    const data = new Float32Array(stored.length);
    for (let row = 0; row < height; row++) {
      for (let i = 0, from = (height - 1 - row) * width * 4; i < width * 4; i++) {
        // A sum of half floats can overflow.
        const value = Number.isFinite(stored[from + i]) ? stored[from + i] : targets.maxRadiance;
        data[row * width * 4 + i] = i % 4 === 3 ? value : value / this.preExposure + (unlit?.[from + i] ?? 0);
      }
    }
    return { width, height, data };
  }

  /** Draws the meshes of a frame that went straight to the canvas again, to the radiance target. */
  private keepRadiance(): void {
    const { canvasFrame, device, uniforms } = this;
    this.keepsRadiance = true;
    this.canvasFrame = undefined;
    if (!canvasFrame) return;
    const { statistics } = device;
    device.statistics = emptyStatistics();
    uniforms.set('toCanvas', 0);
    uniforms.upload();
    drawClustered(canvasFrame);
    device.statistics = statistics;
  }

  private uploadOptionalTables(hasAreaLights: boolean): void {
    const { gl } = this.device;
    if (!this.tables.has('sheenTable') && this.meshes.all.some(hasSheen))
      this.uploadTable('sheenTable', gl.R16F, gl.RED, SHEEN_TABLE_SIZE, sheenTable());
    const ltc = hasAreaLights && !this.tables.has('ltcTable') && features.areaLights?.table;
    if (ltc) this.uploadTable('ltcTable', gl.RGBA16F, gl.RGBA, ltc.size, ltc.data);
  }

  private uploadTable(name: SamplerName, format: GLenum, channels: GLenum, size: number, data: Float32Array): void {
    const { device } = this;
    const { gl } = device;
    device.textureUnits.set(name, device.createTexture(name, { format, width: size, height: size, filter: gl.LINEAR }));
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size, size, channels, gl.FLOAT, data);
    this.tables.add(name);
  }

  private targetsFor(settings: RendererSettings): RenderTargets {
    const { drawingBufferWidth, drawingBufferHeight } = this.device.gl;
    const { targetDetector } = this;
    targetDetector
      .begin()
      .compare(drawingBufferWidth)
      .compare(drawingBufferHeight)
      .compare(settings.path)
      .compare(settings.antialias);
    if (!this.targets || targetDetector.dirty) {
      this.targets?.dispose();
      this.targets = new RenderTargets(this.device, drawingBufferWidth || 1, drawingBufferHeight || 1, settings);
    }
    targetDetector.dirty = false;
    return this.targets;
  }

  private writeViewUniforms(
    { view, camera }: VisibleSet,
    { width, height, maxSampleOffset }: RenderTargets,
    { shadowDistance }: RendererSettings,
  ): void {
    const { uniforms, visibleLights } = this;
    const { frustum } = view;
    uniforms.set('viewRight', scale(frustum.right, frustum.halfWidth));
    uniforms.set('viewUp', scale(frustum.up, frustum.halfHeight));
    uniforms.set('viewHalfHeight', frustum.halfHeight);
    uniforms.set('viewForward', frustum.forward);
    uniforms.set('orthographic', frustum.orthographic ? 1 : 0);
    uniforms.set('near', frustum.near);
    uniforms.set('far', frustum.far);
    uniforms.set('viewportSize', [width, height]);
    uniforms.set('inverseViewportSize', [1 / width, 1 / height]);
    uniforms.set('maxSampleOffset', maxSampleOffset);
    const fadeScale = shadowDistance ? 1 / (FADE_SHARE * shadowDistance) : 0;
    const eyeDepth = view.depthOf(camera.position);
    uniforms.set('shadowFadeScale', fadeScale);
    uniforms.set('shadowFadeOffset', 1 - 1 / FADE_SHARE - eyeDepth * fadeScale);
    uniforms.set('eyeDepth', eyeDepth);
    uniforms.set('areaLights', [visibleLights.areaStart, visibleLights.areaEnd]);
    uniforms.set('directionalCount', visibleLights.directionalEnd);
    uniforms.set('unrangedCount', visibleLights.unrangedEnd - visibleLights.directionalEnd);
  }
}
