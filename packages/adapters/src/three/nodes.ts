// Shows a bake in the materials of three.js's WebGPURenderer, by wrapping their lighting model.

import { type Matrix4, type Texture, Vector2 } from 'three';
import * as TSL from 'three/tsl';
import { Node as BaseNode } from 'three/webgpu';
import type { Shading, Surface } from '../bake';
import { BACK_UV, OFFSET, type Shader, UV } from './loader';

// The names and the types of TSL change from version to version, so what is used of it is typed here.
interface Node {
  [name: string]: Node & ((...inputs: unknown[]) => Node);
}
const tsl = TSL as unknown as Node;

interface Builder {
  renderer: { backend: { isWebGPUBackend?: boolean } };
  context: Record<'irradiance' | 'radiance' | 'reflectedLight', Node> & { iblIrradiance?: Node };
}

interface LightingModel {
  clearcoatRadiance?: Node;
  start(...rest: unknown[]): void;
  direct(light: Record<'lightDirection' | 'lightColor' | 'reflectedLight', Node>, ...rest: unknown[]): void;
  indirect(...rest: unknown[]): void;
}

/** In older versions, the normals that maps have turned are `transformed`. */
const HAS_NEW_NORMALS = 'normalViewGeometry' in TSL;

/** The first of these that this version has. */
const either = (...names: string[]): Node => tsl[names.find((name) => name in TSL) as string];

type Library = (builder: Builder) => void;

/** Returns what adds the shaders' library to one shader. It can be written only once the builder has named its textures. */
function libraryOf(shading: Shading<Texture>): Library {
  const textures = new Map(shading.textures.map(([name, texture]) => [name, tsl.texture(texture)]));
  let code: Node | undefined;
  return (builder) => {
    code ??= tsl.code(
      shading.library(builder.renderer.backend.isWebGPUBackend ? 'wgsl' : 'glsl', (name) => {
        const own = String(textures.get(name)?.build(builder, 'texture'));
        return [own, `${own}_sampler`];
      }),
    );
    code.build(builder);
  };
}

/** A call of one of the library's functions. Each input has its type. */
class Call extends BaseNode {
  constructor(
    private readonly library: Library,
    type: string,
    private readonly callee: string,
    private readonly inputs: [Node, string][],
  ) {
    super(type);
  }

  override setup(builder: never): null {
    Object.assign(
      (builder as { getNodeProperties(node: object): object }).getNodeProperties(this),
      this.inputs.map(([input]) => input),
    );
    return null;
  }

  override generate(builder: never, output?: string | null): string {
    this.library(builder);
    const call = `lambent_${this.callee}(${this.inputs.map(([input, type]) => input.build(builder, type)).join(', ')})`;
    return (builder as { format(...all: unknown[]): string }).format(call, this.nodeType, output);
  }
}

function uvOf(lightmap: Surface<Texture>['lightmap']): Node {
  if (!lightmap) return tsl.vec2(0);
  const front = tsl.attribute(UV, 'vec2');
  const uv = lightmap.twoSided ? tsl.mix(tsl.attribute(BACK_UV, 'vec2'), front, tsl.float(tsl.frontFacing)) : front;
  return uv.add(lightmap.offsetAttribute ? tsl.attribute(OFFSET, 'vec2') : tsl.materialReference(OFFSET, 'vec2'));
}

/** The bake's functions, for one shader. */
function functionsOf(
  { shading, lightmap }: Surface<Texture>,
  fromWorld: () => Matrix4,
): Record<'gather' | 'mirror' | 'lightFactors', (...inputs: Node[]) => Node> {
  const library = libraryOf(shading);
  const call = (type: string, name: string, ...inputs: [Node, string][]): Node =>
    tsl.nodeObject(new Call(library, type, name, inputs)).toVar();
  const toWorld = (direction: Node): Node => tsl.cameraWorldMatrix.mul(tsl.vec4(direction, 0)).xyz;
  const matrix = tsl.uniform(fromWorld().clone()).onObjectUpdate(fromWorld);
  return {
    gather: (normal, mapped) =>
      call(
        'vec4',
        'gather',
        [matrix, 'mat4'],
        [tsl.positionWorld, 'vec3'],
        [toWorld(normal), 'vec3'],
        [toWorld(mapped), 'vec3'],
        [uvOf(lightmap), 'vec2'],
      ),
    mirror: (normal, roughness) =>
      call(
        'vec3',
        'mirror',
        [toWorld(tsl.positionViewDirection.negate().reflect(normal)), 'vec3'],
        [roughness, 'float'],
      ),
    lightFactors: (direction) => call('vec3', 'lightFactors', [toWorld(direction), 'vec3']),
  };
}

