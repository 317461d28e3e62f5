import { type Light, MAX_LIGHTS, resolveLight } from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import { type BakeExtension, LIGHT_FIELDS, type NodeBakeExtension, type StoredLight, type View } from './extension';
import { bytesOf, type Views } from './read';

/** Reads the lights of LAMBENT_bake. Those that name one buffer view share its floats. */
export class StoredLights {
  private readonly grids = new Map<number, Float32Array>();

  constructor(private readonly views: Views) {}

  /** The lights that the bake added. */
  added({ lights = [] }: BakeExtension): Light[] {
    checkInteger('The number of lights', lights.length, 0, MAX_LIGHTS);
    return lights.map((light) => this.light(light));
  }

  /** A node's lights as the bake left them. */
  changed(lights: Light[], extension: NodeBakeExtension): Light[] {
    return lights.flatMap((light, i) =>
      extension.lights[i] === null ? [] : this.light(extension.lights[i] ?? {}, light),
    );
  }

  private light(stored: StoredLight, base?: Light): Light {
    const entries = LIGHT_FIELDS.filter((field) => field in stored).map((field) => {
      const value = stored[field];
      if (typeof value !== 'object' || !value || Array.isArray(value)) return [field, value ?? undefined];
      const { bufferView, ...rest } = value as View;
      const read = (): Float32Array => new Float32Array(new Uint8Array(bytesOf(this.views, { bufferView })).buffer);
      return [field, { ...rest, data: entryOf(this.grids, bufferView, read) }];
    });
    const light = { ...base, ...Object.fromEntries(entries) };
    resolveLight(light);
    return light;
  }
}
