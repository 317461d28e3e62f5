import { kDielectricSpec, type ResolvedMaterial } from '@lambent/math';
import { activeMap, MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import { CHANNELS, layoutOf } from '../layout';
import type { Arena, RecordValues } from '../runtime/arena';
import type { Textures } from './textures';

/** A material's properties as the kernels read them, in one form for both workflows. */
export function materialInputs(material: ResolvedMaterial): RecordValues<'MaterialInputs'> {
  const properties = PROPERTY_ROWS.map(([name, row]) => [
    name,
    row.type === 'choice' ? row.choices.indexOf(material[name] as string) : material[name],
  ]);
  return {
    ...Object.fromEntries(properties),
    specular: material.specular ?? kDielectricSpec,
    metallic: material.specular ? 0 : material.metallic,
    emissive: material.model === 'unlit' ? undefined : material.emissive,
    smoothness: 1,
    occlusion: 1,
  };
}

export function placeMaterial(arena: Arena, textures: Textures, material: ResolvedMaterial): number {
  if (material.alphaMode !== 'opaque') textures.request(material.baseColorMap, 'sharpest');
  const values: RecordValues<'Material'> = materialInputs(material);
  const channels: RecordValues<'MapChannel'>[] = [];
  for (const [name, row] of MAP_ROWS) {
    const map = textures.place(activeMap(material, name, row), row.colorSpace);
    if (!map) continue;
    values[name] = map;
    // A normal is no input to be multiplied: it is read with its tangent frame.
    const inputs = layoutOf('MaterialInputs').fields.filter(([input]) => input in row.channels);
    for (const [i, [input, , inputOffset]] of inputs.entries()) {
      const channel = CHANNELS.indexOf(row.channels[input as keyof typeof row.channels] as (typeof CHANNELS)[number]);
      channels.push({ map: i === 0 ? map : 0, channel, inputOffset });
    }
  }
  return arena.record('Material', {
    ...values,
    channels: arena.records('MapChannel', channels),
    channelCount: channels.length,
  });
}
