// node read-exr.mjs <file.exr>: decodes it, and prints the green of its middle pixel.

import { readFile } from 'node:fs/promises';
import { decodeExr } from '@lambent/scene/exr';

const { width, height, data } = decodeExr(await readFile(process.argv[2]));
console.log(data[4 * ((height / 2) * width + width / 2) + 1]);
