import { transformBox } from '@lambent/scene/internal';
import type { Device } from './gl/device';
import type { Program, ProgramCache } from './gl/programs';
import { type PassName, type Variant, variant } from './glsl/sources';
import { ATTRIBUTES } from './layout';
import type { InstanceBatch } from './store/instance-batch';
import type { Renderable } from './store/meshes';
import type { View } from './view';

const NO_VARIANT = /* @__PURE__ */ variant();

const nearerFirst = (a: InstanceBatch, b: InstanceBatch): number => a.depth - b.depth;

/** Issues draws. */
export class DrawSubmitter {
  /** The light that the next draws shade with, as its place in the table. */
  passLight = -1;
  /** Above 0, the next casters are a shell round their light, and leave out what is this near it. */
  shellRadius = 0;
  /** Sets further uniforms before each draw of a mesh. */
  beforeDraw?: (program: Program) => void;
  /** For shadow maps, `on` casters are the only ones that cull. */
  private shadowPass = false;
  private view?: View;
  private viewStamp = 0;
  private rows = new Float32Array(12 * 64);
  private readonly partBox = new Float64Array(6);
  private readonly instances: WebGLBuffer;
  private readonly batches: InstanceBatch[] = [];

  constructor(
    private readonly device: Device,
    private readonly programs: ProgramCache,
  ) {
    this.instances = device.create('Buffer');
  }

  setView(view: View, shadowPass = false): void {
    this.view = view;
    this.viewStamp++;
    this.shadowPass = shadowPass;
    this.shellRadius = 0;
  }

  /** Draws meshes in any order, as instances where they can be. */
  drawInstanced(pass: PassName, meshes: readonly Renderable[]): void {
    const { batches } = this;
    for (const mesh of meshes) {
      const { batch, box } = mesh;
      // Sorting by the far side puts floors and walls last, where most of their pixels are already hidden.
      const depth = mesh.depth + box[3] + box[4] + box[5];
      if (batch.memberCount === 0) batches.push(batch);
      batch.depth = batch.memberCount === 0 ? depth : Math.min(batch.depth, depth);
      batch.members[batch.memberCount++] = mesh;
    }
    try {
      if (this.rows.length < 12 * meshes.length) this.rows = new Float32Array(24 * meshes.length);
      let instance = 0;
      for (const { members, memberCount } of batches.sort(nearerFirst)) {
        for (let i = 0; i < memberCount; i++) this.writeInstance(members[i], instance++);
      }
      if (instance > 0) this.uploadRows(instance);
      instance = 0;
      for (const batch of batches) {
        this.drawBatch(pass, batch.members[0], this.culledFaces(batch), instance, batch.memberCount);
        instance += batch.memberCount;
      }
    } finally {
      for (const batch of batches) batch.memberCount = 0;
      batches.length = 0;
    }
  }

  drawSingle(pass: PassName, mesh: Renderable, culled: GLenum = this.culledFaces(mesh.batch)): void {
    this.writeInstance(mesh, 0);
    this.uploadRows(1);
    this.drawBatch(pass, mesh, culled, 0, 1);
  }

  /** Calls `draw` for each side of each blended mesh, back to front, with the faces to cull. */
  forEachSide(meshes: readonly Renderable[], draw: (mesh: Renderable, culled: GLenum) => void): void {
    const { gl } = this.device;
    for (const mesh of meshes) {
      if (mesh.batch.material.resolved.doubleSided) draw(mesh, gl.FRONT);
      draw(mesh, gl.BACK);
    }
  }

  drawFullScreen(pass: PassName, screenVariant: Variant = NO_VARIANT): void {
    const { device } = this;
    const { gl } = device;
    this.use(pass, screenVariant);
    device.cull(gl.NONE);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    device.countDraw(1);
  }

  /** Makes a program current, with this view and light. */
  use(pass: PassName, programVariant: Variant): Program {
    const { gl } = this.device;
    const program = this.programs.use(pass, programVariant);
    if (program.viewStamp !== this.viewStamp && this.view) {
      program.viewStamp = this.viewStamp;
      gl.uniformMatrix4fv(program.uniforms.clipFromWorld, false, this.view.clipFromWorld);
    }
    if (program.uniforms.passLight) gl.uniform1i(program.uniforms.passLight, this.passLight);
    return program;
  }

  private culledFaces({ material, casting }: InstanceBatch): GLenum {
    const { gl } = this.device;
    return material.resolved.doubleSided || (this.shadowPass && casting === 'two-sided') ? gl.NONE : gl.BACK;
  }

  private drawBatch(pass: PassName, { batch, matrix }: Renderable, culled: GLenum, first: number, count: number): void {
    const { device } = this;
    const { gl } = device;
    const { geometry } = batch;
    const program = this.use(
      pass,
      pass !== 'depth' ? batch.surface : this.shellRadius > 0 ? batch.shell : batch.caster,
    );
    if (program.uniforms.shellRadius) gl.uniform1f(program.uniforms.shellRadius, this.shellRadius);
    if (pass !== 'depth') {
      gl.uniform2f(program.uniforms.objectFlags, batch.mirrored ? -1 : 1, batch.receivesShadows ? 1 : 0);
      this.beforeDraw?.(program);
    }
    batch.material.bind();
    // Swapping the culled side, not the winding, spares the driver a second pipeline for mirrored meshes.
    device.cull(batch.mirrored && culled !== gl.NONE ? gl.FRONT + gl.BACK - culled : culled);
    gl.bindVertexArray(geometry.vertexArray);
    for (let row = 0; row < 3; row++) {
      gl.vertexAttribPointer(ATTRIBUTES.MODEL + row, 4, gl.FLOAT, false, 48, 48 * first + 16 * row);
    }
    const { parts, partLength, indexCount, indexType } = geometry;
    const culls = count === 1 && parts.length > 1;
    let start = 0;
    for (let part = culls ? 0 : parts.length; part <= parts.length; part++) {
      if (part < parts.length) {
        transformBox(matrix, parts[part], this.partBox);
        if ((this.view as View).intersectsBox(this.partBox)) continue;
      }
      const length = Math.min(part * partLength, indexCount) - start;
      if (length > 0) {
        gl.drawElementsInstanced(
          gl.TRIANGLES,
          length,
          indexType,
          start * (indexType === gl.UNSIGNED_INT ? 4 : 2),
          count,
        );
        device.countDraw((count * length) / 3);
      }
      start = (part + 1) * partLength;
    }
  }

  /** The eye is subtracted in 64 bits, before the matrix is rounded to 32. */
  private writeInstance({ matrix }: Renderable, instance: number): void {
    const { rows } = this;
    const { origin } = (this.view as View).frustum;
    for (let row = 0, at = 12 * instance; row < 3; row++, at += 4) {
      rows[at] = matrix[row];
      rows[at + 1] = matrix[row + 4];
      rows[at + 2] = matrix[row + 8];
      rows[at + 3] = matrix[row + 12] - origin[row];
    }
  }

  private uploadRows(instances: number): void {
    const { gl } = this.device;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    gl.bufferData(gl.ARRAY_BUFFER, this.rows, gl.STREAM_DRAW, 0, 12 * instances);
  }
}
