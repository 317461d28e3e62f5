import { MAX_LIGHTMAP_SIZE } from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';
import { createJob, type Job } from './job';
import type { Kernels } from './kernels';
import { BAKE_PASSES, type BakePass, SIZES } from './layout';
import { Arena, type RecordValues } from './runtime/arena';
import { checkKernels } from './runtime/instance';
import { Textures } from './world/textures';
import { placeWorld, transportOf, type World } from './world/world';

export interface BakerOptions extends World {
  size: number;
  /**
   * Four words a texel: the number of its triangle plus 1 as an integer, counting through all the meshes, or 0 for
   * none; the weights of that triangle's second and third corners as floats; and a spare. A mesh that gets texels has
   * their UVs in set 1, and any `lightmap` as a mark.
   */
  seeds: Uint32Array;
  /** Whether the back of a double-sided surface is taken to be the inside of a solid. */
  allSolid: boolean;
}

export interface PassOptions {
  samples?: number;
  /** For `gather`. With any, the `cache` layer must hold the irradiance with one fewer. */
  bounces?: number;
  seed?: number;
  /** For `occlusion`. */
  reach?: number;
}

export type Layer = 'direct' | 'soft' | 'cache';

/** The most times that seams are stitched, and the rings of texels that dilation fills. */
const STITCH_SWEEPS = 10;
const DILATION_RINGS = 4;

/**
 * A scene and the layers of its lightmap, each with RGB and a variance for every texel. Passes that trace rays are
 * jobs. Filters are generators that yield after each row.
 */
export class Baker {
  private readonly arena: Arena;
  private readonly size: number;
  private readonly textures: Textures;
  private readonly layers: Record<Layer | 'spare', number>;
  private readonly transport: RecordValues<'Transport'>;
  private readonly values: RecordValues<'BakeJob'> & Record<'positions' | 'normals', number>;
  private readonly record: number;

  constructor(
    private readonly kernels: Kernels,
    options: BakerOptions,
  ) {
    const size = checkInteger('size', options.size, 2, MAX_LIGHTMAP_SIZE);
    const floats = 4 * size * size;
    if (options.seeds.length !== floats) throw new RangeError(`seeds must have ${floats} words.`);
    const arena = new Arena(checkKernels(kernels).heap);
    this.arena = arena;
    this.size = size;
    try {
      this.textures = new Textures(kernels, arena);
      const world = placeWorld(kernels, arena, this.textures, options);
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
      const [positions, normals, direct, soft, cache, spare] = Array.from({ length: 6 }, () => arena.zeroed(floats));
      this.layers = { direct, soft, cache, spare };
      const transport = arena.record('Transport', this.transport);
      this.values = {
        size,
        slots,
        seeds: arena.copy(options.seeds),
        positions,
        normals,
        transport,
        allSolid: options.allSolid,
      };
      this.record = arena.record('BakeJob', this.values);
    } catch (error) {
      arena.dispose();
      throw error;
    }
  }

