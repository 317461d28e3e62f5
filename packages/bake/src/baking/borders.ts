// Where a smooth surface goes on to another page, the later page is bent towards the finished light of the earlier one.

import type { TexelBuffer } from '@lambent/kernels-as/internal';
import { luminance, mix, type Vec3 } from '@lambent/math';
import { apart } from '../atlas/outline';
import { nextCorner } from '../atlas/soup';
import type { BakeSession } from './session';

/** The change fades out over this many texels. Blurring leaves a border about a sixth of its weight. */
const REACH = 12;
const BORDER_WEIGHT = 1 / 6;

/** Sides further apart than this are a real edge in the light. */
const MAX_RATIO = 2;

/** The edges of a page's faces whose twins are on another page. */
function borderEdges({ atlas: { faces, pages } }: BakeSession, page: number): number[] {
  const onPage = new Uint8Array(faces.count);
  for (const face of pages[page]) onPage[face] = 1;
  const leaves = (edge: number): boolean => faces.twins[edge] >= 0 && !onPage[Math.floor(faces.twins[edge] / 3)];
  return [...pages[page]].flatMap((face) => [3 * face, 3 * face + 1, 3 * face + 2].filter(leaves));
}

/** The texels at `count` even steps along an edge. */
function texelsAlong({ atlas: { corners }, size }: BakeSession, edge: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => {
    const [x, y] = [0, 1].map((c) =>
      Math.round(mix(corners[2 * edge + c], corners[2 * nextCorner(edge) + c], (i + 0.5) / count)),
    );
    return y * size + x;
  });
}

async function matchEarlier(bake: BakeSession, edges: number[], buffer: TexelBuffer): Promise<void> {
  const { world, runSteps, borders } = bake;
  const [changes, even] = [world.createBuffer(), world.createBuffer()];
  changes.floats.fill(0);
  even.floats.fill(1);
  const matched = new Map<number, Float32Array>();
  for (const edge of edges) {
    const theirs = borders.get(edge) as Float32Array;
    const [own, changed] = [buffer.floats, changes.floats];
    // The twin of an edge runs the other way.
    for (const [i, texel] of texelsAlong(bake, edge, theirs.length / 3)
      .reverse()
      .entries()) {
      const ratios = [0, 1, 2].map((c) =>
        own[4 * texel + c] > 0 ? theirs[3 * i + c] / own[4 * texel + c] : 1,
      ) as Vec3;
      if (Math.max(...ratios) >= MAX_RATIO || luminance(ratios) <= 1 / MAX_RATIO) continue;
      changed.set([...ratios.map((ratio) => ratio - 1), 1], 4 * texel);
      matched.set(texel, theirs.subarray(3 * i, 3 * i + 3));
    }
    borders.delete(edge);
  }
  for (const axis of ['x', 'y'] as const) await runSteps(world.blur(changes, axis, REACH, even));
  const [own, changed] = [buffer.floats, changes.floats];
  for (let at = 0; at < own.length; at += 4)
    for (let c = 0; c < 3; c++) own[at + c] *= 1 + changed[at + c] / Math.max(changed[at + 3], BORDER_WEIGHT);
  for (const [texel, light] of matched) own.set(light, 4 * texel);
  changes.release();
  even.release();
}

/** Matches a page's borders to those of the pages before it, and notes those that later pages are to match. */
export async function joinPages(bake: BakeSession, page: number, buffer: TexelBuffer): Promise<void> {
  const { borders, atlas } = bake;
  const edges = atlas.pages.length > 1 ? borderEdges(bake, page) : [];
  const [earlier, later] = [true, false].map((known) => edges.filter((edge) => borders.has(edge) === known));
  if (earlier.length > 0) await matchEarlier(bake, earlier, buffer);
  const { floats } = buffer;
  for (const edge of later) {
    const texels = texelsAlong(bake, edge, Math.ceil(apart(atlas.corners, edge, nextCorner(edge))) || 1);
    borders.set(
      atlas.faces.twins[edge],
      Float32Array.from(texels.flatMap((texel) => [...floats.subarray(4 * texel, 4 * texel + 3)])),
    );
  }
}
