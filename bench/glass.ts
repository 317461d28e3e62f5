import { timeEngine } from './chromium';
import { corpusFile, cost, type Figure } from './harness';

const MODELS = ['GlassVaseFlowers', 'ClearcoatWicker', 'GlassBrokenWindow', 'ClearCoatCarPaint'];

export async function* measure(): AsyncIterable<Figure> {
  const shelf = {
    models: MODELS.map((name) => corpusFile(`materials/${name}.glb`)),
    panorama: corpusFile('env/empty_warehouse_01_1k.hdr'),
  };
  const [ours, theirs] = [await timeEngine('Lambent', shelf), await timeEngine('three.js', shelf)];
  yield cost('Frame of two glass and two clearcoat models', 'ms', ours.medianMs, 'three.js', theirs.medianMs);
}
