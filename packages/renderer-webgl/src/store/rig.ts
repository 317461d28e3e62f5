import type { Deformation, ReadonlyMat4, Rig } from '@lambent/math';
import { checkGeometry, checkRig, MORPHED } from '@lambent/math/internal';
import { type Box, boxFromCorners, transformBox } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { defineAll, defineFlags } from '../glsl/declarations';
import { type Variant, variant } from '../glsl/variant';
import { RIG_ROW } from '../layout';

/** Poses in neighbouring slots, which one draw works out. */
interface Run {
  rig: GpuRig;
  slot: number;
  poses: Float32Array[];
}

/** The box round the vertices that each joint moves. The last is round those that none does. */
function jointBoxes({ geometry: { positions }, influences = [] }: Rig, joints: number): (Box | undefined)[] {
  const corners: [number[], number[]][] = [];
  const include = (joint: number, vertex: number): void => {
    corners[joint] ??= [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
    const [min, max] = corners[joint];
    for (let c = 0; c < 3; c++) {
      min[c] = Math.min(min[c], positions[3 * vertex + c]);
      max[c] = Math.max(max[c], positions[3 * vertex + c]);
    }
  };
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    let moved = false;
    for (const set of influences) {
      for (let i = 4 * vertex; i < 4 * vertex + 4; i++) {
        if (set.weights[i] > 0) include(Math.floor(set.joints[i]), vertex);
        moved ||= set.weights[i] > 0;
      }
    }
    if (!moved) include(joints, vertex);
  }
  return Array.from(corners, (own) => own && boxFromCorners(...own));
}

/** The texels that deform.glsl reads. A geometry with no normals has a vertex for each corner. */
function texelsOf({ geometry, influences = [], targets = [] }: Rig, vertexCount: number): Float32Array {
  const { positions, normals, tangents, indices } = geometry;
  const columns = [
    ...[positions, normals, tangents],
    ...influences.flatMap(({ joints, weights }) => [joints, weights]),
    ...targets.flatMap((target) => MORPHED.map((part) => target[part])),
  ];
  const texels = new Float32Array(4 * RIG_ROW * (Math.ceil((vertexCount * columns.length) / RIG_ROW) || 1));
  for (const [column, values] of columns.entries()) {
    const size = (3 * (values?.length ?? 0)) / positions.length;
    for (let vertex = 0; values && vertex < vertexCount; vertex++) {
      const from = size * (normals ? vertex : indices[vertex]);
      for (let c = 0; c < size; c++) texels[4 * (vertex * columns.length + column) + c] = values[from + c];
    }
  }
  return texels;
}

const [grown, moved] = [new Float64Array(6), new Float64Array(6)];

/** A rig's vertices as a texture, what bounds its poses, and a buffer with a slot for the vertices of each. */
export class GpuRig {
  readonly texture: Texture;
  readonly vertexCount: number;
  readonly jointCount: number;
  readonly poseTexels: number;
  /** A posed vertex is a position, a normal and, if the rig has any, a tangent. */
  readonly vertexBytes: number;
  readonly variant: Variant;
  readonly posed: WebGLBuffer;
  private readonly poses: Float32Array[] = [];
  private readonly freeSlots: number[] = [];
  private readonly staleSlots = new Set<number>();
  private capacity = 0;
  private readonly boxes: (Box | undefined)[];
  /** How far each target can move a vertex along an axis. */
  private readonly reaches: number[];

  constructor(
    private readonly device: Device,
    readonly source: Rig,
    name: string,
  ) {
    const { gl } = device;
    const { geometry, influences = [], targets = [] } = source;
    checkGeometry(geometry);
    this.jointCount = checkRig(name, source);
    this.vertexCount = geometry.normals ? geometry.positions.length / 3 : geometry.indices.length;
    this.vertexBytes = geometry.tangents ? 40 : 24;
    this.poseTexels = targets.length + 3 * this.jointCount;
    this.variant = variant(
      defineAll({ INFLUENCE_SETS: influences.length }) +
        defineFlags({ FLAT: !geometry.normals, TANGENTS: geometry.tangents }),
    );
    this.boxes = jointBoxes(source, this.jointCount);
    this.reaches = targets.map(
      ({ positions }) => positions?.reduce((most, value) => Math.max(most, Math.abs(value)), 0) ?? 0,
    );
    const texels = texelsOf(source, this.vertexCount);
    const height = texels.length / (4 * RIG_ROW);
    this.texture = device.createTexture(`The rig of ${name}`, { format: gl.RGBA32F, width: RIG_ROW, height });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, RIG_ROW, height, gl.RGBA, gl.FLOAT, texels);
    this.posed = device.create('Buffer');
  }

  /** Returns the slot of a pose, which is given as deform.glsl reads it. */
  addPose(texels: Float32Array): number {
    const slot = this.freeSlots.pop() ?? this.poses.length;
    this.poses[slot] = texels;
    return slot;
  }

  removePose(slot: number): void {
    this.freeSlots.push(slot);
  }

  markStale(slot: number): void {
    this.staleSlots.add(slot);
  }

  markFresh(): void {
    this.staleSlots.clear();
  }

  /** Makes room for every slot, and lists the poses whose vertices the buffer lacks. */
  staleRuns(): Run[] {
    const { gl } = this.device;
    if (this.poses.length > this.capacity) {
      this.capacity = Math.max(this.poses.length, 2 * this.capacity);
      gl.bindBuffer(gl.ARRAY_BUFFER, this.posed);
      gl.bufferData(gl.ARRAY_BUFFER, this.capacity * this.vertexCount * this.vertexBytes, gl.DYNAMIC_COPY);
      for (const slot of this.poses.keys()) this.markStale(slot);
    }
    const runs: Run[] = [];
    for (const slot of Uint32Array.from(this.staleSlots).sort()) {
      if (!this.staleSlots.has(slot - 1)) runs.push({ rig: this, slot, poses: [] });
      runs[runs.length - 1].poses.push(this.poses[slot]);
    }
    return runs;
  }

  /** A posed vertex is a mean of where its joints would each put it, so it lies within the box round all theirs. */
  bound({ joints = [], weights = [] }: Deformation, out: Box): void {
    const reach = this.reaches.reduce((sum, own, target) => sum + own * Math.abs(weights[target] ?? 0), 0);
    out.fill(Infinity, 0, 3).fill(-Infinity, 3);
    for (const [joint, box] of this.boxes.entries()) {
      if (!box) continue;
      for (let c = 0; c < 6; c++) moved[c] = grown[c] = box[c] + (c < 3 ? 0 : reach);
      if (joint < this.jointCount) transformBox(joints[joint] as ReadonlyMat4, grown, moved);
      for (let c = 0; c < 3; c++) {
        out[c] = Math.min(out[c], moved[c] - moved[c + 3]);
        out[c + 3] = Math.max(out[c + 3], moved[c] + moved[c + 3]);
      }
    }
    out.set(this.boxes.length > 0 ? boxFromCorners(out, out.subarray(3)) : new Float64Array(6));
  }

  dispose(): void {
    this.device.delete(this.texture.handle);
    this.device.delete(this.posed);
  }
}
