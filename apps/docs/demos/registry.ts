import type { Demo } from './kit/demo';

const MODULES = [
  [() => import('./hero'), 'hero'],
  [() => import('./classic'), 'normalMatrix normalLength terms gouraud halfLambert'],
  [() => import('./highlights'), 'vectors phongBlinn leak'],
  [() => import('./materials'), 'energy workflows lobes grid furnace'],
  [() => import('./layers'), 'layers film leaf'],
  [() => import('./glass'), 'refraction stainedGlass'],
  [() => import('./attenuation'), 'falloff tableSize curveEditor'],
  [() => import('./spots'), 'cone cookies'],
  [() => import('./paths'), 'passes gbuffer manyLights'],
  [() => import('./shadows'), 'stages bias filters screenOcclusion'],
  [() => import('./sources'), 'areaLight sourceRadius'],
  [() => import('./fog'), 'lightLayers fog'],
  [() => import('./surroundings'), 'environment lightmap'],
  [() => import('./rooms'), 'bakedRoom'],
  [() => import('./parity'), 'parity'],
  [() => import('./benchmark'), 'benchmark'],
] as const;

/** A page loads only the code of its own demos. */
export async function loadDemo(name: string): Promise<Demo> {
  const found = MODULES.find(([, names]) => names.split(' ').includes(name));
  if (!found) throw new Error(`There is no demo "${name}".`);
  return ((await found[0]()) as unknown as Record<string, Demo>)[name];
}
