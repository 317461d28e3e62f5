import { cross, type Geometry, normalize, perChannel, subtract } from '@lambent/math';
import { checkGeometry } from '@lambent/math/internal';
import type { Box } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import { ATTRIBUTES, MAX_UV_SETS } from '../layout';
import { ChangeDetector } from './change-detector';

/** A large mesh is culled in parts. Smaller or more parts than these cost more than they save. */
const MIN_PART_TRIANGLES = 1024;
const MAX_PARTS = 32;

function boundingBox(positions: Float32Array, indices: Geometry['indices']): Box {
  const box = new Float64Array(6);
  for (let axis = 0; axis < 3 && indices.length > 0; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < indices.length; i++) {
      low = Math.min(low, positions[3 * indices[i] + axis]);
      high = Math.max(high, positions[3 * indices[i] + axis]);
    }
    box[axis] = (low + high) / 2;
    box[axis + 3] = (high - low) / 2;
  }
  return box;
}

/** Gives each triangle its own corners, with its own normal. */
function withFlatNormals(geometry: Geometry): Geometry {
  const { indices } = geometry;
  const unweld = (values: Float32Array, size: number): Float32Array =>
    new Float32Array(indices.length * size).map((_, i) => values[indices[Math.floor(i / size)] * size + (i % size)]);
  const positions = unweld(geometry.positions, 3);
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 9) {
    const [a, b, c] = [0, 3, 6].map((corner) => perChannel((axis) => positions[at + corner + axis]));
    const normal = normalize(cross(subtract(b, a), subtract(c, a)));
    for (let corner = 0; corner < 9; corner += 3) normals.set(normal, at + corner);
  }
  return {
    positions,
    normals,
    indices: new Uint32Array(indices.length).map((_, i) => i),
    tangents: geometry.tangents && unweld(geometry.tangents, 4),
    colors: geometry.colors && unweld(geometry.colors, 4),
    backUvs: geometry.backUvs && unweld(geometry.backUvs, 2),
    uvs: geometry.uvs?.map((uv) => unweld(uv, 2)),
  };
}

/** A geometry's buffers. They are filled again when one of its arrays is replaced. */
export class GpuGeometry {
  /** Its bounds in model space, as a centre and half sizes. */
  readonly box = new Float64Array(6);
  /** The bounds of each run of `partLength` indices. */
  parts: Box[] = [];
  partLength = 0;
  /** It is a new object after each upload. */
  version: object = {};
  /** It is a new object after each upload and each new pose. */
  shape: object = {};
  indexCount = 0;
  indexType: GLenum = 0;
  /** The submitter points its model matrix attributes at the instance buffer for each draw. */
  vertexArray: WebGLVertexArrayObject | null = null;
  private readonly detector = new ChangeDetector();
  private objects: object[] = [];

  constructor(
    protected readonly device: Device,
    readonly source: Geometry,
  ) {}

  /** Call it once in each frame. The mesh's name and index are for messages. */
  refresh(meshName: string | undefined, meshIndex: number): void {
    const { source, detector } = this;
    detector
      .begin()
      .compare(source.positions)
      .compare(source.indices)
      .compare(source.normals)
      .compare(source.tangents)
      .compare(source.backUvs)
      .compare(source.colors);
    for (let set = 0; set < MAX_UV_SETS; set++) detector.compare(source.uvs?.[set]);
    if (!detector.dirty) return;
    checkGeometry(source, meshName, meshIndex);
    this.dispose();
    this.computeBounds();
    this.upload(source.normals ? source : withFlatNormals(source));
    this.version = this.shape = {};
    detector.dirty = false;
  }

  dispose(): void {
    for (const object of this.objects.splice(0)) this.device.delete(object);
  }

  private computeBounds(): void {
    const { positions, indices } = this.source;
    this.box.set(boundingBox(positions, indices));
    this.partLength = 3 * Math.max(MIN_PART_TRIANGLES, Math.ceil(indices.length / 3 / MAX_PARTS));
    this.parts = Array.from({ length: Math.ceil(indices.length / this.partLength) }, (_, part) =>
      boundingBox(positions, indices.subarray(part * this.partLength, (part + 1) * this.partLength)),
    );
  }

  private upload({ positions, normals, tangents, colors, backUvs, uvs = [], indices }: Geometry): void {
    const { device } = this;
    const { gl } = device;
    this.vertexArray = device.create('VertexArray');
    this.objects.push(this.vertexArray);
    gl.bindVertexArray(this.vertexArray);
    const fill = (target: GLenum, data: ArrayBufferView): void => {
      const buffer = device.create('Buffer');
      this.objects.push(buffer);
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
    };
    const attribute = (location: number, size: number, values: Float32Array | undefined): void => {
      if (!values) return;
      fill(gl.ARRAY_BUFFER, new Float32Array(values));
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
    };
    attribute(ATTRIBUTES.POSITION, 3, positions);
    attribute(ATTRIBUTES.NORMAL, 3, normals);
    attribute(ATTRIBUTES.TANGENT, 4, tangents);
    attribute(ATTRIBUTES.COLOR, 4, colors);
    for (let set = 0; set < MAX_UV_SETS; set++) attribute(ATTRIBUTES.UV + set, 2, uvs[set]);
    attribute(ATTRIBUTES.BACK_UV, 2, backUvs);
    for (let row = 0; row < 3; row++) {
      gl.enableVertexAttribArray(ATTRIBUTES.MODEL + row);
      gl.vertexAttribDivisor(ATTRIBUTES.MODEL + row, 1);
    }
    // The largest index of a type restarts the primitive in WebGL2.
    const fits16Bits = positions.length / 3 < 65535;
    fill(gl.ELEMENT_ARRAY_BUFFER, fits16Bits ? new Uint16Array(indices) : new Uint32Array(indices));
    this.indexType = fits16Bits ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    this.indexCount = indices.length;
    gl.bindVertexArray(null);
  }
}
