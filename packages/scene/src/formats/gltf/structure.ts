// Checks on a file's JSON for the faults that glTF-Transform would pass over, hang on or misreport.

import { Accessor, GLB_BUFFER, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { meshoptRangeOf } from './buffers';
import { instanceAccessors } from './instances';
import { checkLimits } from './limits';
import { damaged } from './schema-types';

function checkBufferViews({ json: { bufferViews = [], buffers = [] }, resources }: JSONDocument): void {
  for (const view of bufferViews) {
    const compressed = meshoptRangeOf(view);
    if (compressed && compressed.count * compressed.byteStride < view.byteLength) {
      throw damaged('a compressed buffer view unpacks to less than its length');
    }
    const { buffer, byteOffset = 0, byteLength } = compressed ?? view;
    const available = resources[buffers[buffer].uri ?? GLB_BUFFER]?.byteLength ?? 0;
    if (byteOffset + byteLength > available) {
      throw damaged(`buffer ${buffer} has ${available} bytes, but ${byteOffset + byteLength} are needed`);
    }
  }
}

function checkAccessors({ accessors = [], bufferViews = [] }: GLTF.IGLTF): void {
  for (const [index, accessor] of accessors.entries()) {
    const checkFit = ({ bufferView, byteOffset = 0, count, type, componentType }: GLTF.IAccessor): void => {
      if (bufferView === undefined) return;
      const elementBytes = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
      const { byteLength, byteStride = elementBytes } = bufferViews[bufferView];
      if (byteOffset + (count - 1) * byteStride + elementBytes > byteLength) {
        throw damaged(`accessor ${index} runs past the end of its buffer view`);
      }
    };
    checkFit(accessor);
    const { sparse } = accessor;
    if (!sparse) continue;
    if (sparse.count > accessor.count) throw damaged(`accessor ${index} replaces more elements than it has`);
    // glTF-Transform would give these the accessor's own offset, where the specification says 0.
    sparse.indices.byteOffset ??= 0;
    sparse.values.byteOffset ??= 0;
    checkFit({ ...sparse.indices, count: sparse.count, type: 'SCALAR' });
    checkFit({ ...accessor, ...sparse.values, count: sparse.count });
  }
}

function checkPrimitives({ meshes = [], accessors = [] }: GLTF.IGLTF): void {
  for (const { attributes, targets = [], extensions } of meshes.flatMap((mesh) => mesh.primitives)) {
    const vertices = accessors[attributes.POSITION]?.count ?? 0;
    const short = [attributes, ...targets]
      .flatMap(Object.entries)
      .find(([, index]) => accessors[index].count < vertices);
    if (short) throw damaged(`a mesh has ${vertices} vertices, but fewer of ${short[0]}`);
    const packed = extensions?.KHR_draco_mesh_compression as { attributes: object } | undefined;
    const stray = Object.keys(packed?.attributes ?? {}).find((name) => !Object.hasOwn(attributes, name));
    if (stray !== undefined) throw damaged(`a compressed mesh has no accessor for its ${stray}`);
  }
}

function checkInstances({ nodes = [], accessors = [] }: GLTF.IGLTF): void {
  for (const [index, node] of nodes.entries()) {
    const counts = instanceAccessors(node).map((accessor) => accessors[accessor].count);
    if (counts.some((count) => count < counts[0])) throw damaged(`node ${index} has fewer values than instances`);
  }
}

/** Makes sure that the nodes form trees, and returns the depth of the deepest. */
function measureDepth({ nodes = [] }: GLTF.IGLTF): number {
  const children = new Set<number>();
  for (const child of nodes.flatMap((node) => node.children ?? [])) {
    if (children.has(child)) throw damaged(`node ${child} has more than one parent`);
    children.add(child);
  }
  let [depth, reached] = [0, 0];
  for (let level = [...nodes.keys()].filter((index) => !children.has(index)); level.length > 0; depth++) {
    reached += level.length;
    level = level.flatMap((index) => nodes[index].children ?? []);
  }
  if (reached < nodes.length) throw damaged('its nodes form a cycle, in which a node is its own ancestor');
  return depth;
}

/** Throws for the first fault. The JSON must have passed `checkSchema`. */
export function checkStructure(document: JSONDocument): void {
  checkBufferViews(document);
  checkAccessors(document.json);
  checkPrimitives(document.json);
  checkInstances(document.json);
  checkLimits(document.json, measureDepth(document.json));
}
