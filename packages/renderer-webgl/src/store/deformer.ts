// Skins and morphs on the GPU. Each pose is worked out once, into a buffer that the frame's passes draw as any other.

import type { Deformation, Rig } from '@lambent/math';
import { checkPose } from '@lambent/math/internal';
import { DataTexture } from '../gl/data-texture';
import type { Device } from '../gl/device';
import { variant } from '../glsl/variant';
import { ATTRIBUTES, RIG_ROW } from '../layout';
import type { DrawSubmitter } from '../submitter';
import { Cache, GPU_GRACE_FRAMES } from './cache';
import { GpuGeometry } from './geometry';
import type { PosedGeometries } from './meshes';
import { GpuRig } from './rig';

export { default as glsl } from '../glsl/passes/deform.glsl';

/** A posed vertex is a position, a normal and a tangent. */
const VERTEX_BYTES = 40;

const PLAIN = variant();

class PosedGeometry extends GpuGeometry {
  readonly buffer: WebGLBuffer;
  /** Its pose as deform.glsl reads it. */
  readonly texels: Float32Array;
  private pointed?: object;

  constructor(
    device: Device,
    readonly rig: GpuRig,
  ) {
    super(device, rig.source.geometry);
    const { gl } = device;
    this.buffer = device.create('Buffer');
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, VERTEX_BYTES * rig.vertexCount, gl.DYNAMIC_COPY);
    this.texels = new Float32Array(4 * ((rig.source.targets?.length ?? 0) + 3 * rig.jointCount));
  }

  /** Takes up a pose, and returns whether it is a new one. */
  setPose(deformation: Deformation, name: string): boolean {
    const { texels, rig } = this;
    const { joints = [], weights = [] } = deformation;
    const targets = rig.source.targets?.length ?? 0;
    let changed = this.pointed !== this.version;
    const write = (at: number, value: number): void => {
      changed ||= texels[at] !== Math.fround(value);
      texels[at] = value;
    };
    for (let target = 0; target < targets; target++) write(4 * target, weights[target] ?? 0);
    for (let joint = 0; joint < rig.jointCount; joint++) {
      for (let i = 0; i < 12; i++) write(4 * targets + 12 * joint + i, joints[joint]?.[4 * (i & 3) + (i >> 2)]);
    }
    if (!changed) return false;
    checkPose(name, deformation, rig.jointCount);
    if (this.pointed !== this.version) this.pointAtBuffer();
    rig.bound(deformation, this.box);
    this.shape = {};
    return true;
  }

  private pointAtBuffer(): void {
    const { gl } = this.device;
    gl.bindVertexArray(this.vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    for (const [i, location] of [ATTRIBUTES.POSITION, ATTRIBUTES.NORMAL, ATTRIBUTES.TANGENT].entries())
      gl.vertexAttribPointer(location, i < 2 ? 3 : 4, gl.FLOAT, false, VERTEX_BYTES, 12 * i);
    gl.bindVertexArray(null);
    // The parts' bounds are those of the rest pose, so a posed mesh is culled whole.
    this.parts = [this.box];
    this.partLength = this.indexCount;
    this.pointed = this.version;
  }
}

export class Deformer implements PosedGeometries {
  private readonly rigs = new Cache<Rig, GpuRig>(GPU_GRACE_FRAMES, (rig) => rig.dispose());
  private readonly geometries = new Cache<Deformation, PosedGeometry>(GPU_GRACE_FRAMES, (geometry) => {
    geometry.dispose();
    this.device.delete(geometry.buffer);
    this.pending.delete(geometry);
  });
  readonly caches = [this.geometries, this.rigs];
  private readonly pending = new Set<PosedGeometry>();
  private readonly poseData: DataTexture;
  private poses = new Float32Array(0);

  constructor(private readonly device: Device) {
    const { gl } = device;
    this.poseData = new DataTexture(device, 'The poses', 'poseData', RIG_ROW, [gl.RGBA32F, gl.RGBA, gl.FLOAT]);
  }

  /** Its vertices are ready after `flush`. The name is for messages. */
  geometryOf(deformation: Deformation, name: string): GpuGeometry {
    const rig = this.rigs.get(deformation.rig, (source) => new GpuRig(this.device, source, name));
    const create = (): PosedGeometry => new PosedGeometry(this.device, rig);
    const refresh = (geometry: PosedGeometry): void => {
      geometry.refresh(undefined, 0);
      if (geometry.rig === rig && geometry.setPose(deformation, name)) this.pending.add(geometry);
    };
    const geometry = this.geometries.get(deformation, create, refresh);
    if (geometry.rig === rig) return geometry;
    this.geometries.drop(deformation);
    return this.geometries.get(deformation, create, refresh);
  }

  invalidate(source: object): void {
    for (const rig of [...this.rigs.keys()]) if (rig.geometry === source) this.rigs.drop(rig);
  }

  flush(submitter: DrawSubmitter): void {
    const { device, pending } = this;
    if (pending.size === 0) return;
    this.uploadPoses();
    const { gl } = device;
    device.beginPass('deformation', 'none', 'none');
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.bindVertexArray(null);
    gl.bindBuffer(gl.ARRAY_BUFFER, null);
    gl.enable(gl.RASTERIZER_DISCARD);
    try {
      let first = 0;
      for (const { rig, buffer, texels } of pending) {
        const { geometry, influences = [], targets = [] } = rig.source;
        device.textureUnits.set('rigData', rig.texture);
        const program = submitter.useProgram('deform', PLAIN);
        program.setScalar('influenceSets', influences.length);
        program.setScalar('targetCount', targets.length);
        program.setScalar('firstTexel', first);
        program.setScalar('isFlat', +!geometry.normals);
        first += texels.length / 4;
        if (rig.vertexCount === 0) continue;
        gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
        gl.beginTransformFeedback(gl.POINTS);
        gl.drawArrays(gl.POINTS, 0, rig.vertexCount);
        gl.endTransformFeedback();
        device.countDraw(0);
      }
      pending.clear();
    } finally {
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
      gl.disable(gl.RASTERIZER_DISCARD);
    }
  }

  private uploadPoses(): void {
    const rows = Math.ceil([...this.pending].reduce((sum, { texels }) => sum + texels.length, 1) / (4 * RIG_ROW));
    if (this.poses.length < 4 * RIG_ROW * rows) this.poses = new Float32Array(8 * RIG_ROW * rows);
    let at = 0;
    for (const { texels } of this.pending) {
      this.poses.set(texels, at);
      at += texels.length;
    }
    this.poseData.write(this.poses, 4, 0, rows);
  }
}
