import {
  type Deformation,
  type Geometry,
  type Image,
  identity,
  isMirrored,
  type Lightmap,
  type Material,
  type Mesh,
  type ReadonlyVec,
  type ShadingModel,
} from '@lambent/math';
import { checkMesh, label } from '@lambent/math/internal';
import type { Scene } from '@lambent/scene';
import {
  type Box,
  findBackdrops,
  findShell,
  isSelfLit,
  mayBeShell,
  PieceCache,
  type Shell,
  transformBox,
} from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import { MAX_UV_SETS } from '../layout';
import { Cache, GPU_GRACE_FRAMES } from './cache';
import { ChangeDetector } from './change-detector';
import { GpuGeometry } from './geometry';
import { type DrawState, type Instance, InstanceBatch, type SceneLighting, type SceneState } from './instance-batch';
import { Interner } from './interner';
import { compareLightmap, LightmapStore } from './lightmaps';
import { GpuMaterial } from './material';
import { TextureStore } from './textures';

/** A mesh that is ready to cull and draw. */
export interface Renderable extends Instance {
  batch: InstanceBatch;
  /** Its bounds in world space. */
  box: Box;
  /** The depth of its centre in the camera's view. */
  depth: number;
}

interface MeshState extends Omit<Renderable, 'batch'> {
  batch?: InstanceBatch;
  /** It finds the changes that make shadow maps stale. */
  shadowDetector: ChangeDetector;
  /** It finds the other changes that move a mesh to another batch. */
  shadingDetector: ChangeDetector;
}

/** What makes the geometry of deformed meshes. Only a scene that has some loads it. */
export interface PosedGeometries {
  caches: Pick<Cache<object, object>, 'beginFrame' | 'sweep'>[];
  geometryOf(deformation: Deformation, name: string): GpuGeometry;
  invalidate(source: object): void;
}

const IDENTITY = /* @__PURE__ */ identity();

const needsNoShadowMap = ({ batch }: Renderable): boolean =>
  batch.hasShadowMask || batch.material.resolved.model === 'unlit';

const createState = (source: Mesh): MeshState => ({
  source,
  batch: undefined,
  matrix: identity(),
  box: new Float64Array(6),
  depth: 0,
  shadowDetector: new ChangeDetector(),
  shadingDetector: new ChangeDetector(),
});

/** A scene's meshes as the GPU holds them. It finds every change to their plain data by itself. */
export class MeshStore {
  readonly all: Renderable[] = [];
  /** Every mesh but the backdrops, such as a sky dome, which neither cast shadows nor show them. */
  foreground: Renderable[] = this.all;
  /** The bounds of the foreground. */
  readonly box: Box = new Float64Array(6);
  /** The power of two just above half the size of the median mesh: the scale of what people will look at. */
  typicalSize = 1;
  /** Whether any caster is blended or glass. */
  hasTints = false;
  /** Whether every mesh that shows shadows has those of baked lights in its lightmap. */
  allMasked = false;
  /** The old and new bounds of each caster that has changed. `Shadows.draw` reads and empties it. */
  readonly dirtyBoxes: Box[] = [];
  deformer?: PosedGeometries;
  private readonly textures: TextureStore;
  private readonly lightmaps: LightmapStore;
  private readonly geometries = new Cache<Geometry, GpuGeometry>(GPU_GRACE_FRAMES, (geometry) => geometry.dispose());
  private readonly materials = new Cache<Material, GpuMaterial>(GPU_GRACE_FRAMES, (material) => material.dispose());
  private readonly states = new Cache<Mesh, MeshState>(0, (state) => this.markDirty(state));
  private readonly batches = new Interner<InstanceBatch>();
  private model?: ShadingModel;
  /** Messages name the mesh that is being updated by these. */
  private meshName?: string;
  private meshIndex = 0;
  /** It is a new object whenever any of its values changes. */
  private state?: SceneState;
  private boundsDirty = true;
  private backdrops = new Set<Mesh>();
  private pieces = new PieceCache();

  constructor(private readonly device: Device) {
    this.textures = new TextureStore(device);
    this.lightmaps = new LightmapStore(device);
  }

  /** `lighting` is what the frame's lights and settings ask of the meshes' shaders. */
  update({ meshes, probes }: Scene, model: ShadingModel | undefined, lighting: SceneLighting): void {
    const { all } = this;
    const posed = this.deformer?.caches ?? [];
    const caches = [this.states, this.geometries, this.materials, this.textures.cache, this.lightmaps.cache, ...posed];
    for (const cache of caches) cache.beginFrame();
    this.model = model;
    let count = 0;
    for (let i = 0; i < meshes.length; i++) {
      this.meshIndex = i;
      if (meshes[i]?.visible !== false)
        all[count++] = this.states.get(meshes[i], createState, this.refresh) as Renderable;
    }
    all.length = count;
    for (const cache of caches) cache.sweep();
    if (this.boundsDirty) this.updateBounds();
    this.boundsDirty = false;
    const state: SceneState = {
      ...lighting,
      hasTints: this.hasTints,
      probesHoldSky: probes && Boolean(probes.holdsSky),
      textureUnits: this.device.textureUnits.count,
    };
    const names = Object.keys(state) as (keyof SceneState)[];
    if (!this.state || names.some((name) => this.state?.[name] !== state[name])) this.state = state;
    for (let i = 0; i < count; i++) all[i].batch.refresh(this.state);
    this.allMasked = all.every(needsNoShadowMap);
  }

  /** Finds the meshes that enclose a light, such as its bulb. `lights` holds the positions of all local lights. */
  shellAround(position: ReadonlyVec, lights: readonly ReadonlyVec[]): Shell | undefined {
    return findShell(position, this.foreground, lights, this.pieces);
  }

