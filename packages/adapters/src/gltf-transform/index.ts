// With these extensions registered, glTF-Transform carries a bake through its reading, its writing and its functions.

import {
  Extension,
  type GLTF,
  type Property,
  PropertyType,
  type ReaderContext,
  type Texture,
  type WriterContext,
} from '@gltf-transform/core';
import { LIGHTMAP_MAP_NAMES } from '@lambent/math/internal';
import { viewsIn } from '@lambent/scene/internal';
import {
  BAKE_EXTENSION,
  LIGHTMAP_EXTENSION,
  type LightmapExtension,
  lightmapViews,
  MOZ_LIGHTMAP,
} from '@lambent/scene/lightmap';
import { addViews, type Stored, storedAs, viewReader } from './stored';

const { MATERIAL, NODE, ROOT, ACCESSOR } = PropertyType;
const [MozProperty, BakeProperty] = [storedAs(MOZ_LIGHTMAP, MATERIAL), storedAs(BAKE_EXTENSION, ROOT, NODE)];

const extend = (definition: GLTF.IProperty, name: string, json: object): void => {
  definition.extensions = { ...definition.extensions, [name]: json };
};

/** Each material that is written with a property of an extension, as its JSON and that property. */
function writtenMaterials({ materialIndexMap, jsonDoc }: WriterContext, name: string): [GLTF.IMaterial, Stored][] {
  return [...materialIndexMap].flatMap(([material, index]) => {
    const stored = material.getExtension<Stored>(name);
    return stored ? [[jsonDoc.json.materials?.[index] as GLTF.IMaterial, stored]] : [];
  });
}

class MozLightmap extends Extension {
  static override EXTENSION_NAME = MOZ_LIGHTMAP;
  override readonly extensionName = MOZ_LIGHTMAP;
  // KHR_texture_transform looks for textures' uses once the meshes are done.
  override readonly prereadTypes = [PropertyType.MESH];
  override readonly prewriteTypes = [PropertyType.MESH];

  override preread(context: ReaderContext): this {
    const { materials = [], textures = [] } = context.jsonDoc.json;
    for (const [index, { extensions }] of materials.entries()) {
      const info = extensions?.[MOZ_LIGHTMAP] as (GLTF.ITextureInfo & { intensity?: number }) | undefined;
      const texture = context.textures[textures[info?.index ?? -1]?.source ?? -1];
      if (!info || !texture) continue;
      const stored = new MozProperty(this.document.getGraph())
        .setJson({ intensity: info.intensity }, noBytes)
        .setTexture(texture);
      context.setTextureInfo(stored.getTextureInfo(), Object.assign(info, { texCoord: info.texCoord ?? 1 }));
      context.materials[index].setExtension(MOZ_LIGHTMAP, stored);
    }
    return this;
  }

  override prewrite(context: WriterContext): this {
    for (const [definition, stored] of writtenMaterials(context, MOZ_LIGHTMAP)) {
      const [texture, info] = [stored.getTexture(), stored.getTextureInfo()];
      // Its set is always written, as the default here is 1.
      if (texture)
        extend(
          definition,
          MOZ_LIGHTMAP,
          Object.assign(context.createTextureInfoDef(texture, info), stored.getJson(), {
            texCoord: info.getTexCoord(),
          }),
        );
    }
    return this;
  }

  read = (): this => this;
  write = (): this => this;
}

const noBytes = (): Uint8Array => new Uint8Array(0);

/**
 * `prune` keeps a UV set only for a texture, and renumbers sets through their texture's info. So each lightmap has a
 * texture that stands in for its page, which is kept out of the document's own list.
 */
class LightmapProperty extends storedAs(LIGHTMAP_EXTENSION, MATERIAL) {
  override setTexture(standIn: Texture): this {
    this.graph.disconnectParents(standIn, (parent: Property) => parent.propertyType === ROOT);
    return super.setTexture(standIn);
  }

  override copy(...from: Parameters<Stored['copy']>): this {
    return this.setTexture(super.copy(...(from as [this])).getTexture() as Texture);
  }
}

