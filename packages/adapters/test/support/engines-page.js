// Runs in the browser. It draws with real three.js and Babylon.js, and returns linear RGBA, top row first.

import * as B from '@babylonjs/core';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/index.js';
import * as forBabylon from '@lambent/adapters/babylon';
import * as forThree from '@lambent/adapters/three';
import * as THREE from 'three';
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js';
import { EXRLoader } from 'three/examples/jsm/loaders/EXRLoader.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { HDRLoader } from 'three/examples/jsm/loaders/HDRLoader.js';
import { KTX2Loader } from 'three/examples/jsm/loaders/KTX2Loader.js';
import { FullScreenQuad } from 'three/examples/jsm/postprocessing/Pass.js';
import { inBlocks } from './blocks.js';

const SIZE = 256;

// Babylon.js would fetch this from the internet.
B.ExrLoaderGlobalConfiguration.FFLATEUrl = 'fflate.js';

const flipRows = (data, size) =>
  Array.from({ length: size }, (_, y) => [...data.subarray(4 * size * (size - 1 - y), 4 * size * (size - y))]).flat();

let threeRenderer;
function drawThree(scene, camera, size = SIZE) {
  threeRenderer ??= new THREE.WebGLRenderer();
  const target = new THREE.WebGLRenderTarget(size, size, { type: THREE.FloatType });
  threeRenderer.setRenderTarget(target);
  threeRenderer.render(scene, camera);
  const data = new Float32Array(4 * size * size);
  threeRenderer.readRenderTargetPixels(target, 0, 0, size, size, data);
  return flipRows(data, size);
}

let babylonEngine;
function babylonScene(rightHanded) {
  babylonEngine ??= new B.Engine(document.createElement('canvas'), false);
  const scene = Object.assign(new B.Scene(babylonEngine), {
    useRightHandedSystem: rightHanded,
    clearColor: new B.Color4(0, 0, 0, 0),
  });
  // This leaves the materials' output linear.
  scene.imageProcessingConfiguration.applyByPostProcess = true;
  return scene;
}

/** `position` and `direction` are in glTF's space, which a left-handed scene mirrors in X. */
async function drawBabylon(scene, { position, direction, fovY }, size = SIZE) {
  const placed = ([x, y, z]) => new B.Vector3(scene.useRightHandedSystem ? x : -x, y, z);
  const camera = Object.assign(new B.FreeCamera('camera', placed(position), scene), { fov: fovY, minZ: 0.05 });
  camera.setTarget(placed(position).add(placed(direction)));
  camera.outputRenderTarget = new B.RenderTargetTexture('target', size, scene, { type: B.Constants.TEXTURETYPE_FLOAT });
  await scene.whenReadyAsync(true);
  scene.render();
  const data = await camera.outputRenderTarget.readPixels();
  scene.dispose();
  return flipRows(data, size);
}

function threeCamera({ position, direction, fovY }) {
  const camera = new THREE.PerspectiveCamera((fovY * 180) / Math.PI, 1, 0.05, 1e4);
  camera.position.set(...position);
  camera.lookAt(...position.map((value, c) => value + direction[c]));
  return camera;
}

/** With no mipmaps, and no flip where the loader allows that. */
const babylonTexture = (scene, url) =>
  new Promise((loaded, failed) => {
    const texture = new B.Texture(
      url,
      scene,
      true,
      false,
      B.Texture.BILINEAR_SAMPLINGMODE,
      () => loaded(texture),
      failed,
    );
    texture.wrapU = texture.wrapV = B.Texture.CLAMP_ADDRESSMODE;
  });

/** A PNG is set up as the engine's own table is. */
async function babylonDfg(scene, url) {
  return Object.assign(await babylonTexture(scene, url), { isRGBD: url.endsWith('.png') });
}

/** A white ball of radius 1. A `.hdr` goes through the engine's own prefiltering, and a `.ktx2` through our adapter. */
const drawBall = {
  async three({ url, camera, roughness, metallic, gain = 1 }) {
    const scene = new THREE.Scene();
    if (url.endsWith('.ktx2')) await forThree.loadEnvironment(scene, url);
    else
      scene.environment = Object.assign(await new HDRLoader().loadAsync(url), {
        mapping: THREE.EquirectangularReflectionMapping,
      });
    scene.environmentIntensity *= gain;
    scene.add(
      new THREE.Mesh(
        new THREE.SphereGeometry(1, 64, 32),
        new THREE.MeshStandardMaterial({ roughness, metalness: metallic }),
      ),
    );
    return inBlocks(drawThree(scene, threeCamera(camera)));
  },
  async babylon({ url, camera, roughness, metallic, rightHanded = false, gain = 1, grey = 1, dfg }) {
    const scene = babylonScene(rightHanded);
    if (dfg) scene.environmentBRDFTexture = await babylonDfg(scene, dfg);
    if (url.endsWith('.ktx2')) await forBabylon.loadEnvironment(scene, url);
    else
      await new Promise((loaded) =>
        Object.assign(scene, {
          environmentTexture: new B.HDRCubeTexture(url, scene, 256, false, true, false, true, loaded),
        }),
      );
    scene.environmentIntensity = gain;
    // Its own panoramas are a quarter turn from those of three.js.
    if (url.endsWith('.hdr')) scene.environmentTexture.rotationY = Math.PI / 2;
    B.CreateSphere('ball', { diameter: 2, segments: 32 }, scene).material = Object.assign(
      new B.PBRMaterial('white', scene),
      { roughness, metallic, albedoColor: new B.Color3(grey, grey, grey) },
    );
    return inBlocks(await drawBabylon(scene, camera));
  },
};

