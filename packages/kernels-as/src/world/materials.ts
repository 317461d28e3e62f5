import type { MaterialMap, ResolvedMaterial } from '@lambent/math';
import { SHEEN_TABLE_SIZE } from '@lambent/math/constants';
import {
  activeMap,
  hasLayer,
  layersOf,
  MAP_ROWS,
  PROPERTY_ROWS,
  sheenTable,
  tangentMapOf,
  unifyWorkflows,
} from '@lambent/math/internal';
import { CHANNELS, layoutOf } from '../layout';
import * as RECORDS from '../records';
import type { Arena, RecordValues } from '../runtime/arena';
import type { Textures } from './textures';

const sheenGrid: RecordValues<'Grid'> = { width: SHEEN_TABLE_SIZE, height: SHEEN_TABLE_SIZE };

export function placeSheenTable(arena: Arena): number {
  sheenGrid.data = arena.copyFloats(sheenTable());
  return arena.record(RECORDS.Grid, sheenGrid);
}

/** A material's properties as the kernels read them, in one form for both workflows. */
export function materialInputs(arena: Arena, resolved: ResolvedMaterial): RecordValues<'MaterialInputs'> {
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
    iridescenceThickness: 1,
    layers: layersOf(resolved),
    sheenTable: hasLayer(resolved, 'sheen') && arena.once(sheenGrid, () => placeSheenTable(arena)),
  };
}

const FIRST_UV_SET: RecordValues<'Texture'> = { fromU: [1, 0, 1, 0], fromV: [0, 1, 0, 1] };

export const INPUT_OFFSETS: ReadonlyMap<string, number> = new Map(
  layoutOf(RECORDS.MaterialInputs).fields.map(({ name, offset }) => [name, offset]),
);

/** The channels of a map that multiply an input. A direction is not one, as it is read with its tangent frame. */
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
  const values: RecordValues<'Material'> = materialInputs(arena, material);
  // Every kind of ray shades a surface that light passes through, and a camera ray goes where its maps send it.
  const passesLight = hasLayer(material, 'transmission') || hasLayer(material, 'diffuseTransmission');
  const channels: RecordValues<'MapChannel'>[] = [];
  for (const [name, row] of MAP_ROWS) {
    const texture = activeMap(material, name, row);
    if (!texture) continue;
    const map = textures.place(texture, row.colorSpace);
    if (passesLight) textures.request(texture, 'all', row.colorSpace);
    if (texture === tangentMapOf(material)) values.tangentMap = map;
    values[name] = map;
    channels.push(...channelsOf(map, row));
  }
  if (hasLayer(material, 'anisotropy')) values.tangentMap ||= arena.record(RECORDS.Texture, FIRST_UV_SET);
  return arena.record(RECORDS.Material, {
    ...values,
    channels: arena.records(RECORDS.MapChannel, channels),
    channelCount: channels.length,
  });
}
