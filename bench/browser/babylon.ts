import {
  Bone,
  ClusteredLightContainer,
  Color3,
  Color4,
  DirectionalLight,
  Engine,
  FreeCamera,
  Matrix,
  Mesh,
  PBRMaterial,
  PointLight,
  Scene,
  ShadowGenerator,
  Skeleton,
  Vector3,
  VertexData,
} from '@babylonjs/core';
import {
  add,
  identity,
  multiplyMatrices,
  type PerspectiveCamera,
  resolveLight,
  type Mesh as SourceMesh,
} from '@lambent/math';
import { SUN_MAP_SIZE, type Work } from './scenes';

/** Gives a mesh bones that take the joints' matrices as they are, and returns what takes up a new pose. */
function skin(mesh: Mesh, source: SourceMesh): () => void {
  const skeleton = new Skeleton('skin', 'skin', mesh.getScene());
  const bones = (source.deformation?.joints ?? []).map(() => new Bone('joint', skeleton, null, Matrix.Identity()));
  Object.assign(mesh, { skeleton, alwaysSelectAsActiveMesh: true });
  return () => {
    for (const [i, joint] of source.deformation?.joints?.entries() ?? [])
      bones[i].updateMatrix(Matrix.FromArray(multiplyMatrices(source.matrix ?? identity(), joint)), false, true);
  };
}

function addShadowedSun(scene: Scene, { meshes, lights: [sun] }: Work['scene']): void {
  const { forward, intensity } = resolveLight(sun);
  const light = new DirectionalLight('sun', new Vector3(...forward), scene);
  Object.assign(light, {
    intensity,
    position: light.direction.scale(-15),
    shadowFrustumSize: 24,
    shadowMinZ: 0,
    shadowMaxZ: 30,
  });
  const shadows = Object.assign(new ShadowGenerator(SUN_MAP_SIZE, light), {
    usePercentageCloserFiltering: true,
    filteringQuality: ShadowGenerator.QUALITY_MEDIUM,
    bias: 0.003,
  });
  for (const [i, mesh] of scene.meshes.entries()) {
    mesh.receiveShadows = true;
    if (meshes[i].castShadows !== 'off') shadows.addShadowCaster(mesh);
  }
}

/** Its clustered lights cast no shadows and have no area, so it draws only the many point lights and the crowd. */
export async function start(canvas: HTMLCanvasElement, { scene: source, moving, shadows }: Work): Promise<() => void> {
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
  const poses: (() => void)[] = [];
  for (const from of source.meshes) {
    const { geometry, matrix = identity(), deformation } = from;
    const mesh = Object.assign(new Mesh('mesh', scene), {
      material,
      sideOrientation: PBRMaterial.CounterClockWiseSideOrientation,
    });
    const { positions, normals, indices } = geometry;
    const { joints: matricesIndices, weights: matricesWeights } = deformation?.rig.influences?.[0] ?? {};
    Object.assign(new VertexData(), { positions, normals, indices, matricesIndices, matricesWeights }).applyToMesh(
      mesh,
    );
    if (deformation) poses.push(skin(mesh, from));
    else mesh.freezeWorldMatrix(Matrix.FromArray(matrix));
  }
  if (shadows) addShadowedSun(scene, source);
  const lights = moving.map(resolveLight).map(({ color, intensity, range }) =>
    Object.assign(new PointLight('light', Vector3.Zero(), scene, true), {
      diffuse: new Color3(...color),
      intensity,
      range,
    }),
  );
  if (lights.length > 0 && !new ClusteredLightContainer('lights', lights, scene).isSupported)
    throw new Error('It has no clustered lights here.');
  await scene.whenReadyAsync();
  return () => {
    for (const [index, light] of lights.entries()) light.position.fromArray(source.lights[index].position as number[]);
    for (const pose of poses) pose();
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  };
}
