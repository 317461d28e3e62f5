import type { ReadonlyMat4 } from '@lambent/math';
import { transformBox } from '@lambent/scene/internal';
import type { Device } from './gl/device';
import type { Program } from './gl/program';
import type { ProgramCache } from './gl/program-cache';
import type { PassName } from './glsl/sources';
import { type Variant, variant } from './glsl/variant';
import { ATTRIBUTES, NO_LIGHT } from './layout';
import type { Instance, InstanceBatch } from './store/instance-batch';
import type { Renderable } from './store/meshes';
import type { View } from './view';

const NO_VARIANT = /* @__PURE__ */ variant();

/** An instance is the first three rows of its model matrix, and its lightmap's offset. */
const INSTANCE_FLOATS = 14;
const INSTANCE_BYTES = 4 * INSTANCE_FLOATS;

const nearerFirst = (a: InstanceBatch, b: InstanceBatch): number => a.sortDepth - b.sortDepth;

/** Sorts meshes into instanced draws, sets the state that each needs, and submits them. */
export class DrawSubmitter {
  /** The light that the next draws shade with, as its index in the light table. */
  passLight: number = NO_LIGHT;
  /** The share of that light that the next draws leave out. */
  lightFade = 0;
  /** Above 0, the next casters enclose their light, and cast no shadow from within this distance of it. */
  shellRadius = 0;
  /** Sets further uniforms before each draw that shades a mesh. */
  beforeDraw?: (program: Program) => void;
  /** In a shadow pass, two-sided casters are not face-culled. */
  private shadowPass = false;
  private view?: View;
  private viewVersion = 0;
  private instanceData = new Float32Array(INSTANCE_FLOATS * 64);
  private readonly instanceBuffer: WebGLBuffer;
  private readonly partBox = new Float64Array(6);
  private readonly queue: InstanceBatch[] = [];

  constructor(
    private readonly device: Device,
    private readonly programs: ProgramCache,
  ) {
    this.instanceBuffer = device.create('Buffer');
  }

  setView(view: View, shadowPass = false): void {
    this.view = view;
    this.viewVersion++;
    this.shadowPass = shadowPass;
    this.shellRadius = 0;
  }

  /** Draws meshes roughly from front to back, as instances where they can be. */
  drawInstanced(pass: PassName, meshes: readonly Renderable[]): void {
    const { queue } = this;
    for (const mesh of meshes) {
      const { batch, box } = mesh;
      // Sorting by the far side puts floors and walls last, where most of their pixels are already hidden.
      const depth = mesh.depth + box[3] + box[4] + box[5];
      if (batch.instanceCount === 0) queue.push(batch);
      batch.sortDepth = batch.instanceCount === 0 ? depth : Math.min(batch.sortDepth, depth);
      batch.instances[batch.instanceCount++] = mesh;
    }
    try {
      if (this.instanceData.length < INSTANCE_FLOATS * meshes.length) {
        this.instanceData = new Float32Array(2 * INSTANCE_FLOATS * meshes.length);
      }
      let instance = 0;
      for (const { instances, instanceCount } of queue.sort(nearerFirst)) {
        for (let i = 0; i < instanceCount; i++) this.writeInstance(instances[i], instance++);
      }
      if (instance > 0) this.uploadInstances(instance);
      instance = 0;
      for (const batch of queue) {
        this.bindBatch(pass, batch, this.culledFaces(batch), instance);
        this.drawParts(batch, batch.instances[0].matrix, batch.instanceCount);
        instance += batch.instanceCount;
      }
    } finally {
      for (const batch of queue) batch.instanceCount = 0;
      queue.length = 0;
    }
  }

  drawSingle(pass: PassName, mesh: Renderable, culled: GLenum = this.culledFaces(mesh.batch)): void {
    const { batch, matrix } = mesh;
    this.writeInstance(mesh, 0);
    this.uploadInstances(1);
    this.bindBatch(pass, batch, culled, 0);
    this.drawParts(batch, matrix, 1);
  }

  drawFullScreen(pass: PassName, screenVariant: Variant = NO_VARIANT): void {
    const { device } = this;
    const { gl } = device;
    this.useProgram(pass, screenVariant);
    device.cull(gl.NONE);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    device.countDraw(1);
  }

  /** Makes a program current, with the view, the pass's light and the textures that are set. */
  useProgram(pass: PassName, programVariant: Variant): Program {
    const program = this.programs.use(pass, programVariant);
    if (program.viewVersion !== this.viewVersion && this.view) {
      program.viewVersion = this.viewVersion;
      this.device.gl.uniformMatrix4fv(program.locationOf('clipFromWorld'), false, this.view.clipFromWorld);
    }
    program.setScalar('passLight', this.passLight);
    program.bindTextures();
    return program;
  }

