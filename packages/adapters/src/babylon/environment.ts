import { Constants } from '@babylonjs/core/Engines/constants.js';
import '@babylonjs/core/Engines/Extensions/engine.rawTexture.js';
import type { ThinEngine } from '@babylonjs/core/Engines/thinEngine.js';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import type { InternalTexture } from '@babylonjs/core/Materials/Textures/internalTexture.js';
import { RawCubeTexture } from '@babylonjs/core/Materials/Textures/rawCubeTexture.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Source } from '@lambent/scene';
import { type HalfCube, loadStoredEnvironment } from '@lambent/scene/ktx2';
import type { Sky } from '../bake';
import { skyCube, splitFaces } from '../faces';

function createCube(scene: Scene, levels: HalfCube[]): RawCubeTexture {
  // In a left-handed scene, the glTF loader mirrors X.
  const split = levels.map((level) => splitFaces(level, !scene.useRightHandedSystem));
  const { TEXTUREFORMAT_RGBA, TEXTURETYPE_HALF_FLOAT, TEXTURE_TRILINEAR_SAMPLINGMODE, TEXTURE_BILINEAR_SAMPLINGMODE } =
    Constants;
  const mipmapped = levels.length > 1;
  const sampling = mipmapped ? TEXTURE_TRILINEAR_SAMPLINGMODE : TEXTURE_BILINEAR_SAMPLINGMODE;
  const texture = new RawCubeTexture(
    scene,
    split[0],
    levels[0].size,
    TEXTUREFORMAT_RGBA,
    TEXTURETYPE_HALF_FLOAT,
    mipmapped,
    false,
    sampling,
  );
  const upload = (): void => {
    const internal = texture.getInternalTexture() as InternalTexture;
    for (const [level, faces] of split.entries()) {
      // No public call fills a smaller level: `updateRawCubeTexture` gives each the size of the first.
      for (const [face, data] of faces.entries())
        (scene.getEngine() as ThinEngine)._uploadArrayBufferViewToTexture(internal, data, face, level);
    }
  };
  upload();
  const restoring = scene.getEngine().onContextRestoredObservable.add(upload);
  texture.onDisposeObservable.add(() => restoring.remove());
  // A right-handed scene mirrors Z when it reads a cube, and this undoes that.
  return Object.assign(texture, { gammaSpace: false, invertZ: scene.useRightHandedSystem });
}

/** Loads a file from `lambent bake env --target babylon` as a scene's environment, lined up with glTF models. */
export async function loadEnvironment(scene: Scene, source: Source): Promise<RawCubeTexture> {
  const { levels, irradiance, scale } = await loadStoredEnvironment(source, ['babylon']);
  const texture = createCube(scene, levels);
  texture.lodGenerationScale = 0.8;
  texture.irradianceTexture = createCube(scene, [irradiance]);
  texture.level = scale;
  scene.environmentTexture = texture;
  return texture;
}

export function addSkybox(scene: Scene, sky: Sky): Mesh | undefined {
  const cube = skyCube(sky);
  if (!cube) return undefined;
  const reflectionTexture = Object.assign(createCube(scene, [cube]), {
    coordinatesMode: Constants.TEXTURE_SKYBOX_MODE,
    level: cube.scale,
  });
  const settings = {
    backFaceCulling: false,
    microSurface: 1,
    disableLighting: true,
    twoSidedLighting: true,
    disableDepthWrite: true,
  };
  const material = Object.assign(new PBRMaterial('sky', scene), settings, { reflectionTexture });
  const dome = Object.assign(CreateSphere('sky', { segments: 16 }, scene), {
    material,
    isPickable: false,
    infiniteDistance: true,
  });
  // It lies just within the far plane, as `ignoreCameraMaxZ` would not show it behind glass.
  const sizing = scene.onBeforeCameraRenderObservable.add(({ maxZ }) => dome.scaling.setAll(1.98 * (maxZ || 1e6)));
  dome.onDisposeObservable.add(() => sizing.remove());
  return dome;
}
