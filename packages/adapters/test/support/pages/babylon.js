import * as B from '@babylonjs/core';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/index.js';
import { lightmapExtension, loadBake, loadEnvironment } from '@lambent/adapters/babylon';
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js';
import { flipRows, floatsOf, moved } from './common.js';

registerGLTFExtension('LAMBENT_lightmap', false, lightmapExtension);
// Babylon.js would fetch this from the internet.
globalThis.MeshoptDecoder = MeshoptDecoder;
B.MeshoptCompression.Configuration.decoder.url = 'data:text/javascript,';

const engines = {};

async function createEngine(backend) {
  const canvas = document.createElement('canvas');
  if (backend === 'webgl') return new B.Engine(canvas, false);
  const engine = new B.WebGPUEngine(canvas, { antialias: false });
  await engine.initAsync();
  return engine;
}

globalThis.drawBake = async ({
  url,
  camera: view,
  width,
  height,
  ball,
  shift,
  clone,
  ambient,
  environment,
  backend,
}) => {
  engines[backend] ??= await createEngine(backend);
  const scene = Object.assign(new B.Scene(engines[backend]), { clearColor: new B.Color4(0, 0, 0, 0) });
  // This leaves the materials' output linear.
  scene.imageProcessingConfiguration.applyByPostProcess = true;
  // A left-handed scene mirrors glTF's X.
  const placed = (point) => new B.Vector3(...moved(point, shift)).multiplyByFloats(-1, 1, 1);
  const camera = Object.assign(new B.FreeCamera('camera', placed(view.position), scene), {
    fov: view.fovY,
    minZ: view.near,
    maxZ: view.far,
  });
  camera.setTarget(placed(moved(view.position, view.direction)));
  camera.outputRenderTarget = new B.RenderTargetTexture('target', { width, height }, scene, {
    type: B.Constants.TEXTURETYPE_HALF_FLOAT,
  });
  const { meshes } = await loadBake(scene, url);
  if (environment) await loadEnvironment(scene, environment);
  meshes[0].position = placed([0, 0, 0]);
  if (ambient)
    Object.assign(new B.HemisphericLight('ambient', B.Vector3.Up(), scene), {
      intensity: ambient,
      groundColor: B.Color3.White(),
      specular: B.Color3.Black(),
    });
  const draw = async () => {
    await scene.whenReadyAsync(true);
    scene.getEngine().beginFrame();
    scene.render();
    scene.getEngine().endFrame();
  };
  if (ball) {
    const mesh = B.CreateSphere('ball', { diameter: 2 * ball.radius, segments: 24 }, scene);
    mesh.material = Object.assign(new B.PBRMaterial('ball', scene), {
      roughness: ball.roughness,
      metallic: ball.metallic,
      albedoColor: new B.Color3(...ball.color),
    });
    await draw();
    mesh.position = placed(ball.position);
  }
  for (const mesh of clone ? meshes : []) mesh.material = mesh.material?.clone('clone');
  await draw();
  await draw();
  const data = floatsOf(await camera.outputRenderTarget.readPixels());
  scene.dispose();
  return flipRows(data, width);
};
