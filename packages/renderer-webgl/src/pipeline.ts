import { type RealtimeKernels, shadingDfgTable } from '@lambent/kernels-as/realtime';
import { type Camera, resolveCamera, scale } from '@lambent/math';
import type { Scene } from '@lambent/scene';
import { Block } from './gl/block';
import { Device, type GL } from './gl/device';
import { Programs } from './gl/programs';
import { Targets } from './gl/targets';
import { UNITS } from './layout';
import { ClusterTextures } from './lights/clusters';
import { Lighting } from './lights/lighting';
import type { RendererSettings } from './options';
import { Painter } from './painter';
import { CLUSTERED_PASSES, drawClustered } from './paths/clustered';
import { drawDeferred, Volumes } from './paths/deferred';
import { drawForward } from './paths/forward';
import type { Frame } from './paths/frame';
import { present, presentDebugView } from './paths/present';
import { drawUnlitLayer } from './paths/unlit';
import { drawVertexLit } from './paths/vertex-lit';
import { Shadows } from './shadows/shadows';
import { look, type Sight } from './sight';
import { emptyStatistics } from './statistics';
import { GpuEnvironment } from './store/environment';
import { Meshes } from './store/meshes';
import { Watch } from './store/watch';

/** Directional shadows fade over this last share of the shadow distance. */
const FADE_SHARE = 0.2;

/** Everything that lives on the GPU. It all follows from the scene, so a lost context needs only a new one of these. */
export class Pipeline {
  readonly device: Device;
  private readonly programs: Programs;
  private readonly meshes: Meshes;
  private readonly painter: Painter;
  private readonly lighting: Lighting;
  private readonly clusters: ClusterTextures;
  private readonly shadows: Shadows;
  private readonly volumes: Volumes;
  private readonly environment: GpuEnvironment;
  private readonly block: Block<'Frame'>;
  private readonly targetWatch = new Watch();
  private targets?: Targets;
  /** The factor on the radiance that the target holds. */
  private storedScale = 1;
  private drewUnlit = false;