function wrapModel(
  model: LightingModel,
  builder: Builder,
  surface: Surface<Texture>,
  fromWorld: () => Matrix4,
  material: object,
): void {
  const { start, direct, indirect } = model;
  const { gather, mirror, lightFactors } = functionsOf(surface, fromWorld);
  const [mapped, isStandard] = [tsl[HAS_NEW_NORMALS ? 'normalView' : 'transformedNormalView'], 'roughness' in material];
  model.start = (...rest) => {
    const { irradiance, iblIrradiance, reflectedLight } = builder.context;
    const baked = gather(either('normalViewGeometry', 'normalView'), mapped);
    // An occlusion map does not darken direct light, so with one that goes past the engine's indirect light.
    const directShare = (material as { aoMap?: Texture }).aoMap ? baked.a : tsl.float(0);
    ((isStandard && iblIrradiance) || irradiance).addAssign(baked.rgb.mul(directShare.oneMinus().mul(Math.PI)));
    const albedo = isStandard ? either('diffuseContribution', 'diffuseColor') : tsl.diffuseColor;
    reflectedLight.directDiffuse.addAssign(
      baked.rgb
        .mul(directShare)
        .mul(albedo.rgb)
        .mul(isStandard ? 0.96 : 1),
    );
    start.apply(model, rest);
  };
  model.direct = (light, ...rest) => {
    const [factors, directDiffuse] = [lightFactors(light.lightDirection), tsl.vec3(0).toVar()];
    const reflectedLight = { ...light.reflectedLight, directDiffuse } as unknown as Node;
    direct.call(model, { ...light, lightColor: light.lightColor.mul(factors.y), reflectedLight }, ...rest);
    light.reflectedLight.directDiffuse.addAssign(directDiffuse.mul(factors.x));
  };
  model.indirect = (...rest) => {
    if (isStandard) builder.context.radiance.addAssign(mirror(mapped, tsl.roughness));
    const coat = HAS_NEW_NORMALS ? 'clearcoatNormalView' : 'transformedClearcoatNormalView';
    model.clearcoatRadiance?.addAssign(mirror(tsl[coat], tsl.clearcoatRoughness));
    indirect.apply(model, rest);
  };
}

/** A lighting node that keeps the engine's reflections of its environment, and drops the diffuse light of that. */
function withoutDiffuse(environment: BaseNode): BaseNode {
  const { setup } = environment;
  return Object.assign(environment, {
    setup(builder: Builder) {
      const { context } = builder;
      const unused = tsl.vec3(0).toVar();
      builder.context = { ...context, irradiance: unused, iblIrradiance: unused };
      const made = setup.call(environment, builder as never);
      builder.context = context;
      return made;
    },
  });
}

export const showWithNodes: Shader = (material, surface, fromWorld) => {
  const { shading, lightmap } = surface;
  // The renderer copies these to the node material that it makes. It tells shaders apart by such values, but not numbers.
  Object.assign(material, {
    lambentShading: `${shading.id} ${!lightmap?.offsetAttribute} ${lightmap?.twoSided}`,
    [OFFSET]: new Vector2(...(lightmap?.offset ?? [])),
    setupEnvironment(builder: Builder) {
      const environment = shading.mirrorsSky ? null : Object.getPrototypeOf(this).setupEnvironment.call(this, builder);
      return environment && shading.holdsSky ? withoutDiffuse(environment) : environment;
    },
    // With no lighting node at all, a material is not lit.
    setupLightMap: () => Object.assign(new BaseNode('vec3'), { isLightingNode: true, generate: () => '' }),
    setupLightingModel(builder: Builder) {
      const model = Object.getPrototypeOf(this).setupLightingModel.call(this, builder);
      if (!('isMeshBasicMaterial' in material)) wrapModel(model, builder, surface, fromWorld, material);
      return model;
    },
    setupDiffuseColor(builder: Builder) {
      Object.getPrototypeOf(this).setupDiffuseColor.call(this, builder);
      // A lightmap multiplies an unlit material's colour.
      if ('isMeshBasicMaterial' in material)
        tsl.diffuseColor.mulAssign(
          tsl.vec4(functionsOf(surface, fromWorld).gather(tsl.vec3(1), tsl.vec3(1)).rgb.mul(Math.PI), 1),
        );
    },
  });
};
