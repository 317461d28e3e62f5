import { MAX_LIGHTMAP_SIZE } from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';
import { createJob, type Job } from './job';
import type { Kernels } from './kernels';
import { SIZES } from './layout';
import * as RECORDS from './records';
import { Arena, type RecordValues } from './runtime/arena';
import { checkKernels } from './runtime/instance';
import { TexelBuffer } from './texel-buffer';
import { Textures } from './world/textures';
import { placeWorld, transportOf, type World } from './world/world';

export interface LightmapWorldOptions extends World {
  size: number;
  /**
   * Four words a texel: the number of its triangle plus 1 as an integer, counting through all the meshes, or 0 for
   * none; the weights of that triangle's second and third corners as floats; and a spare. A mesh gets texels if it
   * has a `lightmap`, of which only the UV set is read.
   */
  seeds: Uint32Array;
  /** Whether the back of a double-sided surface is taken to be the inside of a solid. */
  allSolid: boolean;
}

/** The kernels that fill the texels of a lightmap, a tile at a time. */
type TileKernel = 'survey' | 'direct' | 'indirect' | 'occlusion' | 'material';

/** Work on this thread. It yields after each row, so that the caller can keep a page responsive. */
export type Rows = Generator<unknown, void>;

const SEAM_PAIRS_BETWEEN_YIELDS = 65536;

/**
 * A scene with a surface point for each texel of its lightmap. Each method is one call of one kernel over all texels.
 * The stages of a bake, which give these their order and their settings, are in `@lambent/bake`.
 */
export class LightmapWorld {
  private readonly arena: Arena;
  private readonly size: number;
  private readonly textures: Textures;
  private readonly spares: number[] = [];
  private readonly positions: TexelBuffer;
  private readonly normals: TexelBuffer;
  private readonly transport: RecordValues<'Transport'>;
  private readonly values: RecordValues<'BakeJob'>;
  private readonly record: number;

  constructor(
    private readonly kernels: Kernels,
    options: LightmapWorldOptions,
  ) {
    const size = checkInteger('size', options.size, 2, MAX_LIGHTMAP_SIZE);
    const floats = 4 * size * size;
    if (options.seeds.length !== floats) throw new RangeError(`seeds must have ${floats} words.`);
    const arena = new Arena(checkKernels(kernels).heap);
    this.arena = arena;
    this.size = size;
    try {
      this.textures = new Textures(kernels, arena);
      const world = placeWorld(kernels, arena, this.textures, options, true);
      this.transport = transportOf(kernels, arena, this.textures, options, world);
      let triangles = 0;
      const firsts = Uint32Array.from(options.meshes, ({ geometry }) => {
        triangles += geometry.indices.length / 3;
        return triangles - geometry.indices.length / 3;
      });
      for (let i = 0; i < floats; i += 4) {
        if (options.seeds[i] > triangles) throw new RangeError('A seed names a triangle that does not exist.');
      }
      const slots = arena.zeroed(triangles);
      kernels.call.listSlots(world.leaves, world.leafCount, arena.copy(firsts), slots);
      this.positions = this.createBuffer();
      this.normals = this.createBuffer();
      const transport = arena.record(RECORDS.Transport, this.transport);
      this.values = {
        size,
        slots,
        seeds: arena.copy(options.seeds),
        positions: this.positions.address,
        normals: this.normals.address,
        transport,
        allSolid: options.allSolid,
      };
      this.record = arena.record(RECORDS.BakeJob, this.values);
    } catch (error) {
      arena.dispose();
      throw error;
    }
  }

  createBuffer(): TexelBuffer {
    return new TexelBuffer(this.arena, this.size, this.spares);
  }

  /** Finds where each texel's rays start. Every other method needs it, and then `linkNeighbours`, to have run. */
  surveyJob(): Job {
    return this.tileJob('survey', [this.positions, this.normals]);
  }

  /** Finds which neighbouring texels lie on one open surface. */
  *linkNeighbours(): Rows {
    const ray = this.arena.allocate(this.kernels.call.rayScratchBytes());
    for (let row = 0; row < this.size; row++) yield this.kernels.call.linkRow(this.record, row, ray);
  }

  /** The irradiance from punctual lights. A texel shares `samples` shadow rays out among them. */
  directJob(target: TexelBuffer, settings: { samples: number; seed: number }): Job {
    return this.tileJob('direct', [target], settings);
  }

  /** The irradiance from all else. With any `bounces`, `previous` is the whole irradiance with one fewer. */
  indirectJob(
    target: TexelBuffer,
    settings: { samples: number; seed: number; bounces: number },
    previous?: TexelBuffer,
  ): Job {
    return this.tileJob('indirect', [target], settings, previous);
  }