class LambentLightmap extends Extension {
  static override EXTENSION_NAME = LIGHTMAP_EXTENSION;
  override readonly extensionName = LIGHTMAP_EXTENSION;
  override readonly prewriteTypes = [ACCESSOR];

  read(context: ReaderContext): this {
    const [bytes, standIn] = [viewReader(context), this.document.createTexture(LIGHTMAP_EXTENSION)];
    for (const [index, { extensions }] of (context.jsonDoc.json.materials ?? []).entries()) {
      if (!extensions?.[LIGHTMAP_EXTENSION]) continue;
      const { texCoord = 1, ...json } = extensions[LIGHTMAP_EXTENSION] as LightmapExtension;
      const stored = new LightmapProperty(this.document.getGraph()).setJson(json, bytes).setTexture(standIn);
      stored.getTextureInfo().setTexCoord(texCoord);
      context.materials[index].setExtension(LIGHTMAP_EXTENSION, stored);
    }
    return this;
  }

  override prewrite(context: WriterContext): this {
    const all = this.document
      .getRoot()
      .listMaterials()
      .flatMap((material) => material.getExtension<Stored>(LIGHTMAP_EXTENSION) ?? []);
    addViews(
      this.document,
      context,
      all.flatMap((stored) => lightmapViews(stored.getJson()).map((view) => stored.getBytes(view))),
    );
    return this;
  }

  write(context: WriterContext): this {
    for (const [definition, stored] of writtenMaterials(context, LIGHTMAP_EXTENSION)) {
      const json = { ...stored.getJson<LightmapExtension>(), texCoord: stored.getTextureInfo().getTexCoord() };
      for (const name of ['bufferView', ...LIGHTMAP_MAP_NAMES] as const) {
        if (json[name] !== undefined)
          json[name] = context.otherBufferViewsIndexMap.get(stored.getBytes(json[name]) as never) as number;
      }
      extend(definition, LIGHTMAP_EXTENSION, json);
    }
    return this;
  }
}

class LambentBake extends Extension {
  static override EXTENSION_NAME = BAKE_EXTENSION;
  override readonly extensionName = BAKE_EXTENSION;
  override readonly prewriteTypes = [ACCESSOR];

  read(context: ReaderContext): this {
    const [{ json }, bytes] = [context.jsonDoc, viewReader(context)];
    const owners = [this.document.getRoot(), ...context.nodes];
    for (const [i, { extensions }] of [json, ...(json.nodes ?? [])].entries()) {
      const own = extensions?.[BAKE_EXTENSION];
      if (own) owners[i].setExtension(BAKE_EXTENSION, new BakeProperty(this.document.getGraph()).setJson(own, bytes));
    }
    return this;
  }

  override prewrite(context: WriterContext): this {
    const root = this.document.getRoot();
    const all = [root, ...root.listNodes()].flatMap((owner) => owner.getExtension<Stored>(BAKE_EXTENSION) ?? []);
    addViews(
      this.document,
      context,
      all.flatMap((stored) => viewsIn(stored.getJson()).map(({ bufferView }) => stored.getBytes(bufferView))),
    );
    return this;
  }

  write({ jsonDoc: { json }, nodeIndexMap, otherBufferViewsIndexMap }: WriterContext): this {
    const nodes = [...nodeIndexMap].map(([node, index]) => [node, json.nodes?.[index] as GLTF.IProperty] as const);
    for (const [owner, definition] of [[this.document.getRoot(), json] as const, ...nodes]) {
      const stored = owner.getExtension<Stored>(BAKE_EXTENSION);
      if (!stored) continue;
      const own = stored.getJson<object>();
      for (const view of viewsIn(own))
        view.bufferView = otherBufferViewsIndexMap.get(stored.getBytes(view.bufferView) as never) as number;
      extend(definition, BAKE_EXTENSION, own);
    }
    return this;
  }
}

/** Register these beside glTF-Transform's own: `io.registerExtensions([...ALL_EXTENSIONS, ...LAMBENT_EXTENSIONS])`. */
export const LAMBENT_EXTENSIONS: (typeof Extension)[] = [LambentBake, LambentLightmap, MozLightmap];
