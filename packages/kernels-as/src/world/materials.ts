import type { MaterialMap, ResolvedMaterial } from '@lambent/math';
import { activeMap, MAP_ROWS, PROPERTY_ROWS, unifyWorkflows } from '@lambent/math/internal';
import { CHANNELS, layoutOf } from '../layout';
import * as RECORDS from '../records';
import type { Arena, RecordValues } from '../runtime/arena';
import type { Textures } from './textures';

/** A material's properties as the kernels read them, in one form for both workflows. */
export function materialInputs(resolved: ResolvedMaterial): RecordValues<'MaterialInputs'> {
  const material = unifyWorkflows(resolved);
  const properties = PROPERTY_ROWS.map(([name, row]) => [
    name,
    row.type === 'choice' ? row.choices.indexOf(material[name] as string) : material[name],
  ]);
  return {
    ...Object.fromEntries(properties),
    emissive: material.model === 'unlit' ? undefined : material.emissive,
    smoothness: 1,
    occlusion: 1,
  };
}

const INPUT_OFFSETS = new Map(layoutOf(RECORDS.MaterialInputs).fields.map(({ name, offset }) => [name, offset]));

/** The channels of a map that multiply an input. A normal map has none, as it is read with its tangent frame. */
function channelsOf(map: number, { channels }: MaterialMap): RecordValues<'MapChannel'>[] {
  return Object.entries(channels)
    .filter(([input]) => INPUT_OFFSETS.has(input))
    .map(([input, channel], i) => ({
      map: i === 0 ? map : 0,
      channel: CHANNELS.indexOf(channel),
      inputOffset: INPUT_OFFSETS.get(input),
    }));
}

export function placeMaterial(arena: Arena, textures: Textures, material: ResolvedMaterial): number {
  if (material.alphaMode !== 'opaque') textures.request(material.baseColorMap, 'sharpest');
  const values: RecordValues<'Material'> = materialInputs(material);
  const channels: RecordValues<'MapChannel'>[] = [];
  for (const [name, row] of MAP_ROWS) {
    const map = textures.place(activeMap(material, name, row), row.colorSpace);
    if (!map) continue;
    values[name] = map;
    channels.push(...channelsOf(map, row));
  }
  return arena.record(RECORDS.Material, {
    ...values,
    channels: arena.records(RECORDS.MapChannel, channels),
    channelCount: channels.length,
  });
}
