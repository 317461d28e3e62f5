// What follows the opaque surfaces on every path: the background, the unlit layer, and blended and glass surfaces.

import { dot, subtract } from '@lambent/math';
import { reachAlong } from '@lambent/scene/internal';
import { defineFlags } from '../glsl/declarations';
import { variant } from '../glsl/variant';
import type { GpuMaterial } from '../store/material';
import type { Renderable } from '../store/meshes';
import type { View } from '../view';
import type { RenderContext } from './context';

/** The back or the front of a mesh. */
interface Side {
  mesh: Renderable;
  culled: GLenum;
  depth: number;
}

/** Each side lies the mesh's least half size from its centre, so that what is inside a jar comes between the two. */
function sidesFromFarthest({ device: { gl }, translucent }: RenderContext): Side[] {
  const sides: Side[] = [];
  for (const mesh of translucent) {
    const radius = Math.min(mesh.box[3], mesh.box[4], mesh.box[5]);
    if (mesh.batch.material.resolved.doubleSided) sides.push({ mesh, culled: gl.FRONT, depth: mesh.depth + radius });
    sides.push({ mesh, culled: gl.BACK, depth: mesh.depth - radius });
  }
  return sides.sort((a, b) => b.depth - a.depth);
}

/** A rectangle that holds a mesh in the view: its centre and half size across, and then the same upwards. */
function rectangleOf({ box, depth }: Renderable, { frustum }: View): number[] {
  const depthReach = frustum.orthographic ? 0 : reachAlong(box, frustum.forward);
  const distance = frustum.orthographic ? 1 : Math.max(depth, 1e-30);
  return [frustum.right, frustum.up].flatMap((axis) => {
    const centre = dot(subtract(box, frustum.origin), axis) / distance;
    return [centre, (reachAlong(box, axis) + Math.abs(centre) * depthReach) / Math.max(distance - depthReach, 0)];
  });
}

const overlap = (a: number[], b: number[]): boolean =>
  !(Math.abs(a[0] - b[0]) > a[1] + b[1] || Math.abs(a[2] - b[2]) > a[3] + b[3]);

/**
 * Glass replaces what it covers, so its nearest face must win by depth. A plain pane looks the same whichever does,
 * and by leaving the depth alone it cannot hide something that was sorted wrongly.
 */
const writesDepth = ({ maps, resolved: { thickness, transmission, metallic } }: GpuMaterial): boolean =>
  maps.length + thickness + metallic > 0 || transmission < 1;

function drawBackground({ device, submitter, showsEnvironment }: RenderContext, blend: 'none' | 'under'): void {
  device.beginPass('background', blend, blend === 'none' ? 'test' : 'none');
  submitter.drawFullScreen('background', variant(defineFlags({ ENVIRONMENT: showsEnvironment })));
}

/**
 * `drawLit` draws one side of a mesh into the pass that has been begun. Unlit colour goes into a layer of its own,
 * against the same depth, so that exposure and tone mapping can leave it alone.
 */
export function drawTranslucent(context: RenderContext, drawLit: (mesh: Renderable, culled: GLenum) => void): void {
  const { device, submitter, targets, opaque, translucent, hasGlass, hasUnlit } = context;
  submitter.beforeDraw = undefined;
  if (context.showsEnvironment && !hasGlass) drawBackground(context, 'none');
  if (hasUnlit) {
    targets.bind('unlitScene');
    device.beginPass('unlit', 'none', 'test');
    device.gl.clearBufferfv(device.gl.COLOR, 0, [0, 0, 0, 0]);
    submitter.drawInstanced('unlit', opaque.filter(isUnlit));
  }

  const blurred = translucent.some(({ batch: { material } }) => material.isGlass && material.resolved.roughness > 0);
  // The backdrop is copied again only for glass that covers something drawn since the last copy.
  let drawnSinceCopy: number[][] | undefined;
  for (const { mesh, culled } of sidesFromFarthest(context)) {
    const { material } = mesh.batch;
    const { isGlass } = material;
    const rectangle = hasGlass ? rectangleOf(mesh, context.view) : [];
    if (isGlass && (drawnSinceCopy?.some((other) => overlap(rectangle, other)) ?? true)) {
      targets.copyBackdrop('scene', blurred);
      if (hasUnlit) targets.copyBackdrop('unlitScene', blurred);
      drawnSinceCopy = [];
    }
    drawnSinceCopy?.push(rectangle);
    const depth = isGlass && writesDepth(material) ? 'write' : 'test';
    if (hasUnlit) {
      targets.bind('unlitScene');
      device.beginPass('unlit', isGlass ? 'none' : isUnlit(mesh) ? 'over' : 'holdout', depth);
      submitter.drawSingle('unlit', mesh, culled);
    }
    if (hasUnlit || isGlass) targets.bind('scene');
    device.beginPass(isGlass ? 'glass' : 'blended', isGlass ? 'none' : 'over', depth);
    drawLit(mesh, culled);
  }
  // Glass finds the background for itself, so with glass in view it is drawn last.
  if (hasGlass && !context.settings.transparent) drawBackground(context, 'under');
}

export const isUnlit = ({ batch }: Renderable): boolean => batch.material.resolved.model === 'unlit';
