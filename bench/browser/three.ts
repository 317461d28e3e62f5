import {
  add,
  addScaled,
  type Deformation,
  distance,
  type Geometry,
  identity,
  type Material,
  type Mesh,
  normalize,
  type PerspectiveCamera,
  resolveLight,
  resolveMaterial,
  scale,
} from '@lambent/math';
import { boundsOf } from '@lambent/scene';
import * as THREE from 'three';
import { RectAreaLightUniformsLib } from 'three/examples/jsm/lights/RectAreaLightUniformsLib.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { HDRLoader } from 'three/examples/jsm/loaders/HDRLoader.js';
import { memoize } from './memoize';
import { LAMP_MAP_SIZE, SUN_MAP_SIZE, type Work } from './scenes';

/** Its bones are given the joints' matrices as they are. It returns the mesh, and what takes up a new pose. */
function skinned(source: Mesh, shape: THREE.BufferGeometry, material: THREE.Material): [THREE.Mesh, () => void] {
  const { rig, joints = [] } = source.deformation as Deformation;
  for (const set of rig.influences ?? []) {
    shape.setAttribute('skinIndex', new THREE.BufferAttribute(set.joints, 4));
    shape.setAttribute('skinWeight', new THREE.BufferAttribute(set.weights, 4));
  }
  const bones = joints.map(() => new THREE.Bone());
  const mesh = Object.assign(new THREE.SkinnedMesh(shape, material), { bindMode: THREE.DetachedBindMode });
  mesh.bind(new THREE.Skeleton(bones), new THREE.Matrix4());
  const pose = (): void => {
    mesh.matrix.fromArray(source.matrix ?? identity());
    mesh.matrixWorldNeedsUpdate = true;
    for (const [i, joint] of source.deformation?.joints?.entries() ?? []) bones[i].matrixWorld.fromArray(joint);
  };
  mesh.frustumCulled = false;
  return [mesh, pose];
}

async function addFiles(scene: THREE.Scene, { models, panorama }: NonNullable<Work['files']>): Promise<void> {
  const sky = Object.assign(await new HDRLoader().loadAsync(panorama), {
    mapping: THREE.EquirectangularReflectionMapping,
  });
  Object.assign(scene, { environment: sky, background: sky });
  for (const { url, matrix } of models) {
    const model = await new GLTFLoader().loadAsync(url);
    model.scene.applyMatrix4(new THREE.Matrix4().fromArray(matrix));
    scene.add(model.scene);
  }
}

export async function start(canvas: HTMLCanvasElement, work: Work): Promise<() => void> {
  const { scene: source, moving, shadows, files } = work;
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: false });
  renderer.shadowMap.enabled = shadows;
  const scene = new THREE.Scene();
  const view = source.cameras[0] as PerspectiveCamera;
  const camera = new THREE.PerspectiveCamera(
    (view.fovY * 180) / Math.PI,
    canvas.width / canvas.height,
    view.near,
    view.far,
  );
  camera.position.set(...view.position);
  camera.lookAt(...add(view.position, view.direction));

  const geometryOf = memoize(({ positions, normals, indices }: Geometry) =>
    new THREE.BufferGeometry()
      .setAttribute('position', new THREE.BufferAttribute(positions, 3))
      .setAttribute('normal', new THREE.BufferAttribute(normals as Float32Array, 3))
      .setIndex(new THREE.BufferAttribute(indices, 1)),
  );
  const materialOf = memoize((material: Material) => {
    const { baseColor, roughness, metallic, opacity, alphaMode, doubleSided } = resolveMaterial(material);
    const side = doubleSided ? THREE.DoubleSide : THREE.FrontSide;
    const color = new THREE.Color(...baseColor);
    return new THREE.MeshStandardMaterial({
      color,
      roughness,
      metalness: metallic,
      opacity,
      transparent: alphaMode === 'blend',
      side,
    });
  });
  const poses: (() => void)[] = [];
  if (files) await addFiles(scene, files);
  for (const from of files ? [] : source.meshes) {
    const { matrix = identity() } = from;
    const parts = [geometryOf(from.geometry), materialOf(from.material)] as const;
    const [mesh, pose] = from.deformation ? skinned(from, ...parts) : [new THREE.Mesh(...parts)];
    if (pose) poses.push(pose);
    Object.assign(mesh, {
      castShadow: shadows && from.castShadows !== 'off',
      receiveShadow: shadows,
      matrixAutoUpdate: false,
    }).matrix.fromArray(matrix);
    scene.add(mesh);
  }

  const { min, max } = boundsOf(source.meshes);
  const centre = scale(add(min, max), 0.5);
  const radius = distance(min, max) / 2;
  if (source.lights.some(({ type }) => type === 'rect')) RectAreaLightUniformsLib.init();
  const lights = new Map(
    source.lights.map((from): [object, THREE.Light] => {
      const { type, color, intensity, range, forward, position, size } = resolveLight(from);
      const tint = new THREE.Color(...color);
      if (type === 'rect') {
        const panel = new THREE.RectAreaLight(tint, intensity, ...size);
        panel.lookAt(...forward);
        scene.add(panel);
        return [from, panel];
      }
      const light =
        type === 'point' ? new THREE.PointLight(tint, intensity, range) : new THREE.DirectionalLight(tint, intensity);
      light.position.set(...position);
      if (light instanceof THREE.DirectionalLight) {
        light.position.set(...addScaled(centre, normalize(forward), -radius));
        light.target.position.set(...centre);
        scene.add(light.target);
        Object.assign(light.shadow.camera, {
          left: -radius,
          right: radius,
          top: radius,
          bottom: -radius,
          near: 0,
          far: 2 * radius,
        });
      }
      light.castShadow = shadows;
      light.shadow.mapSize.setScalar(type === 'point' ? LAMP_MAP_SIZE : SUN_MAP_SIZE);
      // Maps of lights that stand still are drawn once, as ours are.
      Object.assign(light.shadow, {
        autoUpdate: moving.includes(from) || poses.length > 0,
        needsUpdate: true,
        normalBias: 0.03,
      });
      scene.add(light);
      return [from, light];
    }),
  );
  return () => {
    for (const light of moving) lights.get(light)?.position.fromArray(light.position as number[]);
    for (const pose of poses) pose();
    renderer.render(scene, camera);
  };
}
