import { MAX_REFLECTION_PROBES, type Probes, type ReadonlyVec, subtract } from '@lambent/math';
import { checkProbes, volumeBias } from '@lambent/math/internal';
import { probeMaps, volumeTexels, writeProbeBoxes } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { UniformBuffer } from '../gl/uniform-buffer';
import { PROBE_BLOCK } from '../layout';
import { ChangeDetector } from './change-detector';

/** A scene's probes. Each reflection probe is a layer of one texture. */
export class GpuProbes {
  private readonly detector = new ChangeDetector();
  private readonly boxes = new Float32Array(12 * MAX_REFLECTION_PROBES);
  private readonly uniforms: UniformBuffer<typeof PROBE_BLOCK>;
  private textures: Texture[] = [];

  constructor(private readonly device: Device) {
    this.uniforms = new UniformBuffer(device, PROBE_BLOCK);
  }

  /** Uploads the probes if they have changed. Positions are measured from `eye`. */
  update(probes: Probes | undefined, eye: ReadonlyVec): void {
    const { detector, uniforms, boxes } = this;
    detector.begin().compare(probes?.volume?.data).compare(probes?.volume?.axes).compare(probes?.reflections?.length);
    for (const probe of probes?.reflections ?? []) detector.compare(probe?.levels);
    if (detector.dirty) {
      for (const { handle } of this.textures.splice(0)) this.device.delete(handle);
      if (probes) this.textures = [this.uploadVolume(checkProbes(probes)), this.uploadRadiance(probes)];
    }
    detector.dirty = false;
    if (!probes) return;
    const { position, rotation = 0 } = probes.volume;
    uniforms.set('volumePosition', subtract(position, eye));
    uniforms.set('volumeRotation', [Math.cos(rotation), Math.sin(rotation)]);
    writeProbeBoxes(probes.reflections, eye, boxes);
    uniforms.set('boxes', boxes);
    uniforms.upload();
  }

  invalidate(source: object): void {
    this.detector.dirty ||= 'volume' in source;
  }

  private uploadVolume({ volume }: Probes): Texture {
    const { device, uniforms } = this;
    const { gl } = device;
    const { width, height, data } = volumeTexels(volume);
    const texture = device.createTexture('The irradiance volume', { format: gl.RGBA32F, width, height });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.FLOAT, data);
    device.textureUnits.set('volumeData', texture);
    uniforms.set(
      'volumeCounts',
      volume.axes.map(({ length }) => length),
    );
    uniforms.set('volumeBias', volumeBias(volume));
    return texture;
  }

  private uploadRadiance({ reflections }: Probes): Texture {
    const { device, uniforms } = this;
    const { gl } = device;
    const { width, maps, scale, innerShare } = probeMaps(reflections);
    const shape = { width, height: width, layers: maps.length, levels: maps[0].length };
    const texture = device.createTexture('A reflection probe', { ...shape, format: gl.RGB9_E5, filter: gl.LINEAR });
    for (const [layer, levels] of maps.entries()) {
      for (const [level, data] of levels.entries()) {
        const side = width >> level;
        gl.texSubImage3D(texture.target, level, 0, 0, layer, side, side, 1, gl.RGB, gl.UNSIGNED_INT_5_9_9_9_REV, data);
      }
    }
    device.textureUnits.set('probeRadiances', texture);
    uniforms.set('radianceScale', scale);
    uniforms.set('innerShare', innerShare);
    uniforms.set('lastLevel', shape.levels - 1);
    uniforms.set('lastProbe', shape.layers - 1);
    return texture;
  }
}
