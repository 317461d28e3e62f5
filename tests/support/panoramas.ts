import { panoramaDirection } from '@lambent/math';

export function paintPanorama(width, radiance) {
  const height = width / 2;
  const data = new Float32Array(3 * width * height);
  for (let i = 0; i < width * height; i++) {
    data.set(
      radiance(panoramaDirection(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height), i),
      3 * i,
    );
  }
  return { width, height, channels: 3, data };
}

export const AXES = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** Red grows towards +X, green towards +Y and blue towards +Z. */
export const compass = (direction) => direction.map((value) => 1.1 + value);

export const CORPUS_PANORAMAS = ['noon_grass', 'spruit_sunrise', 'studio_small_03', 'empty_warehouse_01'].map(
  (name) => `corpus/env/${name}_1k.hdr`,
);
