import { binLights, CLUSTER_ROW, type RealtimeKernels } from '@lambent/kernels-as/realtime';
import { clamp, dot, subtract, type Vec3 } from '@lambent/math';
import { DataTexture } from '../gl/data-texture';
import type { Device } from '../gl/device';
import type { FrameUniforms } from '../gl/uniform-buffer';
import type { View } from '../view';
import type { VisibleLights } from './visible';

/** These set the grid. Finer clusters shorten each pixel's list of lights, and lengthen the binning. */
const MAX_TILES = 2048;
const MIN_TILE_PIXELS = 16;
const SLICES = 32;

/** `binLights` takes each light as its position, range, direction and half angle. */
const LIGHT_FLOATS = 8;

/** Bins the lights that have a range into clusters, and uploads the lists. */
export class ClusterTextures {
  private readonly clusters: DataTexture;
  private readonly lists: DataTexture;
  private lights = new Float32Array(0);
  private readonly offset: Vec3 = [0.5, 0.5, 0.5];

  constructor(
    private readonly device: Device,
    private readonly kernels: RealtimeKernels,
  ) {
    const { gl } = device;
    this.clusters = new DataTexture(device, 'The clusters', 'clusters', CLUSTER_ROW, [
      gl.RG32UI,
      gl.RG_INTEGER,
      gl.UNSIGNED_INT,
    ]);
    this.lists = new DataTexture(device, 'The light lists', 'clusterLists', CLUSTER_ROW / 8, [
      gl.RGBA32UI,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
    ]);
  }

  update(
    { inView, unrangedEnd, plainStart }: VisibleLights,
    { frustum }: View,
    width: number,
    height: number,
    uniforms: FrameUniforms,
  ): void {
    const count = inView.length - unrangedEnd;
    if (this.lights.length < LIGHT_FLOATS * count) this.lights = new Float32Array(2 * LIGHT_FLOATS * count);
    const { lights, offset } = this;
    let nearest = frustum.far;
    let farthest = frustum.near;
    for (let i = 0, at = 0; i < count; i++, at += LIGHT_FLOATS) {
      const { position, forward, range, terms } = inView[unrangedEnd + i];
      subtract(position, frustum.origin, offset);
      for (let c = 0; c < 3; c++) {
        const axis = c === 0 ? frustum.right : c === 1 ? frustum.up : frustum.forward;
        lights[at + c] = dot(offset, axis);
        lights[at + 4 + c] = dot(forward, axis);
      }
      lights[at + 3] = range;
      lights[at + 7] = terms.boundAngle;
      nearest = Math.min(nearest, lights[at + 2] - range);
      farthest = Math.max(farthest, lights[at + 2] + range);
    }
    const near = Math.max(frustum.near, nearest);
    const far = Math.min(frustum.far, farthest);
    const tilePixels = count === 0 ? Infinity : Math.max(MIN_TILE_PIXELS, Math.sqrt((width * height) / MAX_TILES));
    const binning = {
      ...frustum,
      ...(far > near && { near, far }),
      lights,
      count,
      leadCount: plainStart - unrangedEnd,
      firstIndex: unrangedEnd,
      columns: clamp(Math.ceil(width / tilePixels), 1, 256),
      rows: clamp(Math.ceil(height / tilePixels), 1, 256),
      slices: count === 0 ? 1 : SLICES,
    };
    binLights(this.kernels, binning, (result) => {
      this.clusters.write(result.clusters, 2, 0, result.clusters.length / (2 * CLUSTER_ROW));
      const { buffer, byteOffset, length } = result.lists;
      this.lists.write(new Uint32Array(buffer, byteOffset, length / 2), 4, 0, length / CLUSTER_ROW);
      uniforms.set('clusterCounts', [result.columns, result.rows, result.slices]);
      uniforms.set('clusterDepthScale', result.depthScale);
      uniforms.set('clusterDepthOffset', result.depthOffset);
      uniforms.set('slicesPerOctave', result.slicesPerOctave);
      this.device.statistics.clusterEntries = result.entryCount;
    });
  }
}
