import { rmSync } from 'node:fs';
import { bestOf, check, corpusFile, cost, type Figure, inRepository, runPeer, scratchFile, timeNode } from './harness';

const [WIDTH, HEIGHT] = [8192, 4096];
const KINDS = [
  ['float', 'zip'],
  ['half', 'zip'],
  ['half', 'piz'],
  ['half', 'dwaa'],
];

const oiiotool = (...args: string[]): string => runPeer('oiiotool', args, 'openimageio-tools');

/** Each reads the whole file into floats, in a process of its own. */
export async function* measure(): AsyncIterable<Figure> {
  const [source, file] = [corpusFile('env/noon_grass_1k.hdr'), scratchFile('large.exr')];
  for (const [type, compression] of KINDS) {
    oiiotool(source, '--resample', `${WIDTH}x${HEIGHT}`, '-d', type, '--compression', compression, '-o', file);
    const theirs = await bestOf(3, () => oiiotool('-i:now=1:type=float', file));
    const runs = [1, 2, 3].map(() => timeNode([inRepository('bench/read-exr.mjs'), file]));
    const statistics = oiiotool('-i:type=float', file, '--cut', `1x1+${WIDTH / 2}+${HEIGHT / 2}`, '--printstats');
    const green = Number(statistics.match(/Avg: \S+ (\S+)/)?.[1]);
    check(
      Math.abs(Number(runs[0].printed) / green - 1) < 2e-3,
      `${compression} gives ${runs[0].printed}, not ${green}`,
    );
    const seconds = Math.min(...runs.map((run) => run.seconds));
    yield cost(
      `Reading an ${WIDTH}x${HEIGHT} EXR, ${type} ${compression}, whole process`,
      's',
      seconds,
      'oiiotool',
      theirs,
    );
  }
  rmSync(file);
}
