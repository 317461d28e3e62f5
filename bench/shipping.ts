// What a bake costs to ship: the bytes of its file, and the memory of a level of many pages.

import { statSync } from 'node:fs';
import { CLI, check, corpusFile, type Figure, inRepository, scratchFile, timeNode } from './harness';

const output = scratchFile('shipped.glb');
const megabytesOf = (path: string): number => statSync(path).size / 1e6;

function bake(
  input: string,
  ...flags: string[]
): ReturnType<typeof timeNode> & Record<'pages' | 'texelsPerUnit', number> {
  const run = timeNode([CLI, 'bake', 'lightmap', input, '-o', output, '--json', '--quiet', ...flags]);
  return { ...JSON.parse(run.printed), ...run };
}

export async function* measure(): AsyncIterable<Figure> {
  const level = inRepository('tests/fixtures/modular-level.glb');
  const { texelsPerUnit } = bake(level, '--size', '512');
  yield { work: 'A level of 300 copies, baked at 512', value: megabytesOf(output), unit: 'MB' };

  // Larger pages waste less between charts, so this density fills about four.
  const paged = bake(level, '--size', '2048', '--texels-per-unit', String(10 * texelsPerUnit), '--samples', '4');
  check(paged.pages >= 4, `the level took only ${paged.pages} pages`);
  const work = `The level on ${paged.pages} pages of 2,048, with 4 samples`;
  yield { work, value: paged.seconds, unit: 's' };
  yield { work: `${work}, peak memory`, value: paged.megabytes, unit: 'MB' };

  const hotel = corpusFile('gltf/hotel-room.glb');
  bake(hotel, '--size', '512', '--env', corpusFile('env/noon_grass_1k.hdr'));
  yield { work: 'What a bake at 512 adds to the hotel', value: megabytesOf(output) - megabytesOf(hotel), unit: 'MB' };
}
