import { MAX_LIGHTMAP_SIZE, type Probes, type ReadonlyVec } from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';
import { createJob, type Job, type Steps } from './job';
import type { Kernels } from './kernels';
import { ROW_PASSES, SIZES } from './layout';
import type { LitWorld } from './probe-jobs';
import * as RECORDS from './records';
import type { Arena, RecordValues } from './runtime/arena';
import type { Region } from './runtime/heap';
import { checkKernels } from './runtime/instance';
import { TexelBuffer } from './texel-buffer';
import { type HitBatch, intersect, type RayBatch } from './tracer';
import { placeProbes } from './world/probes';
import { Textures } from './world/textures';
import { type PlacedWorld, placeWorld, transportOf, type World } from './world/world';

export interface LightmapWorldOptions extends World {
  /** The side of a page. A mesh gets texels if it has a `lightmap`, of which only the UV set and the offset are read. */
  size: number;
  pageCount: number;
  /** Where there are several pages: for each mesh that has texels, the page of each triangle. */
  pages?: readonly Uint16Array[];
  /** The SIDE_FLAGS of each triangle, up to the last that has texels. */
  sideFlags: Uint8Array;
}

/** The kernels that fill the texels of a lightmap, a tile at a time. */
type TileKernel = 'survey' | 'direct' | 'indirect' | 'occlusion' | 'material' | 'reflection';

type RowPass = (typeof ROW_PASSES)[number];

/** Some light on each texel. Only the buffers that are there are filled. */
export interface LightBuffers {
  irradiance: TexelBuffer;
  /** The integral of luminance times direction, which points to where the light comes from. */
  direction?: TexelBuffer;
  /** The share that is seen of the lights of each channel. */
  shadowMask?: TexelBuffer;
}

/** Work on this thread. It yields now and then, so that the caller can keep a page responsive. */
export type Rows = Generator<void, void>;

const SEAM_PAIRS_BETWEEN_YIELDS = 65536;

/** The kept light has this many bytes a texel. */
const BOUNCE_BYTES = 8;

/** A texel that takes fewer rays than this is traced in less time than its result takes to come from another machine. */
const RAYS_WORTH_SENDING = 4;

/** About how many rays the survey casts for a texel, and a path that no kept light ends. */
const SURVEY_RAYS = 4;
const PATH_RAYS = 5;

/**
 * A scene with a surface point for each texel of a page of its lightmap. A method is one call of one kernel over those.
 * The stages of a bake, which give these their order and their settings, are in `@lambent/bake`.
 */
export class LightmapWorld {
  private readonly size: number;
  private readonly spares: number[] = [];
  private readonly positions: TexelBuffer;
  private readonly normals: TexelBuffer;
  private readonly seeds: TexelBuffer;
  private readonly transport: RecordValues<'Transport'>;
  private readonly values: RecordValues<'BakeJob'>;
  private readonly pageCount: number;
  /** The address of the light that `keepBounce` has kept. */
  private bounce = 0;
  private readonly origin: ReadonlyVec;
  /** This many of the punctual lights, from the first, are `baked`. */
  private readonly bakedCount: number;
  /** What jobs read: the scene, this page's texels, and each page's kept light. A region is made anew when its bytes change. */
  private readonly regions: { scene?: Region[]; page: Region[]; bounce: Region[] };

  static prepare(kernels: Kernels, options: LightmapWorldOptions): Steps<LightmapWorld> {
    checkInteger('size', options.size, 2, MAX_LIGHTMAP_SIZE);
    return checkKernels(kernels).retainedSteps(function* (arena): Steps<LightmapWorld> {
      const textures = new Textures(kernels, arena);
      const world = yield* placeWorld(kernels, arena, textures, options, true);
      return new LightmapWorld(kernels, arena, textures, world, options);
    });
  }

  private constructor(
    private readonly kernels: Kernels,
    private readonly arena: Arena,
    private readonly textures: Textures,
    world: PlacedWorld,
    options: LightmapWorldOptions,
  ) {
    const { size } = options;
    this.size = size;
    this.origin = options.origin;
    this.pageCount = options.pageCount;
    this.transport = {
      ...transportOf(kernels, arena, this.textures, options, world),
      previousBounceSize: size,
      pages: options.pages && arena.copy(Uint32Array.from(options.pages, (own) => arena.copy(own))),
    };
    this.bakedCount = world.bakedCount;
    let triangles = 0;
    const firsts = Uint32Array.from(options.meshes, ({ geometry }) => {
      triangles += geometry.indices.length / 3;
      return triangles - geometry.indices.length / 3;
    });
    const slots = arena.zeroed(triangles);
    kernels.call.listSlots(world.leaves, world.leafCount, arena.copy(firsts), slots);
    const { sideFlags } = options;
    kernels.scoped((temporary) => kernels.call.markSides(slots, temporary.copy(sideFlags), sideFlags.length));
    this.regions = { scene: arena.regions(), page: [], bounce: [] };
    this.positions = this.createBuffer();
    this.normals = this.createBuffer();
    this.seeds = this.createBuffer();
    this.values = {
      size,
      slots,
      seeds: this.seeds.address,
      normals: this.normals.address,
      portals: this.createBuffer().address,
    };
  }

