import type { GLTF } from '@gltf-transform/core';
import type { Camera } from '@lambent/math';
import { poseOf } from '../../nodes/placement';
import type { FileNode } from './nodes';

/** All of a camera but its name and its pose. */
export function readProjection({ type, perspective, orthographic }: GLTF.ICamera): Partial<Camera> {
  if (type === 'perspective') {
    const { znear: near, zfar: far, yfov: fovY, aspectRatio } = perspective as GLTF.ICameraPerspective;
    return { type, near, far, fovY, aspectRatio };
  }
  const { znear: near, zfar: far, xmag, ymag } = orthographic as GLTF.ICameraOrthographic;
  return { type, near, far, halfHeight: Math.abs(ymag), aspectRatio: Math.abs(xmag / ymag) };
}

export function readCamera({ cameras }: GLTF.IGLTF, { definition, node }: FileNode): Camera | undefined {
  const camera = cameras?.[definition.camera ?? -1];
  return (
    camera &&
    ({ ...readProjection(camera), name: node.name ?? (camera.name || undefined), ...poseOf(node.matrix) } as Camera)
  );
}
