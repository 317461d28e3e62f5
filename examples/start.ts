// `pnpm start`: bakes the lookup tables and traces a still life into out/.

import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { render, toDisplay } from '@lambent/bake';
import { bakeAttenuation, bakeSpotCookie, loadKernels } from '@lambent/kernels-as';
import { FALLOFF_CURVES } from '@lambent/math';
import { encodePng } from '@lambent/scene/png';
import { encodeAttenuation, encodeCookie } from '@lambent/scene/table';
import { showcase } from './showcase';

function save(name: string, bytes: Uint8Array): void {
  mkdirSync('out', { recursive: true });
  writeFileSync(resolve('out', name), bytes);
  console.log(`Wrote ${resolve('out', name)}`);
}

const kernels = await loadKernels();
for (const curve of FALLOFF_CURVES) {
  save(`attenuation-${curve}.png`, encodeAttenuation(bakeAttenuation(kernels, { curve }), 'png'));
}
save('spot-cookie.png', encodeCookie(bakeSpotCookie(kernels), 'png'));
save('sample.png', encodePng(toDisplay(await render(showcase(), { width: 1024, samples: 24 }))));