registerGLTFExtension('LAMBENT_lightmap', false, forBabylon.lightmapExtension);

/** A baked file under the sky that it was baked with, and a red sun that it was not, from straight above. */
const drawBaked = {
  async three({ url, camera, sun }) {
    const scene = new THREE.Scene().add(
      (await new GLTFLoader().register(forThree.lightmapPlugin).loadAsync(url)).scene,
    );
    await forThree.loadEnvironment(scene, 'sky-three.ktx2');
    return inBlocks(drawThree(scene.add(new THREE.DirectionalLight(0xff0000, sun)), threeCamera(camera)));
  },
  async babylon({ url, camera, sun }) {
    const scene = babylonScene(false);
    await B.AppendSceneAsync(url, scene);
    await forBabylon.loadEnvironment(scene, 'sky-babylon.ktx2');
    Object.assign(new B.DirectionalLight('sun', B.Vector3.Down(), scene), { intensity: sun, diffuse: B.Color3.Red() });
    return inBlocks(await drawBabylon(scene, camera));
  },
};

/** A model under its own lights. With `stock`, three.js gets no adapter. Its first animation is posed at `time`. */
const drawModel = {
  async three({ url, camera, size, stock, meshopt, time }) {
    const loader = new GLTFLoader().setMeshoptDecoder(meshopt ? MeshoptDecoder : null);
    const { scene, animations } = await (stock ? loader : loader.register(forThree.lightmapPlugin)).loadAsync(url);
    if (time) new THREE.AnimationMixer(scene).clipAction(animations[0]).play().getMixer().update(time);
    return drawThree(new THREE.Scene().add(scene), threeCamera(camera), size);
  },
  async babylon({ url, camera, size }) {
    const scene = babylonScene(false);
    await B.AppendSceneAsync(url, scene);
    return drawBabylon(scene, camera, size);
  },
};

const SAMPLE = 'varying vec2 vUV; uniform sampler2D table; void main() { gl_FragColor = texture2D(table, vUV); }';
const THREE_LOADERS = {
  png: () => new THREE.TextureLoader(),
  exr: () => new EXRLoader(),
  ktx2: () => new KTX2Loader().detectSupport(threeRenderer),
};

/** What a shader reads at each texel of a file that the engine's own loader opened, as RGBA from v = 0. */
const readTexture = {
  async three(url) {
    threeRenderer ??= new THREE.WebGLRenderer();
    const table = await THREE_LOADERS[url.split('.').pop()]().loadAsync(url);
    const { width, height } = table.image;
    const target = new THREE.WebGLRenderTarget(width, height, { type: THREE.FloatType });
    const vertexShader = 'varying vec2 vUV; void main() { vUV = uv; gl_Position = vec4(position, 1.0); }';
    const material = new THREE.ShaderMaterial({
      vertexShader,
      fragmentShader: SAMPLE,
      uniforms: { table: { value: table } },
    });
    threeRenderer.setRenderTarget(target);
    new FullScreenQuad(material).render(threeRenderer);
    const data = new Float32Array(4 * width * height);
    threeRenderer.readRenderTargetPixels(target, 0, 0, width, height, data);
    return { width, height, data: [...data] };
  },
  async babylon(url) {
    const scene = babylonScene(false);
    const table = await babylonTexture(scene, url);
    const { width, height } = table.getSize();
    const target = new B.RenderTargetTexture('target', { width, height }, scene, {
      type: B.Constants.TEXTURETYPE_FLOAT,
    });
    const pass = new B.EffectWrapper({ engine: babylonEngine, fragmentShader: SAMPLE, samplerNames: ['table'] });
    await pass.effect.whenCompiledAsync();
    pass.onApplyObservable.add(() => pass.effect.setTexture('table', table));
    new B.EffectRenderer(babylonEngine).render(pass, target);
    const data = await target.readPixels();
    scene.dispose();
    return { width, height, data: [...data] };
  },
};

globalThis.engines = { drawBall, drawBaked, drawModel, readTexture };
