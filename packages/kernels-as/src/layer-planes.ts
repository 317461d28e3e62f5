// The layers of a batch of points, as the kernels read them.

import {
  type LayerLight,
  type LayerName,
  type LayerProperty,
  type LayerValues,
  type MaterialProperty,
  resolveMaterial,
} from '@lambent/math';
import { layerBit, PROPERTY_ROWS } from '@lambent/math/internal';
import type { BatchScalars, BatchVectors, PlaneStream } from './planes';
import * as RECORDS from './records';
import type { RecordValues } from './runtime/arena';
import { INPUT_OFFSETS, placeSheenTable } from './world/materials';

type LayerArrays = {
  [Name in LayerProperty]?: LayerValues[Name] extends number | undefined ? BatchScalars : BatchVectors;
};
type LightArrays = { [Name in keyof LayerLight]: BatchVectors };

/** A material's layers under their own names, and the ambient light that they meet. Only the `gltf` model reads them. */
export interface BatchLayers extends LayerArrays, LightArrays {
  /** The direction that `anisotropyRotation` is measured from. */
  tangent?: BatchVectors;
  /** The default is the normal. */
  clearcoatNormal?: BatchVectors;
}

const ROWS = PROPERTY_ROWS.filter(([, { layer }]) => layer) as [LayerProperty, MaterialProperty][];

// These are reused, so that a call makes no garbage.
const inputs = { ...resolveMaterial({}), model: 0, alphaMode: 0 } as RecordValues<'MaterialInputs'>;
const layerPlanes: RecordValues<'LayerPlane'>[] = ROWS.map(() => ({ values: 0, inputOffset: 0, isColor: false }));

const vectorsOr = (stream: PlaneStream, name: string, values: BatchVectors | undefined, fallback = 0): number =>
  values ? stream.vectors(name, values) : fallback;

/** Fills in the fields of `planes` that are for layers. Its other fields must be set. */
export function placeLayers(stream: PlaneStream, layers: BatchLayers, planes: RecordValues<'Surfaces'>): void {
  const { arena } = stream;
  let count = 0;
  let bits = 0;
  for (let i = 0; i < ROWS.length; i++) {
    const name = ROWS[i][0];
    const row = ROWS[i][1];
    const values = layers[name];
    if (values == null || values === row.default) continue;
    const plane = layerPlanes[count++];
    plane.isColor = row.type === 'color';
    plane.values = plane.isColor
      ? stream.vectors(name, values as BatchVectors)
      : stream.scalars(name, values as BatchScalars);
    plane.inputOffset = INPUT_OFFSETS.get(name);
    bits |= layerBit(row.layer as LayerName);
  }
  if (count === 0) return;
  inputs.layers = bits;
  inputs.sheenTable = layers.sheenColor ? placeSheenTable(arena) : 0;
  planes.layered = arena.record(RECORDS.MaterialInputs, inputs);
  planes.layerPlanes = arena.records(RECORDS.LayerPlane, layerPlanes);
  planes.layerPlaneCount = count;

  const diffuse = planes.indirectDiffuse as number;
  const specular = planes.indirectSpecular as number;
  planes.tangent = vectorsOr(stream, 'tangent', layers.tangent);
  planes.clearcoatNormal = vectorsOr(stream, 'clearcoatNormal', layers.clearcoatNormal, planes.normal as number);
  planes.indirectClearcoat = vectorsOr(stream, 'indirectClearcoat', layers.indirectClearcoat, specular);
  planes.indirectSheen = vectorsOr(stream, 'indirectSheen', layers.indirectSheen, diffuse);
  planes.indirectTransmission = vectorsOr(stream, 'indirectTransmission', layers.indirectTransmission, specular);
  planes.indirectDiffuseTransmission = vectorsOr(
    stream,
    'indirectDiffuseTransmission',
    layers.indirectDiffuseTransmission,
    diffuse,
  );
  if (
    !diffuse &&
    (planes.indirectClearcoat ||
      planes.indirectSheen ||
      planes.indirectTransmission ||
      planes.indirectDiffuseTransmission)
  ) {
    throw new RangeError("A layer's indirect light needs indirectDiffuse too.");
  }
}
