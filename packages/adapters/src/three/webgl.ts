// Shows a bake in the materials of three.js's WebGLRenderer, by adding to their GLSL.

import { type Material, ShaderChunk, type Texture, Vector2 } from 'three';
import type { Surface } from '../bake';
import { declare, patch } from '../shader/language';
import { BACK_UV, OFFSET, type Shader, UV } from './loader';

const replace = (source: string, expected: string | RegExp, replacement: string): string =>
  patch(source, expected, replacement, 'three.js');

const toWorld = (direction: string): string => `(${direction} * mat3(viewMatrix))`;
const mirror = (normal: string, roughness: string): string =>
  `lambent_mirror(${toWorld(`reflect(-geometryViewDir, ${normal})`)}, ${roughness})`;

const GATHER = `vec4 baked = lambent_gather(lambentFromWorld, cameraPosition - ${toWorld('vViewPosition')}, ${toWorld('nonPerturbedNormal')}, ${toWorld('normal')}, LAMBENT_UV);\n`;

const DIRECT = `{
vec3 factors = lambent_lightFactors(${toWorld('directLight.direction')});
vec3 before = reflectedLight.directDiffuse;
directLight.color *= factors.y;
$&
reflectedLight.directDiffuse = mix(before, reflectedLight.directDiffuse, factors.x);
}`;

/** Older versions conserve energy only for what is in `iblIrradiance`. */
const indirect = (irradiance: string): string => `
#ifdef STANDARD
${irradiance} += PI * baked.rgb;
radiance += ${mirror('normal', 'material.roughness')};
#else
irradiance += PI * baked.rgb;
#endif
#ifdef USE_CLEARCOAT
clearcoatRadiance += ${mirror('clearcoatNormal', 'material.clearcoatRoughness')};
#endif
float directShare = baked.a * PI * dot(baked.rgb, vec3(1.0)) / max(dot(irradiance${irradiance === 'irradiance' ? '' : ` + ${irradiance}`}, vec3(1.0)), 1e-20);
`;

/** An occlusion map darkens all of a lightmap, so its direct light is put back. */
const OCCLUDE = `vec3 unoccluded = reflectedLight.indirectDiffuse;
$&
reflectedLight.indirectDiffuse = mix(reflectedLight.indirectDiffuse, unoccluded, directShare);`;

/** A lightmap multiplies an unlit material's colour. */
const UNLIT = `$&
reflectedLight.indirectDiffuse *= PI * lambent_gather(lambentFromWorld, vec3(0.0), vec3(1.0), vec3(1.0), LAMBENT_UV).rgb;`;

function litFragment(source: string, { holdsSky, mirrorsSky }: Surface<Texture>['shading']): string {
  let maps = ShaderChunk.lights_fragment_maps;
  const irradiance = maps.includes('iblIrradiance') ? 'iblIrradiance' : 'irradiance';
  if (holdsSky) maps = replace(maps, /\w+ \+= getIBLIrradiance.*/, '');
  if (mirrorsSky) maps = replace(maps, /defined\( USE_ENVMAP \) && defined\( RE_IndirectSpecular \)/, '0');
  const lights = replace(ShaderChunk.lights_fragment_begin, /RE_Direct\( directLight,.*/g, DIRECT);
  const begun = replace(source, '#include <lights_fragment_begin>', GATHER + lights);
  return replace(
    replace(begun, '#include <lights_fragment_maps>', maps + indirect(irradiance)),
    '#include <aomap_fragment>',
    OCCLUDE,
  );
}

function vertexShader(
  source: string,
  { offsetAttribute, twoSided }: NonNullable<Surface<Texture>['lightmap']>,
): string {
  const head = `attribute vec2 ${UV}${twoSided ? `, ${BACK_UV}` : ''};\n${offsetAttribute ? 'attribute' : 'uniform'} vec2 ${OFFSET};\nvarying vec4 lambentUvs;\n`;
  return replace(
    source,
    'void main() {',
    `${head}$&\nlambentUvs = vec4(${UV}, ${twoSided ? BACK_UV : UV}) + ${OFFSET}.xyxy;`,
  );
}

/** The backs of a blended mesh are drawn in a pass of their own, as fronts. */
const SIDES = `varying vec4 lambentUvs;
#ifdef FLIP_SIDED
#define LAMBENT_UV lambentUvs.zw
#else
#define LAMBENT_UV (gl_FrontFacing ? lambentUvs.xy : lambentUvs.zw)
#endif
`;

export const showWithGlsl: Shader = (material, { shading, lightmap }, fromWorld) => {
  const { onBeforeCompile } = material;
  const ownKey = material.customProgramCacheKey();
  material.customProgramCacheKey = () =>
    `${ownKey} lambent ${shading.id} ${!lightmap?.offsetAttribute} ${lightmap?.twoSided}`;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile.call(material, shader, renderer);
    for (const [name, value] of shading.textures) shader.uniforms[name] = { value };
    shader.uniforms[OFFSET] = { value: new Vector2(...(lightmap?.offset ?? [])) };
    shader.uniforms.lambentFromWorld = {
      get value() {
        return fromWorld();
      },
    };
    if (lightmap) shader.vertexShader = vertexShader(shader.vertexShader, lightmap);
    const textures = shading.textures.map(([name]) => declare(name, 'glsl')).join('');
    const head = `uniform mat4 lambentFromWorld;\n${lightmap ? SIDES : '#define LAMBENT_UV vec2(0.0)\n'}${textures}${shading.library('glsl')}\n$&`;
    const source = replace(shader.fragmentShader, 'void main() {', head);
    shader.fragmentShader =
      'isMeshBasicMaterial' in material
        ? replace(source, '#include <aomap_fragment>', UNLIT)
        : litFragment(source, shading);
  };
  // WebGPURenderer copies this to the node material that it makes, and calls it there.
  Object.assign<Material, object>(material, {
    setupLightingModel() {
      throw new Error("WebGPURenderer needs Lambent's other adapter, @lambent/adapters/three/webgpu.");
    },
  });
};
