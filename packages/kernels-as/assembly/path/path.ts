import { MEDIA_BYTES, Media } from './media';

/** A path from the eye, as it stands on its way from the last surface that scattered it. */
@unmanaged
export class Path {
  origin: v128;
  /** It is of unit length. */
  direction: v128;
  /** The factor on the light that it finds. In the fourth lane is its share of the pixel, until it meets a surface. */
  throughput: v128;
  /** The normal at its origin, and the same as the light trees took it. */
  surfaceNormal: v128;
  receivingNormal: v128;
  near: f32;
  far: f32;
  /** The pdf of its direction, and the share of its lobe for which sources were sampled too. */
  pdf: f32;
  sampledShare: f32;
  /** The distance from the eye to its origin. */
  travelled: f32;
  /** The width of the cone that textures are filtered over, at its origin, and how fast it grows. */
  width: f32;
  spread: f32;
  /** The sum of the α of its lobes so far, and the least α that it gives the surfaces to come. */
  blur: f32;
  minAlpha: f32;
  /** Russian roulette judges its throughput times this. */
  rouletteScale: f32;
  /** How many times it has been scattered, and how many of those count as bounces. */
  depth: i32;
  bounces: i32;
  /** The SIGNAL_ that takes its light. */
  signal: i32;
  /** The only colour that it carries after dispersion, or −1. */
  channel: i32;
  /** The layers of the mesh at its origin. */
  layers: i32;
  /** Whether it still shows a sharp picture, so that what it meets guides the denoiser. */
  guiding: bool;
  /** Whether glass refracts it. After a rough reflection it goes straight on instead, as shadow rays do. */
  refracts: bool;
  /** Whether a matte lobe has scattered it, so that it stands for lighting and no longer for a view. */
  diffuse: bool;
  /** Whether it began by going through glass and has stayed a view, so that it can show the background. */
  throughGlass: bool;
  /** Whether it has taken the fog up to `near`. */
  fogged: bool;
  /** Whether chance has shaped it. */
  noisy: bool;
  /** At its origin: whether lights cast shadows, and whether each child of a light tree's root had a sample. */
  receivesShadow: bool;
  splitLights: bool;

  // @inline
  get media(): Media {
    return changetype<Media>(changetype<usize>(this) + MEDIA_OFFSET);
  }
}

const MEDIA_OFFSET: usize = 160;
export const PATH_BYTES: usize = MEDIA_OFFSET + MEDIA_BYTES;

export function copyPath(to: Path, from: Path): void {
  for (let offset: usize = 0; offset < PATH_BYTES; offset += 16) {
    v128.store(changetype<usize>(to) + offset, v128.load(changetype<usize>(from) + offset));
  }
}
