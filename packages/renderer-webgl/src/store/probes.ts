import { MAX_REFLECTION_PROBES, type Probes, type ReadonlyVec, sampleCube, subtract, type Vec3 } from '@lambent/math';
import { checkProbes, MAX_VOLUME_PLANES, volumeBias } from '@lambent/math/internal';
import { halfScale, toHalfRgba } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { UniformBuffer } from '../gl/uniform-buffer';
import { PROBE_BLOCK, VOLUME_ROW } from '../layout';
import { ChangeDetector } from './change-detector';

/** The direction of a point of an octahedral map, whose middle is +Y. Past an edge, the map goes on as its mirror image. */
function unfold(u: number, v: number, out: Vec3): Vec3 {
  const across = Math.abs(u) > 1 ? 2 * Math.sign(u) - u : u;
  const down = Math.abs(v) > 1 ? 2 * Math.sign(v) - v : v;
  const [x, z] = [Math.abs(v) > 1 ? -across : across, Math.abs(u) > 1 ? -down : down];
  out[1] = 1 - Math.abs(x) - Math.abs(z);
  out[0] = x + (x < 0 ? -1 : 1) * Math.min(out[1], 0);
  out[2] = z + (z < 0 ? -1 : 1) * Math.min(out[1], 0);
  return out;
}

/** A scene's probes. WebGL2 has no arrays of cubes, so each reflection probe is an octahedral layer of one texture. */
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
    for (const [i, { position: at, rotation: angle = 0, min, max }] of probes.reflections.entries())
      boxes.set([...subtract(at, eye), Math.cos(angle), ...min, Math.sin(angle), ...max], 12 * i);
    uniforms.set('boxes', boxes);
    uniforms.upload();
  }

  invalidate(source: object): void {
    this.detector.dirty ||= 'volume' in source;
  }

  /** The texture starts with a texel for each plane of the three axes. */
  private uploadVolume({ volume }: Probes): Texture {
    const { device, uniforms } = this;
    const { gl } = device;
    const height = Math.ceil((MAX_VOLUME_PLANES + volume.data.length / 4) / VOLUME_ROW);
    const texels = new Float32Array(4 * VOLUME_ROW * height);
    for (const [axis, planes] of volume.axes.entries())
      for (const [i, at] of planes.entries()) texels[4 * i + axis] = at;
    texels.set(volume.data, 4 * MAX_VOLUME_PLANES);
    const texture = device.createTexture('The irradiance volume', { format: gl.RGBA32F, width: VOLUME_ROW, height });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, VOLUME_ROW, height, gl.RGBA, gl.FLOAT, texels);
    device.textureUnits.set('volumeData', texture);
    uniforms.set(
      'volumeCounts',
      volume.axes.map(({ length }) => length),
    );
    uniforms.set('volumeBias', volumeBias(volume));
    return texture;
  }

  /** Every level has a border of half a texel of the smallest, so that one trilinear fetch has no seam. */
  private uploadRadiance({ reflections }: Probes): Texture {
    const { device, uniforms } = this;
    const { gl } = device;
    const [{ levels }] = reflections;
    const width = 2 * levels[0].size;
    const inner = 1 - 1 / (2 * levels[levels.length - 1].size);
    const scale = halfScale(...reflections.map((probe) => probe.levels[0].data));
    const shape = { width, height: width, layers: reflections.length, levels: levels.length };
    const texture = device.createTexture('A reflection probe', { ...shape, format: gl.RGBA16F, filter: gl.LINEAR });
    const [direction, color]: Vec3[] = [
      [0.5, 0.5, 0.5],
      [0.5, 0.5, 0.5],
    ];
    for (const [layer, probe] of reflections.entries()) {
      for (const [level, cube] of probe.levels.entries()) {
        const side = 2 * cube.size;
        const along = (texel: number): number => ((2 * texel + 1) / side - 1) / inner;
        const rgb = new Float32Array(3 * side * side);
        for (let i = 0; i < side * side; i++)
          rgb.set(sampleCube(cube, unfold(along(i % side), along(Math.floor(i / side)), direction), color), 3 * i);
        gl.texSubImage3D(
          texture.target,
          level,
          0,
          0,
          layer,
          side,
          side,
          1,
          gl.RGBA,
          gl.HALF_FLOAT,
          toHalfRgba(rgb, 1 / scale),
        );
      }
    }
    device.textureUnits.set('probeRadiances', texture);
    uniforms.set('radianceScale', scale);
    uniforms.set('innerShare', inner);
    uniforms.set('lastLevel', levels.length - 1);
    uniforms.set('lastProbe', reflections.length - 1);
    return texture;
  }
}