  createBuffer(): TexelBuffer {
    return new TexelBuffer(this.arena, this.size, this.spares);
  }

  /**
   * Takes up a page. `seeds` has four words a texel: the number of its triangle plus 1 as an integer, counting through
   * all the meshes, or 0 for none; the weights of that triangle's second and third corners as floats; and 1 for its back.
   */
  usePage(page: number, seeds: Uint32Array): void {
    this.values.page = page;
    const { buffer, byteOffset, length } = this.seeds.floats;
    new Uint32Array(buffer, byteOffset, length).set(seeds);
    this.regions.page = [this.seeds.region()];
  }

  /** The TEXEL_FLAGS of each texel. The lowest nine bits mark the neighbours that are not on its open surface. */
  readFlags(): Int32Array {
    const { floats } = this.positions;
    const flags = new Int32Array(this.size ** 2);
    for (let texel = 0; texel < flags.length; texel++) flags[texel] = floats[4 * texel + 3];
    return flags;
  }

  /** Keeps this page's whole irradiance for later rays to read. */
  *keepBounce(irradiance: TexelBuffer): Steps<void> {
    const [page, pageBytes] = [this.values.page as number, BOUNCE_BYTES * this.size ** 2];
    this.bounce ||= this.arena.allocate(this.pageCount * pageBytes);
    yield this.passJob('keepBounce', { source: irradiance.address });
    const start = this.bounce + page * pageBytes;
    this.regions.bounce[page] = { start, end: start + pageBytes };
  }

  /** Finds where each texel's rays start. Every other method needs it, and then `linkNeighbours`, to have run. */
  surveyJob(): Job {
    return this.tileJob('survey', [this.positions, this.normals], {}, { rays: SURVEY_RAYS });
  }

  /** Finds which neighbouring texels lie on one open surface, and where that goes on past a chart's edge. */
  *linkNeighbours(): Steps<void> {
    yield* this.filter('link', this.positions);
    yield this.passJob('portal');
    this.regions.page.push(this.positions.region(), this.normals.region());
  }

  /**
   * The irradiance from the punctual lights that are `baked`, or from the others. A texel shares `samples` shadow rays
   * out among them, and casts about `rays`.
   */
  directJob(target: LightBuffers, baked: boolean, settings: { samples: number; seed: number }, rays: number): Job {
    const { bakedCount, transport } = this;
    const range = baked ? { endLight: bakedCount } : { firstLight: bakedCount, endLight: transport.lightCount };
    return this.tileJob(
      'direct',
      [target.irradiance, target.direction, target.shadowMask],
      { ...settings, ...range },
      { rays },
    );
  }

  /** The irradiance from all else. Rays end on the light that has been kept if it is `cached`, and else go on bouncing. */
  indirectJob(
    target: LightBuffers,
    settings: { samples: number; seed: number; bounces: number; cached: boolean; denoised?: boolean },
  ): Job {
    const { cached, samples, bounces } = settings;
    const { irradiance, direction } = target;
    return this.tileJob(
      'indirect',
      direction ? [irradiance, direction] : [irradiance],
      { ...settings, directions: !!direction },
      { cached, rays: samples * (cached ? 1 : Math.min(bounces + 1, PATH_RAYS)) },
    );
  }

  /** Two reflection probes, the share of the second, and the luminance of the irradiance that they would give. */
  reflectionJob(target: TexelBuffer, probes: Probes): Job {
    return this.tileJob('reflection', [target], {}, { probes });
  }

  /** The world with the light that has been kept on its texels, for the jobs that bake probes. */
  get lit(): LitWorld {
    const { kernels, origin, bakedCount, regions } = this;
    const transport = { ...this.transport, previousBounce: this.bounce };
    return { kernels, origin, bakedCount, transport, regions: regions.scene?.concat(regions.bounce) };
  }

  /** Origins are measured from the world's `origin`. */
  intersect(rays: RayBatch): HitBatch {
    return intersect(this.kernels, this.transport.root as number, rays);
  }

  /** The cosine-weighted share of each texel's view that is open within `reach`. */
  occlusionJob(
    target: TexelBuffer,
    settings: { samples: number; seed: number; reach: number; denoised: boolean },
  ): Job {
    return this.tileJob('occlusion', [target], settings, { rays: settings.samples });
  }

  /** Base colour with opacity, and emission with occlusion, for seeds that are `detail` times as close as texels. */
  materialJob(color: TexelBuffer, emission: TexelBuffer, detail: number): Job {
    const { kernels, size } = this;
    // The textures that are loaded here lie outside the scene's regions.
    this.regions.scene = undefined;
    // A dry run finds the rows that these seeds read, which will not do where other seeds follow.
    this.textures.loadFor(this.pageCount * detail > 1 ? Infinity : size * size, () => {
      const record = this.jobRecord(this.arena, { detail, resultBytes: 4 * SIZES.TEXEL_RESULT_FLOATS });
      const scratch = this.arena.allocate(kernels.call.materialScratchBytes());
      const tileCount = Math.ceil(size / SIZES.TILE_SIZE) ** 2;
      for (let tile = 0; tile < tileCount; tile++) kernels.call.materialTile(record, scratch, tile);
    });
    return this.tileJob('material', [color, emission], { detail });
  }

