import {
  type Geometry,
  type Image,
  identity,
  isMirrored,
  type Lightmap,
  type Material,
  type Mesh,
  type ReadonlyMat4,
  type ReadonlyVec,
  type ShadingModel,
} from '@lambent/math';
import { checkMesh } from '@lambent/math/internal';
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
import { Batch } from './batch';
import { Cache, GPU_GRACE_FRAMES } from './cache';
import { GpuGeometry } from './geometry';
import { Images } from './images';
import { GpuMaterial } from './material';
import { Watch } from './watch';

export interface LiveMesh {
  source: Mesh;
  batch: Batch;
  matrix: ReadonlyMat4;
  box: Box;
  /** Of its centre, in the camera's view. */
  depth: number;
}

interface MeshState extends Omit<LiveMesh, 'batch'> {
  batch?: Batch;
  shape: Watch;
  look: Watch;
}

const IDENTITY = /* @__PURE__ */ identity();

const createState = (source: Mesh): MeshState => ({
  source,
  batch: undefined,
  matrix: IDENTITY,
  box: new Float64Array(6),
  depth: 0,
  shape: new Watch(),
  look: new Watch(),
});

/** A scene's meshes as the GPU holds them. It finds every change to their plain data by itself. */
export class Meshes {
  readonly all: LiveMesh[] = [];
  /** All but the backdrops, which neither cast shadows nor show them. */
  foreground: LiveMesh[] = this.all;
  /** The box round the foreground. */
  readonly box: Box = new Float64Array(6);
  /** The power of two just above half the size of the median mesh: the scale of what people will look at. */
  typicalSize = 1;
  /** Where shadows may have changed: the old and new boxes of casters. Whoever redraws shadows empties it. */
  readonly disturbed: Box[] = [];
  private readonly images: Images;
  private readonly geometries = new Cache<Geometry, GpuGeometry>(GPU_GRACE_FRAMES, (geometry) => geometry.dispose());
  private readonly materials = new Cache<Material, GpuMaterial>(GPU_GRACE_FRAMES, (material) => material.dispose());
  private readonly states = new Cache<Mesh, MeshState>(0, (state) => this.disturb(state));
  private readonly batches = new WeakMap<GpuGeometry, WeakMap<GpuMaterial, Map<string, Batch>>>();
  private model?: ShadingModel;
  private hasEnvironment = false;
  /** Of the mesh that is being updated, for messages. */
  private meshName?: string;
  private meshLightmap?: Lightmap;
  private meshIndex = 0;
  private moved = true;
  private backdrops = new Set<Mesh>();
  private pieces = new PieceCache();

  constructor(private readonly device: Device) {
    this.images = new Images(device);
  }

  update(meshes: readonly Mesh[], model: ShadingModel | undefined, hasEnvironment: boolean): void {
    const caches = [this.states, this.geometries, this.materials, this.images.cache, this.images.lightmaps];
    for (const cache of caches) cache.beginFrame();
    this.model = model;
    this.hasEnvironment = hasEnvironment;
    for (let i = 0; i < meshes.length; i++) {
      this.meshIndex = i;
      this.all[i] = this.states.get(meshes[i], createState, this.refresh) as LiveMesh;
    }
    this.all.length = meshes.length;
    for (const cache of caches) cache.sweep();
    if (this.moved) this.measure();
    this.moved = false;
  }

  /** The meshes that shut in a light at `position`, among lights at `lights`. */
  shellRound(position: ReadonlyVec, lights: readonly ReadonlyVec[]): Shell | undefined {
    return findShell(position, this.foreground, lights, this.pieces);
  }

  invalidate(source: object): void {
    this.pieces = new PieceCache();
    this.geometries.drop(source as Geometry);
    this.images.cache.drop(source as Image);
    this.images.lightmaps.drop((source as Lightmap).data);
  }