  invalidate(source: object): void {
    this.pieces = new PieceCache();
    this.geometries.drop(source as Geometry);
    this.deformer?.invalidate(source);
    this.textures.cache.drop(source as Image);
    this.lightmaps.invalidate(source);
  }

  private readonly createGeometry = (source: Geometry): GpuGeometry => new GpuGeometry(this.device, source);
  private readonly refreshGeometry = (geometry: GpuGeometry): void => geometry.refresh(this.meshName, this.meshIndex);
  private readonly createMaterial = (source: Material): GpuMaterial =>
    new GpuMaterial(this.device, this.textures, source);
  private readonly refreshMaterial = (material: GpuMaterial): void => material.refresh(this.model, this.meshIndex);

  private readonly refresh = (state: MeshState): void => {
    const { source, shadowDetector, shadingDetector } = state;
    if (!source?.geometry || !source.material) checkMesh(source, this.meshIndex);
    this.meshName = source.name;
    const geometry = source.deformation
      ? (this.deformer as PosedGeometries).geometryOf(source.deformation, label('mesh', source.name, this.meshIndex))
      : this.geometries.get(source.geometry, this.createGeometry, this.refreshGeometry);
    const material = this.materials.get(source.material, this.createMaterial, this.refreshMaterial);
    const { alphaMode, doubleSided } = material.resolved;
    const matrix = source.matrix ?? IDENTITY;
    shadowDetector
      .begin()
      .compare(geometry.shape)
      .compare(source.castShadows)
      .compare(source.layers)
      .compareNumbers(matrix);
    // Swapping one opaque material for another leaves the shadow as it was.
    shadowDetector.compare(alphaMode === 'opaque' && !material.isGlass ? doubleSided : material.shadowVersion);
    shadowDetector.compare(isSelfLit(material.resolved)).compare(mayBeShell(source));
    const lightmap = material.takesLightmap ? source.lightmap : undefined;
    compareLightmap(shadingDetector.begin().compare(material).compare(source.receiveShadows), lightmap);
    if (shadowDetector.dirty || shadingDetector.dirty) {
      checkMesh(source, this.meshIndex);
      // A frame may be drawn again for `readLinear`, after the caller has moved on.
      for (let i = 0; i < 16; i++) (state.matrix as number[])[i] = matrix[i];
      if (shadowDetector.dirty) this.markDirty(state);
      state.batch = this.batchFor(geometry, material, lightmap, state);
      transformBox(state.matrix, geometry.box, state.box);
      if (shadowDetector.dirty) this.markDirty(state);
      shadowDetector.dirty = shadingDetector.dirty = false;
    }
    if (state.batch?.lightmap) this.lightmaps.retain(state.batch.lightmap);
  };

  private markDirty({ source, batch, box }: MeshState): void {
    this.boundsDirty = true;
    if (batch && batch.state.castShadows !== 'off' && !this.backdrops.has(source)) this.dirtyBoxes.push(box.slice());
  }

  private batchFor(
    geometry: GpuGeometry,
    material: GpuMaterial,
    lightmap: Lightmap | undefined,
    { source, matrix }: MeshState,
  ): InstanceBatch {
    if (lightmap?.offset && geometry.source.uvs?.[MAX_UV_SETS - 1])
      throw new RangeError(`A mesh whose lightmap has an offset can have at most ${MAX_UV_SETS - 1} UV sets.`);
    const texels = lightmap && this.lightmaps.get(lightmap);
    const state: DrawState = {
      lightmapUvSet: lightmap?.uvSet ?? 1,
      hasLightmapOffset: Boolean(lightmap?.offset),
      holdsLights: Boolean(lightmap?.holdsLights),
      holdsSky: Boolean(lightmap?.holdsSky),
      mirrored: isMirrored(matrix),
      castShadows: source.castShadows ?? 'two-sided',
      layers: (source.layers ?? 1) | 0,
      receiveShadows: source.receiveShadows !== false,
    };
    return this.batches.get(
      [geometry, material, texels],
      Object.values(state),
      () => new InstanceBatch(geometry, material, texels, state),
    );
  }

  private separateBackdrops(): void {
    const earlier = this.backdrops;
    const backdrops = findBackdrops(this.all);
    this.backdrops = backdrops;
    for (const { source, box } of earlier.size + backdrops.size > 0 ? this.all : []) {
      if (earlier.has(source) !== backdrops.has(source)) this.dirtyBoxes.push(box.slice());
    }
    this.foreground = backdrops.size > 0 ? this.all.filter(({ source }) => !backdrops.has(source)) : this.all;
  }

  private updateBounds(): void {
    this.separateBackdrops();
    const { foreground: all, box } = this;
    this.hasTints = all.some(({ batch }) => batch.material.isTranslucent && batch.state.castShadows !== 'off');
    for (let axis = 0; axis < 3; axis++) {
      let low = all[0]?.box[axis] ?? 0;
      let high = low;
      for (const mesh of all) {
        low = Math.min(low, mesh.box[axis] - mesh.box[axis + 3]);
        high = Math.max(high, mesh.box[axis] + mesh.box[axis + 3]);
      }
      box[axis] = (low + high) / 2;
      box[axis + 3] = (high - low) / 2;
    }
    const sizes = Float32Array.from(all, (mesh) => Math.max(mesh.box[3], mesh.box[4], mesh.box[5])).sort();
    this.typicalSize =
      2 ** Math.ceil(Math.log2(sizes[(all.length - 1) >> 1] || Math.hypot(box[3], box[4], box[5]) || 1));
  }
}
