import { halfScale, toHalfRgba } from '@lambent/scene';

/** RGBA half floats, which times `scale` are irradiance. */
export interface HalfLightmap {
  width: number;
  height: number;
  halves: Uint16Array;
  scale: number;
}

export function lightmapHalves({
  width,
  height,
  data,
}: {
  width: number;
  height: number;
  data: Float32Array;
}): HalfLightmap {
  const scale = halfScale(data);
  return { width, height, halves: toHalfRgba(data, 1 / scale), scale };
}
