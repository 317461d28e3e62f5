// Makes the parts of the site that come from source: the generated references, and the engines for the benchmark page.

import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { apiPage } from './api';
import { cliPage } from './cli';
import { materialsPage } from './materials';

writeFileSync('reference/api.md', apiPage());
writeFileSync('reference/cli.md', cliPage());
writeFileSync('reference/materials.md', materialsPage());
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