  *add(target: TexelBuffer, source: TexelBuffer): Steps<void> {
    yield this.passJob('add', { source: source.address, target: target.address });
  }

  /** Averages each texel's variance with its neighbours'. */
  smoothVariance(buffer: TexelBuffer): Steps<void> {
    return this.filter('smoothVariance', buffer);
  }

  /** Blurs noise over `reach` texels each way, but never across a wall. `guide` tells noise from detail. */
  blur(buffer: TexelBuffer, axis: 'x' | 'y', reach: number, guide: TexelBuffer = buffer): Steps<void> {
    return this.filter('denoise', buffer, axis === 'x' ? reach : -reach, guide);
  }

  /** Where a thin wall parts two texels and one is over `ratio` times as bright in `guide`, it takes the other's value. */
  seal(buffer: TexelBuffer, ratio: number, guide: TexelBuffer = buffer): Steps<void> {
    return this.filter('seal', buffer, ratio, guide);
  }

  /** Pulls the sides of seams together. `pairs` has x and y on each side, in texels from the centre of the first. */
  *stitch(buffer: TexelBuffer, pairs: Float32Array, sweeps: number): Rows {
    const address = this.arena.copy(pairs);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let first = 0; first < pairs.length / 4; first += SEAM_PAIRS_BETWEEN_YIELDS) {
        const count = Math.min(SEAM_PAIRS_BETWEEN_YIELDS, pairs.length / 4 - first);
        this.kernels.call.stitchSeams(buffer.address, this.size, address + 16 * first, count);
        yield;
      }
    }
  }

  /** Fills this many rings of empty texels round each chart. It overwrites the fourth channel. */
  *dilate(buffer: TexelBuffer, rings: number): Steps<void> {
    for (let ring = 0; ring <= rings; ring++) yield* this.filter('dilate', buffer, ring === 0 ? 1 : 0);
  }

  dispose(): void {
    this.arena.dispose();
  }

  private jobRecord(arena: Arena, settings: RecordValues<'BakeJob'>, cached = false): number {
    const transport = arena.record(RECORDS.Transport, cached ? this.lit.transport : this.transport);
    return arena.record(RECORDS.BakeJob, { ...this.values, ...settings, positions: this.positions.address, transport });
  }

  /** `targets` has an entry for each four floats that the kernel writes, and `rays` is a texel's. */
  private tileJob(
    kernel: TileKernel,
    targets: (TexelBuffer | undefined)[],
    settings?: RecordValues<'BakeJob'>,
    { cached, probes, rays = 0 }: { cached?: boolean; probes?: Probes; rays?: number } = {},
  ): Job {
    const { kernels, size } = this;
    const [tile, stride] = [SIZES.TILE_SIZE, 4 * targets.length];
    const regions = (cached ? this.lit.regions : this.regions.scene)?.concat(this.regions.page);
    const columns = Math.ceil(size / tile);
    return kernels.retained((arena) => {
      return createJob(kernels, arena, {
        kernel: `${kernel}Tile`,
        record: this.jobRecord(
          arena,
          { ...settings, resultBytes: 4 * stride, probes: placeProbes(arena, probes, this.origin) },
          cached,
        ),
        taskCount: columns * columns,
        scratchBytes: kernels.call[`${kernel}ScratchBytes`](),
        resultFloats: stride * tile * tile,
        portable: regions && rays >= RAYS_WORTH_SENDING ? { regions, raysPerTask: rays * tile * tile } : undefined,
        collect(task, result) {
          const [left, top] = [(task % columns) * tile, Math.floor(task / columns) * tile];
          const span = Math.min(tile, size - left);
          for (const [part, target] of targets.entries()) {
            const floats = target?.floats;
            for (let row = 0; floats && row < Math.min(tile, size - top); row++) {
              let from = stride * row * tile + 4 * part;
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

  private passJob(pass: RowPass, settings?: RecordValues<'BakeJob'>): Job {
    const { kernels } = this;
    return kernels.retained((arena) =>
      createJob(kernels, arena, {
        kernel: 'passBand',
        record: this.jobRecord(arena, { ...settings, pass: ROW_PASSES.indexOf(pass) }, true),
        taskCount: Math.ceil(this.size / SIZES.TILE_SIZE),
        scratchBytes: kernels.call.rayScratchBytes(),
        resultFloats: 0,
        collect() {},
      }),
    );
  }

  /** A filter cannot work in place, so the buffer moves to new memory. */
  private *filter(pass: RowPass, buffer: TexelBuffer, setting = 0, guide: TexelBuffer = buffer): Steps<void> {
    const target = this.createBuffer();
    yield this.passJob(pass, { source: buffer.address, target: target.address, guide: guide.address, setting });
    buffer.release();
    buffer.address = target.address;
  }
}
