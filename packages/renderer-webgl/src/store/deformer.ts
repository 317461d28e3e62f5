// Skins and morphs on the GPU. Each pose is worked out once, into a buffer that the frame's passes draw as any other.

import type { Deformation, Rig } from '@lambent/math';
import { checkPose } from '@lambent/math/internal';
import { DataTexture } from '../gl/data-texture';
import type { Device } from '../gl/device';
import { ATTRIBUTES, RIG_ROW } from '../layout';
import type { DrawSubmitter } from '../submitter';
import { Cache, GPU_GRACE_FRAMES } from './cache';
import { GpuGeometry } from './geometry';
import type { PosedGeometries } from './meshes';
import { GpuRig } from './rig';

export { default as glsl } from '../glsl/passes/deform.glsl';

class PosedGeometry extends GpuGeometry {
  /** Its place in its rig's buffer. */
  readonly slot: number;
  /** Its pose as deform.glsl reads it. */
  readonly texels: Float32Array;
  private pointed?: object;

  constructor(
    device: Device,
    readonly rig: GpuRig,
  ) {
    super(device, rig.source.geometry);
    this.texels = new Float32Array(4 * rig.poseTexels);
    this.slot = rig.addPose(this.texels);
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
    const { posed, vertexCount, vertexBytes } = this.rig;
    gl.bindBuffer(gl.ARRAY_BUFFER, posed);
    const start = this.slot * vertexCount * vertexBytes;
    for (const [i, location] of [ATTRIBUTES.POSITION, ATTRIBUTES.NORMAL, ATTRIBUTES.TANGENT].entries())
      if (12 * i < vertexBytes)
        gl.vertexAttribPointer(location, i < 2 ? 3 : 4, gl.FLOAT, false, vertexBytes, start + 12 * i);
    gl.bindVertexArray(null);
    // The parts' bounds are those of the rest pose, so a posed mesh is culled whole.
    this.parts = [this.box];
    this.partLength = this.indexCount;
    this.pointed = this.version;
  }
}

export class Deformer implements PosedGeometries {
  private readonly rigs = new Cache<Rig, GpuRig>(GPU_GRACE_FRAMES, (rig) => {
    rig.dispose();
    this.pending.delete(rig);
  });
  private readonly geometries = new Cache<Deformation, PosedGeometry>(GPU_GRACE_FRAMES, (geometry) => {
    geometry.dispose();
    geometry.rig.removePose(geometry.slot);
  });
  readonly caches = [this.geometries, this.rigs];
  private readonly pending = new Set<GpuRig>();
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
      if (geometry.rig !== rig || !geometry.setPose(deformation, name)) return;
      rig.markStale(geometry.slot);
      this.pending.add(rig);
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
    const runs = [...pending].flatMap((rig) => rig.staleRuns());
    this.uploadPoses(runs.flatMap(({ poses }) => poses));
    const { gl } = device;
    device.beginPass('deformation', 'none', 'none');
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.bindVertexArray(null);
    gl.bindBuffer(gl.ARRAY_BUFFER, null);
    gl.enable(gl.RASTERIZER_DISCARD);
    try {
      let first = 0;
      for (const { rig, slot, poses } of runs) {
        device.textureUnits.set('rigData', rig.texture);
        const program = submitter.useProgram('deform', rig.variant);
        program.setScalar('targetCount', rig.source.targets?.length ?? 0);
        program.setScalar('firstTexel', first);
        program.setScalar('poseTexels', rig.poseTexels);
        first += poses.length * rig.poseTexels;
        const bytes = rig.vertexCount * rig.vertexBytes;
        if (bytes === 0) continue;
        gl.bindBufferRange(gl.TRANSFORM_FEEDBACK_BUFFER, 0, rig.posed, slot * bytes, poses.length * bytes);
        gl.beginTransformFeedback(gl.POINTS);
        gl.drawArraysInstanced(gl.POINTS, 0, rig.vertexCount, poses.length);
        gl.endTransformFeedback();
        device.countDraw(0);
      }
      for (const rig of pending) rig.markFresh();
      pending.clear();
    } finally {
      gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
      gl.disable(gl.RASTERIZER_DISCARD);
    }
  }

  private uploadPoses(poses: Float32Array[]): void {
    const rows = Math.ceil(poses.reduce((sum, texels) => sum + texels.length, 1) / (4 * RIG_ROW));
    if (this.poses.length < 4 * RIG_ROW * rows) this.poses = new Float32Array(8 * RIG_ROW * rows);
    let at = 0;
    for (const texels of poses) {
      this.poses.set(texels, at);
      at += texels.length;
    }
    this.poseData.write(this.poses, 4, 0, rows);
  }
}
