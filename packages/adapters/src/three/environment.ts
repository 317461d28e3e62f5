import type { Source } from '@lambent/scene';
import { loadStoredEnvironment } from '@lambent/scene/ktx2';
import { CompressedCubeTexture, HalfFloatType, LinearSRGBColorSpace, RGBAFormat, type Scene } from 'three';
import { splitFaces } from '../faces';

/**
 * Loads a file from `lambent bake env --target three` as a scene's environment, with no prefiltering left to do.
 * It sets the scene's environment and background intensities to the file's scale: multiply them to adjust it.
 */
export async function loadEnvironment(scene: Scene, source: Source): Promise<CompressedCubeTexture> {
  const { levels, scale } = await loadStoredEnvironment(source, ['three', 'lambent']);
  // three.js mirrors X when it reads a cube that it did not render.
  const split = levels.map((level) => splitFaces(level, true));
  const faces = split[0].map((_, face) => {
    const mipmaps = levels.map(({ size }, level) => ({ width: size, height: size, data: split[level][face] }));
    return { width: levels[0].size, height: levels[0].size, mipmaps };
  });
  const texture = new CompressedCubeTexture(faces, RGBAFormat as never, HalfFloatType);
  Object.assign(texture, { isPMREMTexture: true, colorSpace: LinearSRGBColorSpace, needsUpdate: true });
  scene.environment = texture;
  scene.environmentIntensity = scale;
  scene.backgroundIntensity = scale;
  return texture;
}
