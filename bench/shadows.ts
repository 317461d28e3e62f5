import { timeEngine } from './chromium';
import { corpusFile, cost, type Figure } from './harness';

export async function* measure(): AsyncIterable<Figure> {
  const model = corpusFile('gltf/dream-apartment.glb');
  const [ours, deferred] = [await timeEngine('Lambent', model), await timeEngine('Lambent', model, 'deferred')];
  for (const peer of ['PlayCanvas', 'three.js'] as const) {
    const theirs = await timeEngine(peer, model);
    yield cost('Frame of dream-apartment.glb, a sun and 16 shadowed lamps', 'ms', ours.medianMs, peer, theirs.medianMs);
    yield cost('The same on the deferred path', 'ms', deferred.medianMs, peer, theirs.medianMs);
  }
  const crowd = { model: corpusFile('gltf/Fox.glb'), figures: 50 };
  const posed = await timeEngine('Lambent', crowd);
  for (const peer of ['PlayCanvas', 'Babylon.js', 'three.js'] as const) {
    const theirs = await timeEngine(peer, crowd);
    yield cost('Frame of 50 skinned, shadowed figures', 'ms', posed.medianMs, peer, theirs.medianMs);
  }
}