  private readonly createGeometry = (source: Geometry): GpuGeometry => new GpuGeometry(this.device, source);
  private readonly refreshGeometry = (geometry: GpuGeometry): void => geometry.refresh(this.meshName, this.meshIndex);
  private readonly createMaterial = (source: Material): GpuMaterial => new GpuMaterial(this.device, source);
  private readonly refreshMaterial = (material: GpuMaterial): void => {
    material.meshLightmap = this.meshLightmap;
    material.refresh(this.images, this.model, this.meshIndex);
  };

  private readonly refresh = (state: MeshState): void => {
    const { source, shape, look } = state;
    if (!source?.geometry || !source.material) checkMesh(source, this.meshIndex);
    this.meshName = source.name;
    this.meshLightmap = source.lightmap;
    const geometry = this.geometries.get(source.geometry, this.createGeometry, this.refreshGeometry);
    const material = this.materials.get(source.material, this.createMaterial, this.refreshMaterial);
    const { alphaMode, doubleSided } = material.resolved;
    state.matrix = source.matrix ?? IDENTITY;
    shape.start().see(geometry.version).see(source.castShadows).seeNumbers(state.matrix);
    // Swapping one opaque material for another leaves the shadow as it was.
    shape.see(alphaMode === 'opaque' ? doubleSided : material.shadowVersion);
    shape.see(isSelfLit(material.resolved)).see(mayBeShell(source));
    look.start().see(material).see(source.receiveShadows);
    if (shape.changed || look.changed) {
      checkMesh(source, this.meshIndex);
      if (shape.changed) this.disturb(state);
      state.batch = this.batchFor(geometry, material, state);
      transformBox(state.matrix, geometry.box, state.box);
      if (shape.changed) this.disturb(state);
      shape.changed = look.changed = false;
    }
    state.batch?.refresh(this.hasEnvironment);
  };

  private disturb({ source, batch, box }: MeshState): void {
    this.moved = true;
    if (batch && batch.casting !== 'off' && !this.backdrops.has(source)) this.disturbed.push(box.slice());
  }

  private batchFor(geometry: GpuGeometry, material: GpuMaterial, { source, matrix }: MeshState): Batch {
    const traits = [isMirrored(matrix), source.castShadows ?? 'two-sided', source.receiveShadows !== false] as const;
    const byMaterial = this.batches.get(geometry) ?? new WeakMap<GpuMaterial, Map<string, Batch>>();
    const byTraits = byMaterial.get(material) ?? new Map<string, Batch>();
    const batch = byTraits.get(traits.join()) ?? new Batch(geometry, material, ...traits);
    this.batches.set(geometry, byMaterial.set(material, byTraits.set(traits.join(), batch)));
    return batch;
  }

  private setBackdropsAside(): void {
    const earlier = this.backdrops;
    const backdrops = findBackdrops(this.all);
    this.backdrops = backdrops;
    for (const { source, box } of earlier.size + backdrops.size > 0 ? this.all : []) {
      if (earlier.has(source) !== backdrops.has(source)) this.disturbed.push(box.slice());
    }
    this.foreground = backdrops.size > 0 ? this.all.filter(({ source }) => !backdrops.has(source)) : this.all;
  }

  private measure(): void {
    this.setBackdropsAside();
    const { foreground: all, box } = this;
    for (let axis = 0; axis < 3; axis++) {
      let least = all[0]?.box[axis] ?? 0;
      let greatest = least;
      for (const mesh of all) {
        least = Math.min(least, mesh.box[axis] - mesh.box[axis + 3]);
        greatest = Math.max(greatest, mesh.box[axis] + mesh.box[axis + 3]);
      }
      box[axis] = (least + greatest) / 2;
      box[axis + 3] = (greatest - least) / 2;
    }
    const sizes = Float32Array.from(all, (mesh) => Math.max(mesh.box[3], mesh.box[4], mesh.box[5])).sort();
    this.typicalSize =
      2 ** Math.ceil(Math.log2(sizes[(all.length - 1) >> 1] || Math.hypot(box[3], box[4], box[5]) || 1));
  }
}
