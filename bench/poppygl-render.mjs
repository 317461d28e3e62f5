// node poppygl-render.mjs <model.gltf> <out.png> <options as JSON>

import { readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { renderGLTFToPNGFromURL } from 'poppygl';

const [model, output, options] = process.argv.slice(2);
const fetchImpl = async (url) => new Response(await readFile(new URL(url)));
await writeFile(output, await renderGLTFToPNGFromURL(pathToFileURL(model).href, { ...JSON.parse(options), fetchImpl }));
