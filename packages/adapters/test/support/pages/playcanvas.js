import { loadBake } from '@lambent/adapters/playcanvas';
import * as pc from 'playcanvas';
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js';
import { flipRows, floatsOf, moved } from './common.js';

pc.meshoptInitialize({ decoder: MeshoptDecoder });

const apps = {};

async function createApp(backend) {
  const canvas = document.createElement('canvas');
  const graphicsDevice = await pc.createGraphicsDevice(canvas, {
    deviceTypes: [backend === 'webgl' ? 'webgl2' : 'webgpu'],
    antialias: false,
  });
  return new pc.Application(canvas, { graphicsDevice });
}

globalThis.drawBake = async ({ url, camera: view, width, height, ball, shift, clone, ambient = 0, backend }) => {
  apps[backend] ??= await createApp(backend);
  const app = apps[backend];
  const device = app.graphicsDevice;
  app.scene.skybox = null;
  app.scene.ambientLight = new pc.Color(ambient, ambient, ambient).gamma();
  const { entity } = await loadBake(app, url);
  entity.setPosition(...moved([0, 0, 0], shift));
  const colorBuffer = new pc.Texture(device, { width, height, format: pc.PIXELFORMAT_RGBA16F, mipmaps: false });
  const camera = new pc.Entity('camera', app);
  camera.addComponent('camera', {
    ...{ fov: (view.fovY * 180) / Math.PI, nearClip: view.near, farClip: view.far, clearColor: pc.Color.BLACK },
    ...{
      gammaCorrection: pc.GAMMA_NONE,
      renderTarget: new pc.RenderTarget({ colorBuffer }),
      renderSceneColorMap: true,
    },
  });
  app.root.addChild(camera);
  camera.setPosition(...moved(view.position, shift));
  camera.lookAt(...moved(moved(view.position, shift), view.direction));
  const draw = () => {
    device.frameStart();
    app.update(0);
    app.render();
    device.frameEnd();
  };
  if (ball) {
    const settings = {
      useMetalness: true,
      metalness: ball.metallic,
      gloss: 1 - ball.roughness,
      diffuse: new pc.Color(ball.color).gamma(),
    };
    const mesh = new pc.Entity('ball', app);
    mesh.addComponent('render', { type: 'sphere', material: Object.assign(new pc.StandardMaterial(), settings) });
    mesh.setLocalScale(...Array(3).fill(2 * ball.radius));
    app.root.addChild(mesh);
    draw();
    mesh.setPosition(...moved(ball.position, shift));
  }
  for (const { meshInstances } of clone ? entity.findComponents('render') : [])
    for (const mesh of meshInstances) mesh.material = mesh.material.clone();
  draw();
  const data = floatsOf(await colorBuffer.read(0, 0, width, height, { immediate: true }));
  for (const child of [...app.root.children]) child.destroy();
  return backend === 'webgl' ? flipRows(data, width) : [...data];
};
