// Makes the parts of the site that come from source: the references, the playground's files and the benchmark's engines.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { writeApi } from './api';
import { cliPage } from './cli';
import { glslPages } from './glsl';
import { materialsPage } from './materials';
import { playgroundFiles } from './playground-files';

function writeAll(folder: string, files: Record<string, string | Uint8Array>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(`${folder}/${name}`, contents);
}

await writeApi();
writeAll('api/glsl', glslPages());
writeAll('reference', { 'cli.md': cliPage(), 'materials.md': materialsPage() });
writeAll('public/playground', await playgroundFiles());
copyFileSync('../../packages/scene/dist/recipe.schema.json', 'public/recipe.schema.json');
rmSync('public/engines', { recursive: true, force: true });
// Three engines would triple the time that Vite takes, and only one page uses them.
buildSync({
  entryPoints: ['../../bench/browser/site.ts'],
  outdir: 'public/engines',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  external: ['node:*'],
  logLevel: 'error',
});
