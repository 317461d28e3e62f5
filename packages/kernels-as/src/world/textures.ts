import { FILTERS, resolveTexture, type Texture, WRAP_MODES } from '@lambent/math';
import type { Kernels } from '../kernels';
import * as RECORDS from '../records';
import type { Arena } from '../runtime/arena';
import { type ColorSpace, MipChain } from './mip-chain';

/** Diffuse bounces blur far more than a mip level of this many texels does. */
const MIN_BOUNCE_TEXELS = 2 ** 20;

/** A dry run is worth its time where there are this many texels for each sample, and in all. */
const TEXELS_WORTH_A_SAMPLE = 32;
const MIN_DRY_RUN_TEXELS = 2 ** 23;

/** The textures of a job. Placing one stores no texels: `load` stores those that have been asked for. */
export class Textures {
  private readonly chains = new Map<number, MipChain>();
  private readonly bounceTexels: number;

  /** Bounces read a level that has at least as many texels as the job has `pixels`, as a mirror may show it. */
  constructor(
    private readonly kernels: Kernels,
    private readonly arena: Arena,
    pixels = 0,
    private readonly supersampled = false,
  ) {
    this.bounceTexels = Math.max(MIN_BOUNCE_TEXELS, 4 * pixels);
  }

  /** An absent texture gets the address 0. */
  place(texture: Texture | undefined, space: ColorSpace): number {
    if (!texture) return 0;
    const { transform, uvSet, wrapU, wrapV, magFilter, minFilter, mipFilter } = resolveTexture(texture);
    const chain = this.chainOf(texture, space);
    const [a, b, c, d, e, f] = transform;
    return this.arena.record(RECORDS.Texture, {
      fromU: [a, b, a, b],
      fromV: [c, d, c, d],
      uvOffset: [e, f, e, f],
      levels: chain.address,
      levelCount: chain.levels.length,
      bounceLevel: chain.levelWithin(this.bounceTexels),
      decode: chain.decode,
      uvSet,
      wrapU: WRAP_MODES.indexOf(wrapU),
      wrapV: WRAP_MODES.indexOf(wrapV),
      magFilter: FILTERS.indexOf(magFilter),
      minFilter: FILTERS.indexOf(minFilter),
      mipFilter: FILTERS.indexOf(mipFilter),
      supersampled: this.supersampled,
    });
  }

  /** Asks for whole levels of a texture. */
  request(texture: Texture | undefined, levels: 'sharpest' | 'bounce' | 'all', space: ColorSpace = 'srgb'): void {
    if (!texture) return;
    const chain = this.chainOf(texture, space);
    if (levels === 'all') for (const level of chain.levels.keys()) chain.request(level);
    else chain.request(levels === 'bounce' ? chain.levelWithin(this.bounceTexels) : 0);
  }

  load(): void {
    for (const chain of this.chains.values()) chain.load();
  }

  /** Loads what work of this many samples reads. Where they are few, `dryRun` finds out by taking them on this thread. */
  loadFor(sampleCount: number, dryRun: () => void): void {
    const chains = [...this.chains.values()];
    const texels = chains.reduce((sum, { image }) => sum + image.width * image.height, 0);
    if (texels > Math.max(TEXELS_WORTH_A_SAMPLE * sampleCount, MIN_DRY_RUN_TEXELS)) {
      // Cut-outs decide what rays meet, so their maps come first.
      this.load();
      dryRun();
    } else {
      for (const chain of chains) for (const level of chain.levels.keys()) chain.request(level);
    }
    // A path may read any part of a texture, at any level that is no sharper than the eye needs.
    if (this.supersampled) for (const chain of chains) chain.requestWhole(chain.levelWithin(this.bounceTexels));
    this.load();
    if (this.supersampled) for (const chain of chains) chain.dropUnstored();
  }

  /** Mip levels differ between the colour spaces, so an image that is used in both has a chain for each. */
  private chainOf({ image }: Texture, space: ColorSpace): MipChain {
    const place = (): number => {
      const chain = new MipChain(this.kernels, this.arena, image, space);
      this.chains.set(chain.address, chain);
      return chain.address;
    };
    return this.chains.get(this.arena.once(image, place, space)) as MipChain;
  }
}
