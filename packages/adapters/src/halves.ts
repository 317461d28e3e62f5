import { halfScale, toHalfRgba } from '@lambent/scene';
import { decodeLightmap, type LightmapExtension } from '@lambent/scene/lightmap';

/** A stored lightmap as RGBA half floats, which times `scale` are irradiance. */
export function lightmapHalves(
  extension: LightmapExtension,
  bytes: Uint8Array,
): { width: number; height: number; halves: Uint16Array; scale: number } {
  const { width, height, data } = decodeLightmap(extension, bytes);
  const scale = halfScale(data);
  return { width, height, halves: toHalfRgba(data, 1 / scale), scale };
}
