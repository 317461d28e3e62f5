// Unity's deferred path: a G-buffer, and then each light over the pixels that its volume covers.

import { SHADING_MODELS } from '@lambent/math';
import type { Device } from '../gl/device';
import type { PassName } from '../glsl/sources';
import { variant } from '../glsl/variant';
import { NO_LIGHT, VOLUME_FIRST_VERTEX, VOLUME_SEGMENTS } from '../layout';
import { isShadowed } from '../lights/store';
import type { Renderable } from '../store/meshes';
import { clusteredPass, drawTranslucentClustered } from './clustered';
import type { RenderContext } from './context';
import { collectShadows, drawGBuffer } from './screen-space';

/** The triangles of a light volume. It has no vertex data, as its shader places each vertex by its index. */
function volumeIndices(): Uint16Array {
  const corner = (ring: number, segment: number): number =>
    VOLUME_FIRST_VERTEX + ring * VOLUME_SEGMENTS + (segment % VOLUME_SEGMENTS);
  const indices = [0, 1, 2];
  for (let ring = 0; ring <= VOLUME_SEGMENTS / 2; ring++) {
    for (let i = 0; i < VOLUME_SEGMENTS; i++) {
      indices.push(corner(ring, i), corner(ring, i + 1), corner(ring + 1, i));
      indices.push(corner(ring + 1, i), corner(ring, i + 1), corner(ring + 1, i + 1));
    }
  }
  return Uint16Array.from(indices);
}

/** The one mesh that bounds every light, drawn as an instance for each. */
export class LightVolumes {
  private readonly vertexArray: WebGLVertexArrayObject;
  private readonly indexCount: number;

  constructor(private readonly device: Device) {
    const { gl } = device;
    const indices = volumeIndices();
    this.indexCount = indices.length;
    this.vertexArray = device.create('VertexArray');
    gl.bindVertexArray(this.vertexArray);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, device.create('Buffer'));
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
  }

  draw(count: number): void {
    const { gl } = this.device;
    this.device.cull(gl.BACK);
    gl.bindVertexArray(this.vertexArray);
    gl.drawElementsInstanced(gl.TRIANGLES, this.indexCount, gl.UNSIGNED_SHORT, 0, count);
    this.device.countDraw((count * this.indexCount) / 3);
  }
}

/** The G-buffer has no room for a material's layers, a layer mask or a shadow mask, so those meshes are drawn forward. */
export const isDrawnForward = ({ batch }: Renderable): boolean =>
  batch.material.layers > 0 || batch.hasLayerMask || batch.hasShadowMask;

export function drawDeferred(context: RenderContext, volumes: LightVolumes): void {
  const { device, submitter, targets, visibleLights } = context;
  const opaque = context.opaque.filter((mesh) => !isDrawnForward(mesh));
  const { main, directionalEnd, areaStart, areaEnd, plainStart, inView } = visibleLights;
  drawGBuffer({ ...context, opaque });
  const maskedLight = main && isShadowed(main) ? main.index : NO_LIGHT;
  if (maskedLight !== NO_LIGHT) collectShadows(context);

  targets.copyDepth();
  device.beginPass('lights', 'add', 'test');
  const models = variant(
    '',
    SHADING_MODELS.filter((model) => opaque.some(({ batch }) => batch.material.resolved.model === model)),
  );
  const drawLights = (pass: PassName, first: number, end: number): void => {
    if (end === first) return;
    submitter.passLight = first;
    submitter.useProgram(pass, models);
    volumes.draw(end - first);
  };
  for (let i = 0; i < directionalEnd; i++)
    drawLights(i === maskedLight ? 'deferredMain' : 'deferredDirectional', i, i + 1);
  drawLights('deferredLocal', directionalEnd, areaStart);
  drawLights('deferredLocal', areaEnd, plainStart);
  drawLights('deferredPlain', plainStart, inView.length);
  device.beginPass('layered', 'none', 'write');
  submitter.drawInstanced(clusteredPass(context), context.opaque.filter(isDrawnForward));
  drawTranslucentClustered(context);
}
