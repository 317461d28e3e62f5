import type { Source } from '@lambent/scene';
import type { HalfCube } from '@lambent/scene/ktx2';
import { loadStoredEnvironment } from '@lambent/scene/ktx2';
import {
  CompressedCubeTexture,
  HalfFloatType,
  LinearSRGBColorSpace,
  RGBAFormat,
  type Scene,
  type Texture,
} from 'three';
import { splitFaces } from '../faces';
import { cubeTexture } from './loader';

function prefilteredCube(levels: HalfCube[]): Texture {
  // three.js mirrors X when it reads a cube that it did not render.
  const split = levels.map((level) => splitFaces(level, true));
  const faces = split[0].map((_, face) => {
    const mipmaps = levels.map(({ size }, level) => ({ width: size, height: size, data: split[level][face] }));
    return { width: levels[0].size, height: levels[0].size, mipmaps };
  });
  const texture = new CompressedCubeTexture(faces, RGBAFormat as never, HalfFloatType);
  return Object.assign(texture, { isPMREMTexture: true, colorSpace: LinearSRGBColorSpace, needsUpdate: true });
}

/** `takesLevels` says whether the renderer can use a cube that is prefiltered already. If not, it filters the first level itself. */
export async function loadEnvironmentInto(scene: Scene, source: Source, takesLevels: boolean): Promise<Texture> {
  const { levels, scale } = await loadStoredEnvironment(source, ['three', 'lambent']);
  const texture = takesLevels ? prefilteredCube(levels) : cubeTexture(levels[0]);
  Object.assign(scene, { environment: texture, environmentIntensity: scale, backgroundIntensity: scale });
  return texture;
}
