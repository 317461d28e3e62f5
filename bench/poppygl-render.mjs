// node poppygl-render.mjs <options as JSON> <model.gltf> <out.png> [<model.gltf> <out.png>…]

import { readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { renderGLTFToPNGFromURL } from 'poppygl';

const [options, ...files] = process.argv.slice(2);
const fetchImpl = async (url) => new Response(await readFile(new URL(url)));
for (let i = 0; i < files.length; i += 2) {
  const picture = await renderGLTFToPNGFromURL(pathToFileURL(files[i]).href, { ...JSON.parse(options), fetchImpl });
  await writeFile(files[i + 1], picture);
}
