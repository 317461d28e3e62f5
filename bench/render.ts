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

const output = scratchFile('picture.png');

async function checkPicture(width: number, height: number): Promise<void> {
  const [shape, { channels }] = await Promise.all([
    sharp(readFileSync(output)).metadata(),
    sharp(readFileSync(output)).stats(),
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
  // Its realistic mode has shadows and reflections, as ours does. Its default has neither.
  for (const realistic of [true, false]) {
    const options = JSON.stringify({ ...view, width: 600, height: 600, supersampling: 2, realistic });
    const theirs = await bestOf(2, () =>
      runPeer(process.execPath, [inRepository('bench/poppygl-render.mjs'), chair, output, options], 'nodejs'),
    );
    await checkPicture(600, 600);
    yield cost(
      'lambent render SheenChair.gltf, 600x600, 4 samples, whole process',
      's',
      seconds,
      `poppygl, ${realistic ? 'realistic' : 'diffuse only'}`,
      theirs,
    );
  }
}
