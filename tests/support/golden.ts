import { readFileSync } from 'node:fs';

/** Cases computed by Unity's own shader source. Each file names its source and tolerances. */
export function golden(name) {
  const { cases } = JSON.parse(readFileSync(new URL(`../golden/${name}.json`, import.meta.url), 'utf8'));
  if (cases.length !== 100) throw new Error(`${name} should have 100 cases.`);
  return cases;
}