  /** `survey` comes first, and then `link`. `direct` fills its layer; `color` fills `soft` and, with emission, `cache`. */
  pass(pass: BakePass, { samples = 1, bounces = 0, seed = 0, reach = 0 }: PassOptions = {}): Job {
    const { kernels, size, layers, values } = this;
    const special: Partial<Record<BakePass, number[]>> = {
      survey: [values.positions, values.normals],
      direct: [layers.direct],
      color: [layers.soft, layers.cache],
    };
    const targets = special[pass] ?? [layers.soft];
    const tile = SIZES.TILE_SIZE;
    const columns = Math.ceil(size / tile);
    return kernels.retained((arena) => {
      const transport = arena.record('Transport', { ...this.transport, cache: layers.cache, cacheSize: size });
      const record = arena.record('BakeJob', {
        ...values,
        pass: BAKE_PASSES.indexOf(pass),
        transport,
        samples,
        bounces,
        seed,
        reach,
      });
      const [taskCount, scratchBytes] = [columns * columns, kernels.call.bakeScratchBytes()];
      if (pass === 'color') {
        this.textures.loadFor(size * size, () => {
          const scratch = arena.allocate(scratchBytes);
          for (let task = 0; task < taskCount; task++) kernels.call.bakeTile(record, scratch, task);
        });
      }
      return createJob(kernels, arena, {
        kernel: 'bakeTile',
        record,
        taskCount,
        scratchBytes,
        resultFloats: 8 * tile * tile,
        collect(task, result) {
          const [left, top] = [(task % columns) * tile, Math.floor(task / columns) * tile];
          const span = Math.min(tile, size - left);
          for (const [half, address] of targets.entries()) {
            const target = arena.floats(address, 4 * size * size);
            for (let row = 0; row < Math.min(tile, size - top); row++) {
              const [from, to] = [8 * row * tile + 4 * half, 4 * ((top + row) * size + left)];
              for (let i = 0; i < 4 * span; i++) target[to + i] = result[from + i + (i & ~3)];
            }
          }
        },
      });
    });
  }

  /** Finds which neighbouring texels lie on one open surface. */
  *link(): Generator<unknown, void> {
    const ray = this.arena.allocate(this.kernels.call.rayScratchBytes());
    for (let row = 0; row < this.size; row++) yield this.kernels.call.linkRow(this.record, row, ray);
  }

  *add(source: Layer, target: Layer): Generator<unknown, void> {
    for (let row = 0; row < this.size; row++) {
      yield this.kernels.call.addRow(this.record, row, this.layers[source], this.layers[target]);
    }
  }

  swap(a: Layer | 'spare', b: Layer | 'spare'): void {
    [this.layers[a], this.layers[b]] = [this.layers[b], this.layers[a]];
  }

  *denoise(layer: Layer): Generator<unknown, void> {
    for (let round = 0; round < 2; round++) yield* this.filter('smoothVarianceRow', layer);
    for (const reach of [3, -3, -6, 6, 10, -10]) yield* this.filter('denoiseRow', layer, reach);
  }

  /** Stops light from leaking under thin walls, where one side is over `ratio` times as bright as the other. */
  seal(layer: Layer, ratio: number): Generator<unknown, void> {
    return this.filter('sealRow', layer, ratio);
  }

  /** `pairs` has x and y on each side of a seam, in texels from the centre of the first. */
  *stitch(layer: Layer, pairs: Float32Array): Generator<unknown, void> {
    const address = this.arena.copy(pairs);
    const chunk = 65536;
    for (let sweep = 0; sweep < STITCH_SWEEPS; sweep++) {
      for (let first = 0; first < pairs.length / 4; first += chunk) {
        const count = Math.min(chunk, pairs.length / 4 - first);
        yield this.kernels.call.stitchSeams(this.layers[layer], this.size, address + 16 * first, count);
      }
    }
  }

  /** It overwrites the fourth channel. */
  *dilate(layer: Layer): Generator<unknown, void> {
    for (let ring = 0; ring <= DILATION_RINGS; ring++) yield* this.filter('dilateRow', layer, ring === 0 ? 1 : 0);
  }

  read(layer: Layer, channels: 3 | 4 = 3): Float32Array {
    const stored = this.arena.floats(this.layers[layer], 4 * this.size ** 2);
    const values = new Float32Array(channels * this.size ** 2);
    for (let from = 0, to = 0; to < values.length; from += 4)
      for (let c = 0; c < channels; c++) values[to++] = stored[from + c];
    return values;
  }

  dispose(): void {
    this.arena.dispose();
  }

  private *filter(
    kernel: 'smoothVarianceRow' | 'denoiseRow' | 'sealRow' | 'dilateRow',
    layer: Layer,
    setting = 0,
  ): Generator<unknown, void> {
    const { layers } = this;
    for (let row = 0; row < this.size; row++)
      yield this.kernels.call[kernel](this.record, row, layers[layer], layers.spare, setting);
    this.swap(layer, 'spare');
  }
}