  constructor(gl: GL, kernels: RealtimeKernels) {
    const device = new Device(gl);
    this.device = device;
    this.programs = new Programs(device);
    this.meshes = new Meshes(device);
    this.painter = new Painter(device, this.programs);
    this.lighting = new Lighting(device, kernels);
    this.clusters = new ClusterTextures(device, kernels);
    this.shadows = new Shadows(device, this.meshes, this.painter);
    this.volumes = new Volumes(device);
    this.environment = new GpuEnvironment(device);
    this.block = new Block(device, 'Frame');

    const { size, data } = shadingDfgTable(kernels);
    const dfg = device.createTexture('The DFG table', {
      format: gl.RG16F,
      width: size,
      height: size,
      filter: gl.LINEAR,
    });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size, size, gl.RG, gl.FLOAT, data);
    device.bind(UNITS.dfgTable, dfg);
  }

  render(scene: Scene, camera: Camera, settings: RendererSettings): void {
    const { device, programs, meshes, painter, lighting, shadows, block } = this;
    const statistics = emptyStatistics();
    device.statistics = statistics;
    const targets = this.targetsFor(settings);
    const { width, height } = targets;
    programs.filter = settings.shadowFilter;
    const environment = this.environment.update(scene.environment, block);
    meshes.update(scene.meshes, settings.model, environment !== undefined);
    lighting.live.update(scene.lights, settings.lookupTables);
    const sight = look(resolveCamera(camera, camera === scene.cameras?.[0] ? 0 : undefined), width / height, meshes);
    shadows.plan(lighting.live.all, sight, settings, block);
    lighting.upload(sight.view);
    statistics.meshesInView = sight.opaque.length + sight.blended.length;
    statistics.lightsInView = lighting.inView.length;

    const { path, debugView } = settings;
    if (path === 'clustered' || debugView === 'clusters' || (path === 'deferred' && sight.blended.length > 0)) {
      this.clusters.update(lighting, sight.view, width, height, block);
    }
    const { ambient } = scene;
    this.storedScale = targets.isHalf ? 2 ** settings.exposure : 1;
    block.set('ambient', [...ambient, environment?.backgroundBlur ?? 0]);
    block.set('storage', [this.storedScale, targets.limit, 2 ** settings.exposure / this.storedScale]);
    this.describeView(sight, targets, settings);
    block.upload();

    const sky = scale(ambient, this.storedScale).map((value) => Math.min(value, targets.limit));
    const background = settings.transparent ? [0, 0, 0, 0] : [...sky, 1];
    const showsEnvironment = Boolean(environment?.background) && !settings.transparent;
    const frame: Frame = {
      ...sight,
      device,
      programs,
      painter,
      targets,
      lighting,
      settings,
      background,
      showsEnvironment,
    };
    painter.beforeDraw = undefined;
    shadows.draw(sight.view, settings);
    painter.lookThrough(sight.view);
    this.drewUnlit = false;
    if (debugView) {
      presentDebugView(frame, debugView, shadows.cascades.atlas.texture);
      return;
    }
    if (path === 'clustered') drawClustered(frame);
    else if (path === 'forward') drawForward(frame);
    else if (path === 'deferred') drawDeferred(frame, this.volumes);
    else drawVertexLit(frame);
    targets.resolve('radiance');
    this.drewUnlit = drawUnlitLayer(frame);
    present(frame, this.drewUnlit);
    // Last, so that the driver compiles these while it draws.
    if (path === 'clustered') this.compileForAnyLights(frame);
  }

  invalidate(source: object): void {
    this.meshes.invalidate(source);
    this.environment.invalidate(source);
    this.lighting.table.invalidate(source);
  }

  /** The last frame's radiance, top row first. */
  readLinear(): { width: number; height: number; data: Float32Array } | undefined {
    const { targets } = this;
    if (!targets) return undefined;
    const { width, height } = targets;
    const stored = targets.read('radiance');
    const unlit = this.drewUnlit ? targets.read('unlit') : undefined;
    const data = new Float32Array(stored.length);
    for (let row = 0; row < height; row++) {
      for (let i = 0, from = (height - 1 - row) * width * 4; i < width * 4; i++) {
        // A sum of half floats can overflow.
        const value = Number.isFinite(stored[from + i]) ? stored[from + i] : targets.limit;
        data[row * width * 4 + i] = i % 4 === 3 ? value : value / this.storedScale + (unlit?.[from + i] ?? 0);
      }
    }
    return { width, height, data };
  }

  private targetsFor(settings: RendererSettings): Targets {
    const { drawingBufferWidth, drawingBufferHeight } = this.device.gl;
    const { targetWatch } = this;
    targetWatch.start().see(drawingBufferWidth).see(drawingBufferHeight).see(settings.path).see(settings.antialias);
    if (!this.targets || targetWatch.changed) {
      this.targets?.dispose();
      this.targets = new Targets(this.device, drawingBufferWidth || 1, drawingBufferHeight || 1, settings);
    }
    targetWatch.changed = false;
    return this.targets;
  }

  private describeView(
    { view, camera }: Sight,
    { width, height, sampleReach }: Targets,
    { shadowDistance }: RendererSettings,
  ): void {
    const { block, lighting } = this;
    const { lens } = view;
    block.set('viewRight', [...scale(lens.right, lens.halfWidth), sampleReach]);
    block.set('viewUp', [...scale(lens.up, lens.halfHeight), lens.halfHeight]);
    block.set('viewForward', [...lens.forward, lens.orthographic ? 1 : 0]);
    const fadeSlope = shadowDistance ? 1 / (FADE_SHARE * shadowDistance) : 0;
    block.set('depthRange', [
      lens.near,
      lens.far,
      fadeSlope,
      1 - 1 / FADE_SHARE - view.depthOf(camera.position) * fadeSlope,
    ]);
    block.set('viewport', [width, height, 1 / width, 1 / height]);
    block.set('lightCounts', [lighting.directionalEnd, lighting.unrangedEnd - lighting.directionalEnd]);
  }

  /** Starts on every program that a change to the lights could call for, so that none ever compiles one. */
  private compileForAnyLights({ programs, opaque, blended }: Frame): void {
    for (const meshes of [opaque, blended]) {
      for (const { batch } of meshes) for (const pass of CLUSTERED_PASSES) programs.prepare(pass, batch.surface);
    }
    for (const { batch } of this.meshes.all) programs.prepare('depth', batch.caster);
  }
}