  private culledFaces({ material, state }: InstanceBatch): GLenum {
    const { gl } = this.device;
    return material.resolved.doubleSided || (this.shadowPass && state.castShadows === 'two-sided') ? gl.NONE : gl.BACK;
  }

  private bindBatch(pass: PassName, batch: InstanceBatch, culled: GLenum, firstInstance: number): void {
    const { device, shellRadius } = this;
    const { gl } = device;
    const { lightmap, state } = batch;
    batch.material.bind();
    if (pass === 'depth') {
      this.useProgram(pass, shellRadius > 0 ? batch.shell : batch.caster).setScalar('shellRadius', shellRadius);
    } else {
      if (lightmap) device.textureUnits.set('lightmap', lightmap.texture);
      if (lightmap?.maps) device.textureUnits.set('bakedMaps', lightmap.maps);
      for (const array of batch.arrays) device.textureUnits.set(...array);
      const program = this.useProgram(pass, batch.surface);
      program.setScalar('shellRadius', shellRadius);
      program.setScalar('determinantSign', state.mirrored ? -1 : 1);
      program.setScalar('receiveShadows', state.receiveShadows ? 1 : 0);
      program.setScalar('meshLayers', state.layers);
      program.setScalar('lightFade', this.lightFade);
      if (lightmap) program.setScalar('lightmapScale', lightmap.scale);
      if (lightmap) program.setScalar('indirectScale', lightmap.indirectScale);
      this.beforeDraw?.(program);
    }
    // Swapping the culled side, not the winding, spares the driver a second pipeline for mirrored meshes.
    device.cull(state.mirrored && culled !== gl.NONE ? gl.FRONT + gl.BACK - culled : culled);
    gl.bindVertexArray(batch.geometry.vertexArray);
    for (let row = 0; row < 3; row++) {
      const offset = INSTANCE_BYTES * firstInstance + 16 * row;
      gl.vertexAttribPointer(ATTRIBUTES.MODEL + row, 4, gl.FLOAT, false, INSTANCE_BYTES, offset);
    }
    if (!state.hasLightmapOffset) return;
    gl.enableVertexAttribArray(ATTRIBUTES.LIGHTMAP_OFFSET);
    gl.vertexAttribDivisor(ATTRIBUTES.LIGHTMAP_OFFSET, 1);
    gl.vertexAttribPointer(
      ATTRIBUTES.LIGHTMAP_OFFSET,
      2,
      gl.FLOAT,
      false,
      INSTANCE_BYTES,
      INSTANCE_BYTES * firstInstance + 48,
    );
  }

  /** A single instance, whose model matrix is `matrix`, is drawn as the runs of its parts that are in view. */
  private drawParts({ geometry }: InstanceBatch, matrix: ReadonlyMat4, instances: number): void {
    const { device } = this;
    const { gl } = device;
    const { parts, partLength, indexCount, indexType } = geometry;
    const indexBytes = indexType === gl.UNSIGNED_INT ? 4 : 2;
    const cullsParts = instances === 1 && parts.length > 1;
    let start = 0;
    for (let part = cullsParts ? 0 : parts.length; part <= parts.length; part++) {
      if (part < parts.length) {
        transformBox(matrix, parts[part], this.partBox);
        if ((this.view as View).intersectsBox(this.partBox)) continue;
      }
      const length = Math.min(part * partLength, indexCount) - start;
      if (length > 0) {
        gl.drawElementsInstanced(gl.TRIANGLES, length, indexType, start * indexBytes, instances);
        device.countDraw((instances * length) / 3);
      }
      start = (part + 1) * partLength;
    }
  }

  /** The eye is subtracted in 64 bits, before the matrix is rounded to 32. */
  private writeInstance({ matrix, source }: Instance, instance: number): void {
    const { instanceData } = this;
    const { origin } = (this.view as View).frustum;
    for (let row = 0, at = INSTANCE_FLOATS * instance; row < 3; row++, at += 4) {
      instanceData[at] = matrix[row];
      instanceData[at + 1] = matrix[row + 4];
      instanceData[at + 2] = matrix[row + 8];
      instanceData[at + 3] = matrix[row + 12] - origin[row];
    }
    const offset = source.lightmap?.offset;
    if (offset) instanceData.set(offset, INSTANCE_FLOATS * instance + 12);
  }

  private uploadInstances(count: number): void {
    const { gl } = this.device;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instanceBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, this.instanceData, gl.STREAM_DRAW, 0, INSTANCE_FLOATS * count);
  }
}
