// KHR_materials_variants: named sets of materials that stand in for a model's own.

import type { GLTF } from '@gltf-transform/core';
import { choiceOf, InputError } from '../../io/errors';
import type { GltfFile } from './document';
import { VARIANTS } from './extensions';
import { valueAt } from './json';

interface Mapping {
  material: number;
  variants: number[];
}

export function mappingsOf({ extensions }: GLTF.IMeshPrimitive): Mapping[] {
  return (valueAt(extensions, [VARIANTS, 'mappings']) as Mapping[] | undefined) ?? [];
}

/** A variant that has no name goes by its number. */
export function variantNames({ extensions }: GLTF.IGLTF): string[] {
  const variants = valueAt(extensions, [VARIANTS, 'variants']) as { name?: string }[] | undefined;
  return variants?.map(({ name }, index) => name || String(index)) ?? [];
}

/** Gives each primitive of the file's document its material in a variant. One that has none there keeps its own. */
export function applyVariant({ json, document }: GltfFile, name: string): void {
  const names = variantNames(json);
  const chosen = names.indexOf(name);
  if (chosen < 0) throw new InputError(`it has no variant ${JSON.stringify(name)}. ${choiceOf(names)}`);
  const materials = document.getRoot().listMaterials();
  for (const [index, mesh] of document.getRoot().listMeshes().entries()) {
    for (const [i, primitive] of mesh.listPrimitives().entries()) {
      const definition = (json.meshes as GLTF.IMesh[])[index].primitives[i];
      const mapping = mappingsOf(definition).find(({ variants }) => variants.includes(chosen));
      if (mapping) primitive.setMaterial(materials[mapping.material]);
    }
  }
}
