// Reads a baked file through an engine's own loader, and says how each of its materials is to be lit.

import type { Probes } from '@lambent/math';
import type { Scene } from '@lambent/scene';
import { type BakeExtension, decodeRgbe, readSkyAndProbes, viewsIn } from '@lambent/scene/internal';
import {
  BAKE_EXTENSION,
  decodeLightmap,
  lightmapViews,
  rgbeSourceOf,
  type StoredLightmap,
  storedLightmap,
} from '@lambent/scene/lightmap';
import type { Extended, Gltf } from './json';
import { type FileLight, installLights } from './lights';
import type { Language, TextureName } from './shader/language';
import { type Constants, library, matchLights, type Namer } from './shader/library';
import { type Packed, packPage, packProbes, type Texels } from './texels';

/** What an engine does for a bake. */
export interface Host<Texture> {
  view(index: number): Promise<Uint8Array>;
  image(index: number): Promise<Uint8Array>;
  /** One of the file's own textures, read as linear. */
  texture(index: number): Promise<Texture>;
  upload(texels: Texels): Texture;
}

/** One way of being lit. Materials that differ only in their lightmap's offset share one. */
export interface Shading<Texture> {
  /** No two have the same. */
  id: number;
  textures: [TextureName, Texture][];
  /** Whether it has the diffuse light of the sky, and its reflections, so that the engine's must go. */
  holdsSky: boolean;
  mirrorsSky: boolean;
  library(language: Language, nameOf?: Namer): string;
}

export interface Surface<Texture> {
  shading: Shading<Texture>;
  /** It is undefined where probes give all the light. */
  lightmap?: { texCoord: number; offset: number[]; offsetAttribute?: string; twoSided?: boolean };
}

export type Sky = Pick<Scene, 'ambient' | 'environment'>;

interface Lighting<Texture> extends Sky {
  probes?: Packed<Texture> & Pick<Probes, 'holdsSky'>;
}

let shadingCount = 0;

export class Bake<Texture> {
  private readonly lights: FileLight[];
  private readonly pages = new Map<string, Promise<Packed<Texture>>>();
  private readonly shadings = new Map<string, Shading<Texture>>();
  private lighting?: Promise<Lighting<Texture>>;

  /** It changes the JSON's lights, so it must be made before the engine reads those. */
  constructor(
    private readonly json: Gltf,
    private readonly host: Host<Texture>,
  ) {
    this.lights = installLights(json);
  }

  sky(): Promise<Sky> {
    return this.readLighting();
  }

  /** How a material of the file is lit or, with none, a mesh that is added. It is undefined where the bake has no say. */
  async surface(material: Extended = {}): Promise<Surface<Texture> | undefined> {
    const [stored, { probes }] = [storedLightmap(material), await this.readLighting()];
    if (!stored)
      return (
        probes && { shading: this.shading('volume', { textures: {}, constants: { VOLUME: true } }, probes, probes) }
      );
    const { ours, index, intensity, texCoord, offset = [0, 0], holdsLights, holdsSky } = stored;
    const key = `${ours?.bufferView} ${index} ${intensity}`;
    if (!this.pages.has(key)) this.pages.set(key, this.readPage(stored));
    const page = await (this.pages.get(key) as Promise<Packed<Texture>>);
    const constants: Constants = {
      ...page.constants,
      LIGHTMAP_UV: true,
      MAPPED_NORMAL: true,
      ...(holdsLights && { HOLDS_LIGHTS: true }),
    };
    const seen = 'REFLECTIONS_LAYER' in constants ? probes : undefined;
    return {
      shading: this.shading(`${key} ${holdsLights} ${holdsSky}`, { ...page, constants }, stored, seen),
      lightmap: { texCoord: texCoord | 0, offset, offsetAttribute: ours?.offsetAttribute, twoSided: ours?.twoSided },
    };
  }

  private shading(
    key: string,
    own: Packed<Texture>,
    { holdsSky }: { holdsSky: boolean },
    probes: Lighting<Texture>['probes'],
  ): Shading<Texture> {
    const known = this.shadings.get(key);
    if (known) return known;
    const textures = Object.entries({ ...own.textures, ...probes?.textures }) as [TextureName, Texture][];
    const constants = {
      ...probes?.constants,
      ...own.constants,
      MATCH_LIGHTS: matchLights(this.lights, 'HOLDS_LIGHTS' in own.constants),
    };
    const made: Shading<Texture> = {
      ...{ id: ++shadingCount, textures, holdsSky },
      mirrorsSky: Boolean(probes?.holdsSky),
      library: (language, nameOf = (name) => [name, `${name}Sampler`]) =>
        library(
          constants,
          textures.map(([name]) => name),
          language,
          nameOf,
        ),
    };
    this.shadings.set(key, made);
    return made;
  }

  private uploaded({ textures, constants }: Packed): Packed<Texture> {
    const entries = Object.entries(textures).map(([name, texels]) => [name, this.host.upload(texels)]);
    return { textures: Object.fromEntries(entries), constants };
  }

  private async readPage({ ours, index, intensity }: StoredLightmap): Promise<Packed<Texture>> {
    const { host, json } = this;
    if (ours)
      return this.uploaded(
        packPage(
          await decodeLightmap(ours, ...(await Promise.all(lightmapViews(ours).map((view) => host.view(view))))),
        ),
      );
    const rgbe = rgbeSourceOf(json.textures?.[index] ?? {});
    if (rgbe === undefined)
      return {
        textures: { lambentPage: await host.texture(index) },
        constants: { OWN_TEXTURE: true, lightmapScale: intensity },
      };
    const { width, height, data } = decodeRgbe(await host.image(rgbe));
    return this.uploaded(packPage({ width, height, data: data.map((value) => value * intensity) }));
  }

  private readLighting(): Promise<Lighting<Texture>> {
    const read = async (): Promise<Lighting<Texture>> => {
      const root = this.json.extensions?.[BAKE_EXTENSION] as BakeExtension | undefined;
      if (!root) return { ambient: [0, 0, 0] };
      const views = await Promise.all(
        viewsIn([root.probes, root.environment]).map(async ({ bufferView }) => [
          bufferView,
          await this.host.view(bufferView),
        ]),
      );
      const { probes, ambient, environment } = await readSkyAndProbes(root, Object.fromEntries(views));
      return {
        ambient,
        environment,
        probes: probes && { ...this.uploaded(packProbes(probes)), holdsSky: probes.holdsSky },
      };
    };
    this.lighting ??= read();
    return this.lighting;
  }
}
