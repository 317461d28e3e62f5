import { readFileSync } from 'node:fs';

/** In this order, a type has its page where it is defined, and not where it is exported again. */
const PACKAGES = ['math', 'kernels-as', 'scene', 'renderer-webgl', 'bake', 'adapters', 'farm'];

export interface EntryPoint {
  /** What follows `@lambent/` in an import. */
  name: string;
  types: string;
  summary: string;
}

/** The packages' public entry points. A subpath's summary is its row in the package's README. */
export function entryPoints(): EntryPoint[] {
  return PACKAGES.flatMap((name) => {
    const folder = `../../packages/${name}`;
    const { exports, description } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const rows = readFileSync(`${folder}/README.md`, 'utf8')
      .split('\n')
      .map((line) => line.split('|').map((cell) => cell.trim()));
    return Object.entries<{ types: string }>(exports)
      .filter(([subpath]) => !subpath.startsWith('./internal'))
      .map(([subpath, { types }]) => {
        const path = subpath.slice(1);
        const summary = path ? rows.find(([, first]) => first === `\`${path}\``)?.[2] : description;
        if (!summary) throw new Error(`The README of ${name} has no row for ${path}.`);
        return { name: name + path, types: `${folder}/${types}`, summary: summary.replace(/\.?$/, '.') };
      });
  });
}
