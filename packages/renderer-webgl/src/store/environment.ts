import { type Cube, type Environment, resolveEnvironment } from '@lambent/math';
import { halfScale, toHalfRgba } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import type { FrameUniforms } from '../gl/uniform-buffer';
import type { SamplerName } from '../layout';
import { ChangeDetector } from './change-detector';

/** The scene's environment as two half-float cubes, scaled so that a sun fits. */
export class GpuEnvironment {
  private readonly detector = new ChangeDetector();
  private textures: Texture[] = [];
  private scale = 1;

  constructor(private readonly device: Device) {}

  /** Uploads the cubes if they have changed, sets the uniforms, and returns the environment with its defaults. */
  update(source: Environment | undefined, uniforms: FrameUniforms): Required<Environment> | undefined {
    const environment = source && resolveEnvironment(source);
    const { detector } = this;
    detector.begin().compare(environment?.irradiance.data).compare(environment?.levels.length);
    for (const level of environment?.levels ?? []) detector.compare(level.data);
    if (detector.dirty) {
      for (const { handle } of this.textures.splice(0)) this.device.delete(handle);
      if (environment) this.upload(environment);
    }
    detector.dirty = false;
    if (!environment) return undefined;
    const { rotation, intensity, levels } = environment;
    uniforms.set('environmentRotation', [Math.cos(rotation), Math.sin(rotation)]);
    uniforms.set('environmentScale', intensity * this.scale);
    uniforms.set('environmentLastLevel', levels.length - 1);
    return environment;
  }

  invalidate(source: object): void {
    this.detector.dirty ||= 'irradiance' in source;
  }

  private upload({ levels, irradiance }: Environment): void {
    const { device } = this;
    const { gl } = device;
    this.scale = halfScale(irradiance.data, ...levels.map((level) => level.data));
    const uploadCube = (name: SamplerName, cubes: Cube[]): Texture => {
      const [{ size: width }] = cubes;
      const descriptor = {
        target: gl.TEXTURE_CUBE_MAP,
        format: gl.RGBA16F,
        width,
        height: width,
        levels: cubes.length,
        filter: gl.LINEAR,
      };
      const texture = device.createTexture('The environment', descriptor);
      for (const [level, { size, data }] of cubes.entries()) {
        const halves = toHalfRgba(data, 1 / this.scale);
        for (let face = 0; face < 6; face++) {
          const target = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
          gl.texSubImage2D(target, level, 0, 0, size, size, gl.RGBA, gl.HALF_FLOAT, halves, 4 * size * size * face);
        }
      }
      device.textureUnits.set(name, texture);
      return texture;
    };
    this.textures = [uploadCube('radianceCube', levels), uploadCube('irradianceCube', [irradiance])];
  }
}
