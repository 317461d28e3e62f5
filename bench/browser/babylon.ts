import {
  ClusteredLightContainer,
  Color3,
  Color4,
  Engine,
  FreeCamera,
  Matrix,
  Mesh,
  PBRMaterial,
  PointLight,
  Scene,
  Vector3,
  VertexData,
} from '@babylonjs/core';
import { add, identity, type PerspectiveCamera, resolveLight } from '@lambent/math';
import type { Work } from './scenes';

/** Its clustered lights cast no shadows, so it draws only the scene of many lights. */
export async function start(canvas: HTMLCanvasElement, { scene: source }: Work): Promise<() => void> {
  const engine = new Engine(canvas, false);
  const scene = Object.assign(new Scene(engine), { useRightHandedSystem: true, clearColor: new Color4(0, 0, 0, 1) });
  const view = source.cameras[0] as PerspectiveCamera;
  const camera = new FreeCamera('camera', new Vector3(...view.position), scene);
  camera.setTarget(new Vector3(...add(view.position, view.direction)));
  Object.assign(camera, { fov: view.fovY, minZ: view.near, maxZ: view.far });

  const material = Object.assign(new PBRMaterial('material', scene), {
    roughness: 0.5,
    metallic: 0,
    useGLTFLightFalloff: true,
  });
  for (const { geometry, matrix = identity() } of source.meshes) {
    const mesh = Object.assign(new Mesh('mesh', scene), {
      material,
      sideOrientation: PBRMaterial.CounterClockWiseSideOrientation,
    });
    const { positions, normals, indices } = geometry;
    Object.assign(new VertexData(), { positions, normals, indices }).applyToMesh(mesh);
    mesh.freezeWorldMatrix(Matrix.FromArray(matrix));
  }
  const lights = source.lights.map(resolveLight).map(({ color, intensity, range }) =>
    Object.assign(new PointLight('light', Vector3.Zero(), scene, true), {
      diffuse: new Color3(...color),
      intensity,
      range,
    }),
  );
  if (!new ClusteredLightContainer('lights', lights, scene).isSupported)
    throw new Error('It has no clustered lights here.');
  await scene.whenReadyAsync();
  return () => {
    for (const [index, light] of lights.entries()) light.position.fromArray(source.lights[index].position as number[]);
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  };
}
