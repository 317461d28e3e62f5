// Folds colour, emission and light into images for unlit materials. Light is smooth and textures are not, so those
// images have more pixels than the lightmap has texels.

import { type Image, type Lightmap, luminance, MAX_LIGHTMAP_SIZE, mix, type Vec3 } from '@lambent/math';
import { sampleBilinear } from '@lambent/math/internal';
import { estimateExposure, type Scene } from '@lambent/scene';
import { seedTexels } from '../atlas/texels';
import { meteredExposure, toDisplay } from '../display';
import type { BakeSession } from './session';

/** The most pixels along a texel's side. */
const MAX_DETAIL = 4;

const READINGS = 4096;

/** Twice the area of the triangle of three points, each of which is two numbers of `values`. */
function doubleArea(values: Float32Array, a: number, b: number, c: number): number {
  const [x, y] = [values[2 * a], values[2 * a + 1]];
  return Math.abs((values[2 * b] - x) * (values[2 * c + 1] - y) - (values[2 * c] - x) * (values[2 * b + 1] - y));
}

const texelsOf = (corners: Float32Array, face: number): number =>
  doubleArea(corners, 3 * face, 3 * face + 1, 3 * face + 2);

/** The exposure for the scene's camera. With none, rooms are metered from within, and all else as the automatic camera sees it. */
export function meterBake({ atlas }: BakeSession, scene: Scene, pages: readonly Lightmap[]): number {
  const { faces, corners, isIndoors } = atlas;
  if (scene.cameras?.length || !isIndoors) return estimateExposure(scene);
  const indoors = atlas.pages.map((own) => own.filter((face) => isIndoors(faces.triangles[face], faces.backs[face])));
  const step = indoors.reduce((sum, own) => own.reduce((area, face) => area + faces.areas[face], sum), 0) / READINGS;
  const readings: number[] = [];
  let area = 0;
  for (const [page, { width, data }] of pages.entries()) {
    for (const face of indoors[page]) {
      for (area += faces.areas[face]; step * (readings.length + 0.5) < area; ) {
        // These are points of Roberts's R2 sequence, folded into the triangle.
        const [u, v] = [0.754878, 0.56984].map((stride) => (readings.length * stride) % 1);
        const weights = u + v > 1 ? [u + v - 1, 1 - u, 1 - v] : [1 - u - v, u, v];
        const [x, y] = [0, 1].map((c) =>
          Math.round(weights.reduce((sum, weight, i) => sum + weight * corners[6 * face + 2 * i + c], 0)),
        );
        readings.push(luminance(data.subarray(3 * (y * width + x))) / Math.PI);
      }
    }
  }
  return meteredExposure(Float32Array.from(readings));
}

/** The pixels along a texel's side that keep the detail of the colour maps, where they are. */
function detailFor({ meshes, atlas: { faces, corners }, size }: BakeSession): number {
  let [pixels, texels] = [0, 0];
  for (const [index, first] of faces.firsts.slice(0, -1).entries()) {
    const {
      geometry: { indices, uvs },
      material,
    } = meshes[index];
    const map = material.baseColorMap ?? material.emissiveMap;
    const own = map && uvs?.[map.uvSet ?? 0];
    for (let at = 0; own && at < indices.length; at += 3) {
      const [a, b, c, d] = map.transform ?? [1, 0, 0, 1];
      const stretch = Math.abs(a * d - b * c) * map.image.width * map.image.height;
      pixels += stretch * doubleArea(own, indices[at], indices[at + 1], indices[at + 2]);
      texels += texelsOf(corners, first + at / 3);
    }
  }
  const wanted = 2 ** Math.ceil(Math.log2(pixels / texels) / 2) || 1;
  return Math.max(Math.min(wanted, MAX_DETAIL, Math.floor(MAX_LIGHTMAP_SIZE / size)), 1);
}

/** Multiplies a tile's colour by its light, and adds its emission, in place. The tile starts at this pixel of the page. */
function shadeTile(
  color: Float32Array,
  emission: Float32Array,
  lightmap: Lightmap,
  [left, top]: number[],
  detail: number,
): void {
  const { width: size, data, directShare } = lightmap;
  const [uv, light]: [number[], Vec3] = [
    [0.5, 0.5],
    [0.5, 0.5, 0.5],
  ];
  for (let at = 0; at < color.length; at += 4) {
    const [x, y] = [left + ((at / 4) % size), top + Math.floor(at / 4 / size)];
    uv[0] = (x + 0.5) / (detail * size);
    uv[1] = (y + 0.5) / (detail * size);
    sampleBilinear(data, size, size, uv, 'clamp', 'clamp', light);
    const share = directShare?.[Math.floor(y / detail) * size + Math.floor(x / detail)] ?? 255;
    const unoccluded = mix(emission[at + 3], 1, share / 255);
    // Opacity is kept just above 0, so that the colour under a cut-out's edge survives premultiplying.
    const opacity = Math.max(Math.min(color[at + 3], 1), 1e-3);
    for (let c = 0; c < 3; c++)
      color[at + c] = ((color[at + c] * light[c] * unoccluded) / Math.PI + emission[at + c]) * opacity;
    color[at + 3] = opacity;
  }
}

/** An image for each page. It is made in tiles that are as large as a page, in the page's buffers. */
export async function foldIntoColors(
  bake: BakeSession,
  pages: readonly Lightmap[],
  exposure: number,
): Promise<Image[]> {
  const { world, atlas, size, runJob, runRows } = bake;
  const detail = detailFor(bake);
  const width = detail * size;
  const [color, emission] = [world.createBuffer(), world.createBuffer()];
  const images: Image[] = [];
  for (const [page, lightmap] of pages.entries()) {
    const data = new Uint8Array(4 * width * width);
    for (let tile = 0; tile < detail * detail; tile++) {
      const start = [size * (tile % detail), size * Math.floor(tile / detail)];
      const corners = atlas.corners.map((texel, at) => (texel + 0.5) * detail - 0.5 - start[at & 1]);
      const touches = (face: number, c: number): boolean => {
        const own = [0, 2, 4].map((i) => corners[6 * face + i + c]);
        return Math.max(...own) > -2 * detail && Math.min(...own) < size + 2 * detail;
      };
      const chosen = atlas.pages[page].filter((face) => touches(face, 0) && touches(face, 1));
      world.usePage(page, await runRows(seedTexels(atlas.faces, chosen, corners, size, 1.5 * detail)));
      await runJob(world.materialJob(color, emission, detail), 0);
      shadeTile(color.floats, emission.floats, lightmap, start, detail);
      const shown = toDisplay({ width: size, height: size, channels: 4, data: color.floats }, { exposure }).data;
      for (let row = 0; row < size; row++)
        data.set(shown.subarray(4 * row * size, 4 * (row + 1) * size), 4 * ((start[1] + row) * width + start[0]));
    }
    images.push({ width, height: width, data });
  }
  return images;
}
