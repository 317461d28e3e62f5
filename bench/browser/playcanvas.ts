import {
  add,
  type Geometry,
  identity,
  linearToSrgb,
  type Material,
  multiplyMatrices,
  type PerspectiveCamera,
  resolveLight,
  resolveMaterial,
  type Vec3,
} from '@lambent/math';
import * as pc from 'playcanvas';
import { memoize } from './memoize';
import { LAMP_MAP_SIZE, SUN_MAP_SIZE, type Work } from './scenes';

const srgb = (color: Vec3): pc.Color => new pc.Color(color.map(linearToSrgb));

export async function start(canvas: HTMLCanvasElement, { scene, moving, shadows }: Work): Promise<() => void> {
  const app = new pc.Application(canvas, { graphicsDeviceOptions: { antialias: false } });
  const hasPanels = scene.lights.some(({ type }) => type === 'rect');
  if (hasPanels) {
    // PlayCanvas ships no tables, and takes the same two as three.js.
    const { RectAreaLightTexturesLib } = await import('three/examples/jsm/lights/RectAreaLightTexturesLib.js');
    const { LTC_FLOAT_1, LTC_FLOAT_2 } = RectAreaLightTexturesLib.init() as unknown as Record<
      string,
      { image: { data: number[] } }
    >;
    app.setAreaLightLuts(LTC_FLOAT_1.image.data, LTC_FLOAT_2.image.data);
  }
  Object.assign(app.scene.lighting, {
    cells: new pc.Vec3(24, 1, 24),
    maxLights: Math.max(scene.lights.length + 1, 255),
    maxLightsPerCell: 128,
    cookiesEnabled: false,
    areaLightsEnabled: hasPanels,
    shadowsEnabled: shadows,
    // A lamp takes 3×3 faces, and there are 4×4 lamps.
    shadowAtlasResolution: LAMP_MAP_SIZE * 12,
    shadowType: pc.SHADOW_PCF3_32F,
  });
  const entityWith = (kind: 'camera' | 'render' | 'light', data: object): pc.Entity => {
    const entity = new pc.Entity();
    entity.addComponent(kind, data);
    app.root.addChild(entity);
    return entity;
  };
  const view = scene.cameras[0] as PerspectiveCamera;
  const camera = entityWith('camera', {
    fov: (view.fovY * 180) / Math.PI,
    nearClip: view.near,
    farClip: view.far,
    clearColor: pc.Color.BLACK,
  });
  camera.setPosition(...view.position);
  camera.lookAt(...add(view.position, view.direction));

  const meshOf = memoize(({ positions, normals, indices }: Geometry) => {
    const mesh = new pc.Mesh(app.graphicsDevice);
    mesh.setPositions(positions);
    mesh.setNormals(normals as Float32Array);
    mesh.setIndices(indices);
    const rig = scene.meshes.find(({ geometry }) => geometry.positions === positions)?.deformation?.rig;
    for (const { joints, weights } of rig?.influences ?? []) {
      mesh.setVertexStream(pc.SEMANTIC_BLENDINDICES, Uint8Array.from(joints), 4, undefined, pc.TYPE_UINT8);
      mesh.setVertexStream(pc.SEMANTIC_BLENDWEIGHT, weights, 4);
    }
    mesh.update();
    return mesh;
  });
  const materialOf = memoize((source: Material) => {
    const { baseColor, roughness, metallic, opacity, alphaMode, doubleSided } = resolveMaterial(source);
    const material = Object.assign(new pc.StandardMaterial(), {
      diffuse: srgb(baseColor),
      useMetalness: true,
      metalness: metallic,
      gloss: 1 - roughness,
      opacity,
      blendType: alphaMode === 'blend' ? pc.BLEND_NORMAL : pc.BLEND_NONE,
      cull: doubleSided ? pc.CULLFACE_NONE : pc.CULLFACE_BACK,
      twoSidedLighting: doubleSided,
    });
    material.update();
    return material;
  });
  const poses: (() => void)[] = [];
  for (const source of scene.meshes) {
    const { geometry, material, matrix = identity(), deformation } = source;
    const meshInstances = [new pc.MeshInstance(meshOf(geometry), materialOf(material))];
    const castShadows = shadows && source.castShadows !== 'off';
    const entity = entityWith('render', { meshInstances, castShadows, receiveShadows: shadows });
    if (deformation?.joints) {
      // Every bone is the entity, which stays at the origin, so the inverse bind matrices carry the whole pose.
      const matrices = deformation.joints.map(() => new pc.Mat4());
      const skin = new pc.Skin(app.graphicsDevice, matrices, matrices.map(String));
      meshOf(geometry).skin = skin;
      meshInstances[0].skinInstance = Object.assign(new pc.SkinInstance(skin), { bones: matrices.map(() => entity) });
      const centre = new pc.Vec3(Array.from(matrix).slice(12, 15));
      meshInstances[0].setCustomAabb(new pc.BoundingBox(centre, new pc.Vec3(2, 2, 2)));
      poses.push(() => {
        for (const [i, joint] of deformation.joints?.entries() ?? [])
          multiplyMatrices(source.matrix ?? matrix, joint, matrices[i].data);
      });
      continue;
    }
    const transform = new pc.Mat4().set(Array.from(matrix));
    entity.setLocalPosition(transform.getTranslation());
    entity.setLocalRotation(new pc.Quat().setFromMat4(transform));
    entity.setLocalScale(transform.getScale().mul(new pc.Vec3(transform.scaleSign, 1, 1)));
  }

  const lights = new Map(
    scene.lights.map((from) => {
      const { type, color, intensity, range, forward, position } = resolveLight(from);
      const common = { color: srgb(color), castShadows: shadows, shadowBias: 0.2, normalOffsetBias: 0.05 };
      const local = { range, falloffMode: pc.LIGHTFALLOFF_INVERSESQUARED };
      const panel = { type: 'spot', shape: pc.LIGHTSHAPE_RECT, innerConeAngle: 88, outerConeAngle: 89 };
      const light = entityWith(
        'light',
        type === 'point'
          ? { ...common, ...local, type: 'omni', intensity: intensity / 10 }
          : type === 'rect'
            ? { ...common, ...local, ...panel, intensity: intensity / 16 }
            : { ...common, intensity: intensity / Math.PI, shadowResolution: SUN_MAP_SIZE, shadowDistance: view.far },
      );
      light.setPosition(...position);
      light.setRotation(new pc.Quat().setFromDirections(pc.Vec3.DOWN, new pc.Vec3(forward)));
      // Maps of lights that stand still are drawn once, as ours are.
      if (light.light && !moving.includes(from) && poses.length === 0)
        light.light.shadowUpdateMode = pc.SHADOWUPDATE_THISFRAME;
      return [from, light];
    }),
  );
  return () => {
    for (const light of moving) lights.get(light)?.setPosition(...(light.position as Vec3));
    for (const pose of poses) pose();
    app.update(0.016);
    app.graphicsDevice.frameStart();
    app.render();
    app.graphicsDevice.frameEnd();
  };
}