  /** The cosine-weighted share of each texel's view that is open within `reach`. */
  occlusionJob(target: TexelBuffer, settings: { samples: number; seed: number; reach: number }): Job {
    return this.tileJob('occlusion', [target], settings);
  }

  /** Base colour with opacity, and emission with occlusion. */
  materialJob(color: TexelBuffer, emission: TexelBuffer): Job {
    const { kernels, size } = this;
    this.textures.loadFor(size * size, () => {
      const scratch = this.arena.allocate(kernels.call.materialScratchBytes());
      const tileCount = Math.ceil(size / SIZES.TILE_SIZE) ** 2;
      for (let tile = 0; tile < tileCount; tile++) kernels.call.materialTile(this.record, scratch, tile);
    });
    return this.tileJob('material', [color, emission]);
  }

  *add(target: TexelBuffer, source: TexelBuffer): Rows {
    for (let row = 0; row < this.size; row++)
      yield this.kernels.call.addRow(this.record, row, source.address, target.address);
  }

  /** Averages each texel's variance with its neighbours'. */
  smoothVariance(buffer: TexelBuffer): Rows {
    return this.filter('smoothVarianceRow', buffer);
  }

  /** Blurs noise over `reach` texels each way, but never across a wall or a chart's edge. */
  blur(buffer: TexelBuffer, axis: 'x' | 'y', reach: number): Rows {
    return this.filter('denoiseRow', buffer, axis === 'x' ? reach : -reach);
  }

  /** Where a thin wall parts two texels and one is over `ratio` times as bright, it takes the other's value. */
  seal(buffer: TexelBuffer, ratio: number): Rows {
    return this.filter('sealRow', buffer, ratio);
  }

  /** Pulls the sides of seams together. `pairs` has x and y on each side, in texels from the centre of the first. */
  *stitch(buffer: TexelBuffer, pairs: Float32Array, sweeps: number): Rows {
    const address = this.arena.copy(pairs);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let first = 0; first < pairs.length / 4; first += SEAM_PAIRS_BETWEEN_YIELDS) {
        const count = Math.min(SEAM_PAIRS_BETWEEN_YIELDS, pairs.length / 4 - first);
        yield this.kernels.call.stitchSeams(buffer.address, this.size, address + 16 * first, count);
      }
    }
  }

  /** Fills this many rings of empty texels round each chart. It overwrites the fourth channel. */
  *dilate(buffer: TexelBuffer, rings: number): Rows {
    for (let ring = 0; ring <= rings; ring++) yield* this.filter('dilateRow', buffer, ring === 0 ? 1 : 0);
  }

  dispose(): void {
    this.arena.dispose();
  }

  private tileJob(
    kernel: TileKernel,
    targets: TexelBuffer[],
    settings?: RecordValues<'BakeJob'>,
    previous?: TexelBuffer,
  ): Job {
    const { kernels, size } = this;
    const { TILE_SIZE: tile, TEXEL_RESULT_FLOATS: stride } = SIZES;
    const columns = Math.ceil(size / tile);
    return kernels.retained((arena) => {
      const transport = arena.record(RECORDS.Transport, {
        ...this.transport,
        previousBounce: previous?.address,
        previousBounceSize: size,
      });
      return createJob(kernels, arena, {
        kernel: `${kernel}Tile`,
        record: arena.record(RECORDS.BakeJob, { ...this.values, ...settings, transport }),
        taskCount: columns * columns,
        scratchBytes: kernels.call[`${kernel}ScratchBytes`](),
        resultFloats: stride * tile * tile,
        collect(task, result) {
          const [left, top] = [(task % columns) * tile, Math.floor(task / columns) * tile];
          const span = Math.min(tile, size - left);
          for (const [half, { floats }] of targets.entries()) {
            for (let row = 0; row < Math.min(tile, size - top); row++) {
              let from = stride * row * tile + 4 * half;
              const start = 4 * ((top + row) * size + left);
              for (let to = start; to < start + 4 * span; to += 4, from += stride) {
                for (let c = 0; c < 4; c++) floats[to + c] = result[from + c];
              }
            }
          }
        },
      });
    });
  }

  /** A filter cannot work in place, so the buffer moves to new memory. */
  private *filter(
    kernel: 'smoothVarianceRow' | 'denoiseRow' | 'sealRow' | 'dilateRow',
    buffer: TexelBuffer,
    setting = 0,
  ): Rows {
    const target = this.createBuffer();
    for (let row = 0; row < this.size; row++) {
      yield this.kernels.call[kernel](this.record, row, buffer.address, target.address, setting);
    }
    buffer.release();
    buffer.address = target.address;
  }
}
