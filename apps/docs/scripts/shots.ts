// `pnpm --filter lambent-docs shots`: makes the pictures of the guide to product shots, by running its commands.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { commandsIn, wordsOf } from './guide-commands';

const CORPUS = '../../../shared/corpus';
const FOLDERS = ['gltf/SheenChair', 'materials/IridescenceLamp'];
const FILES = [
  `${CORPUS}/materials/GlassVaseFlowers.glb`,
  `${CORPUS}/materials/ClearCoatCarPaint.glb`,
  'samples/dusk.json',
];

const cwd = mkdtempSync(join(tmpdir(), 'lambent-shots-'));
try {
  for (const folder of FOLDERS) cpSync(join(CORPUS, folder), cwd, { recursive: true });
  for (const file of FILES) cpSync(file, join(cwd, basename(file)));
  rmSync('guides/shots', { recursive: true, force: true });
  for (const command of commandsIn(readFileSync('guides/shots.md', 'utf8'))) {
    const words = wordsOf(command).map((word, i, all) => (all[i - 1] === '-o' ? resolve('guides/shots', word) : word));
    execFileSync(process.execPath, [resolve('../../packages/cli/dist/lambent.js'), ...words], {
      cwd,
      stdio: 'inherit',
    });
  }
} finally {
  rmSync(cwd, { recursive: true });
}
