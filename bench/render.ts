import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { add, degrees, type PerspectiveCamera } from '@lambent/math';
import { frameScene } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import sharp from 'sharp';
import {
  bestOf,
  check,
  corpusFile,
  cost,
  type Figure,
  inRepository,
  runPeer,
  scratchFile,
  timeLambent,
} from './harness';

const BATCH = 20;
const output = scratchFile('picture.png');

async function checkPicture(width: number, height: number, file = output): Promise<void> {
  const [shape, { channels }] = await Promise.all([
    sharp(readFileSync(file)).metadata(),
    sharp(readFileSync(file)).stats(),
  ]);
  check(
    shape.width === width && shape.height === height && channels[0].stdev > 10,
    'the picture is blank or of the wrong size',
  );
}

async function renderThrice(
  model: string,
  width: number,
  height: number,
  samples: number,
): Promise<{ seconds: number; megabytes: number }> {
  const runs = [1, 2, 3].map(() =>
    timeLambent(
      'render',
      model,
      '-o',
      output,
      '--mode',
      'realtime',
      '--size',
      `${width}x${height}`,
      '--samples',
      `${samples}`,
    ),
  );
  await checkPicture(width, height);
  return {
    seconds: Math.min(...runs.map((run) => run.seconds)),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
  };
}

/** poppygl draws textures that have no alpha channel as black, so both get a copy whose textures have one. */
async function copyChair(): Promise<string> {
  for (const name of readdirSync(corpusFile('gltf/SheenChair'))) {
    const source = corpusFile(`gltf/SheenChair/${name}`);
    if (name.endsWith('.png')) await sharp(source).ensureAlpha().toFile(scratchFile(name));
    else copyFileSync(source, scratchFile(name));
  }
  return scratchFile('SheenChair.gltf');
}

export async function* measure(): AsyncIterable<Figure> {
  const apartment = await renderThrice(corpusFile('gltf/dream-apartment.glb'), 1920, 1080, 1);
  const work = 'lambent render dream-apartment.glb, 1920x1080, 1 sample';
  yield { work: `${work}, whole process`, value: apartment.seconds, unit: 's' };
  yield { work: `${work}, peak memory`, value: apartment.megabytes, unit: 'MB' };

  const chair = await copyChair();
  const { seconds } = await renderThrice(chair, 600, 600, 4);
  const camera = frameScene(await loadGltf(chair, { onWarning: () => {} }), { aspectRatio: 1 }) as PerspectiveCamera;
  const view = {
    camPos: camera.position,
    lookAt: add(camera.position, camera.direction),
    fov: degrees(camera.fovY),
    up: 'y+',
  };
  const poppygl = async (size: number, realistic: boolean, files: string[]): Promise<number> => {
    const options = JSON.stringify({ ...view, width: size, height: size, supersampling: 2, realistic });
    const script = inRepository('bench/poppygl-render.mjs');
    const best = await bestOf(2, () => runPeer(process.execPath, [script, options, ...files], 'nodejs'));
    await checkPicture(size, size, files[files.length - 1]);
    return best;
  };
  // Its realistic mode has shadows and reflections, as ours does. Its default has neither.
  for (const realistic of [true, false]) {
    yield cost(
      'lambent render SheenChair.gltf, 600x600, 4 samples, whole process',
      's',
      seconds,
      `poppygl, ${realistic ? 'realistic' : 'diffuse only'}`,
      await poppygl(600, realistic, [chair, output]),
    );
  }

  const copies = Array.from({ length: BATCH }, (_, i) => scratchFile(`chair-${i}.gltf`));
  for (const copy of copies) copyFileSync(chair, copy);
  const pictures = copies.map((copy) => copy.replace(/gltf$/, 'png'));
  for (const size of [256, 600]) {
    const flags = ['-o', scratchFile('{name}.png'), '--mode', 'realtime', '--size', `${size}`, '--samples', '4'];
    const ours = await bestOf(2, () => timeLambent('render', ...copies, ...flags));
    for (const picture of pictures) await checkPicture(size, size, picture);
    const files = copies.flatMap((copy, i) => [copy, pictures[i]]);
    const work = `A batch of ${BATCH} real-time thumbnails, ${size}x${size}, whole process`;
    yield cost(work, 's', ours, 'poppygl, diffuse only', await poppygl(size, false, files));
  }
}
