import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

/** Public test files, which lie beside the repository where there are any. */
export const shared = (...parts) => join(repository, '..', 'shared', ...parts);
export const hasShared = existsSync(shared('corpus'));

export function corpusModels(folder = 'gltf') {
  if (!hasShared) return [];
  const names = readdirSync(shared('corpus', folder), { recursive: true }).filter((name) => /\.gl(b|tf)$/.test(name));
  if (names.length === 0) throw new Error('The corpus has no models.');
  return names.sort();
}

/** A folder that is removed after the file's tests. Call the result to get a path within it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lambent-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...parts) => join(folder, ...parts);
}

/** A small input, made for this project, that stands for a kind of fault. */
export const fixture = (name) => join(repository, 'tests/fixtures', name);
