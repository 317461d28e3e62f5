// Posed models: against three.js, on the GPU against the CPU, and through a bake.

import { bakeLightmap } from '@lambent/bake';
import { compose, deform, distance, transformPoint } from '@lambent/math';
import { boundsOf, createScene, findNode, plane, updateNode } from '@lambent/scene';
import { animate, loadGltf } from '@lambent/scene/gltf';
import { AnimationMixer, LoopOnce, Vector3 } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { agreement, trace } from './support/agreement';
import { expectClose } from './support/close';
import { hasShared, shared } from './support/files';
import { bytesOf, gltf } from './support/gltf';
import { io } from './support/gltf-transform';
import { onEachRasteriser, useGpu } from './support/gpu';
import { broadsideCamera, floor, fromAbove, lightsFor, PER_PIXEL_PATHS, toleranceOf } from './support/stage';

const MODELS = [
  'gltf/Fox.glb',
  'gltf/RiggedFigure-Draco/RiggedFigure.gltf',
  'gltf/AnimatedMorphCube-Quantized/AnimatedMorphCube.gltf',
  'animated/BoxAnimated.glb',
  'animated/InterpolationTest.glb',
];

/** A level square that follows one joint. */
const SQUARE_RIG = {
  geometry: plane(1),
  influences: [{ joints: new Float32Array(16), weights: new Float32Array(16).map((_, i) => +(i % 4 === 0)) }],
};

const cornersOf = ({ meshes }) =>
  meshes.flatMap(({ geometry, deformation, matrix }) => {
    const { positions, indices } = deformation ? deform(deformation) : geometry;
    return Array.from(indices, (i) => transformPoint(matrix, positions.subarray(3 * i, 3 * i + 3)));
  });

function cornersInThree(root) {
  root.updateMatrixWorld(true);
  return root.getObjectsByProperty('isMesh', true).flatMap((mesh) => {
    const { index, attributes } = mesh.geometry;
    const order = index?.array ?? Array(attributes.position.count).keys();
    return Array.from(order, (i) => mesh.localToWorld(mesh.getVertexPosition(i, new Vector3())).toArray());
  });
}

test.runIf(hasShared).each(MODELS)(
  'every vertex of %s is where three.js has it, at seven times of each animation',
  async (name) => {
    // Under Node, three.js can decode neither Draco nor images.
    const document = await io.read(shared('corpus', name));
    const root = document.getRoot();
    for (const part of [
      ...root.listTextures(),
      ...root.listExtensionsUsed().filter(({ extensionName }) => /draco/.test(extensionName)),
    ])
      part.dispose();
    const bytes = await io.writeBinary(document);
    const { animations } = await loadGltf(shared('corpus', name));
    expect(animations.length).toBeGreaterThan(0);
    for (const [index, { duration }] of animations.entries()) {
      const scene = await loadGltf(shared('corpus', name));
      const theirs = await new GLTFLoader().parseAsync(bytes.slice().buffer, '');
      const mixer = new AnimationMixer(theirs.scene);
      Object.assign(mixer.clipAction(theirs.animations[index]).setLoop(LoopOnce).play(), { clampWhenFinished: true });
      const [{ min, max }, rest] = [boundsOf(scene.meshes), cornersOf(scene)];
      let moved = 0;
      for (const share of [0, 0.13, 0.31, 0.52, 0.7, 0.93, 1.5]) {
        animate(scene, index, share * duration);
        mixer.setTime(share * duration);
        const corners = cornersOf(scene);
        expectClose(
          corners,
          cornersInThree(theirs.scene),
          0,
          2e-4 * distance(min, max),
          `animation ${index} at ${share}`,
        );
        moved = Math.max(moved, ...corners.map((corner, i) => distance(corner, rest[i])));
      }
      expect(moved).toBeGreaterThan(0.01 * distance(min, max));
    }
  },
);

test("a baked scene's nodes move its own meshes and lights", async () => {
  const json = gltf(() => ({
    extensions: { KHR_lights_punctual: { lights: [{ type: 'point' }] } },
    nodes: [
      { name: 'Wall', mesh: 0 },
      { name: 'Lamp', translation: [0, 0, 1], extensions: { KHR_lights_punctual: { light: 0 } } },
    ],
    scenes: [{ nodes: [0, 1] }],
  }));
  const source = await loadGltf(bytesOf(json));
  const { scene } = await bakeLightmap(source, { size: 16, samples: 1, probes: false });
  updateNode(scene, findNode(scene, 'Lamp'), { translation: [0, 0, 2] });
  for (const visible of [false, true]) updateNode(scene, findNode(scene, 'Wall'), { visible });
  expect(scene.meshes.map(({ lightmap }) => lightmap?.width)).toEqual([16]);
  expect([scene, source].map(({ lights }) => lights[0].position[2])).toEqual([2, 1]);
});

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  test.runIf(hasShared).each(MODELS)(
    '%s, posed on the GPU, is drawn as the CPU draws it',
    { tags: ['long'] },
    async (name) => {
      const size = { width: 512, height: 512 };
      const scene = await loadGltf(shared('corpus', name));
      const pose = [scene.animations.length - 1, 0.37 * scene.animations.at(-1).duration];
      animate(scene, ...pose);
      const camera = broadsideCamera(scene, 1);
      const parts = { cameras: [camera], lights: lightsFor(scene, camera), ambient: [0.1, 0.1, 0.1] };
      const material = { baseColorMap: undefined };
      for (const mesh of scene.meshes) Object.assign(mesh.material, material);
      const traced = await trace({ ...scene, ...parts }, size);
      const frames = await gpu.drawEach({ url: `corpus/${name}`, pose, material, ...parts }, size, PER_PIXEL_PATHS);
      expect(traced.judged.length).toBeGreaterThan(10_000);
      for (const [i, frame] of frames.entries())
        expect
          .soft(agreement(frame, traced, toleranceOf(PER_PIXEL_PATHS[i])), PER_PIXEL_PATHS[i].path)
          .toBeGreaterThan(0.99);
    },
  );

  test('copies of a rig keep their own poses as others move, join and leave, and move in one draw', async () => {
    const frames = await gpu.run(
      async ([rig, steps, camera]) => {
        const { renderer, close } = await lambent.open({ width: 8, height: 8 });
        const material = { model: 'unlit' };
        const meshes = [0, 1, 2, 3].map(() => ({ geometry: rig.geometry, material, deformation: { rig } }));
        const frames = [];
        for (const places of steps) {
          for (const [i, x] of places.entries()) meshes[i].deformation.joints = [lambent.compose([x - 3.5, 0, 0.5])];
          const scene = lambent.createScene({ meshes: meshes.filter((_, i) => places[i] >= 0), cameras: [camera] });
          await renderer.prepare(scene);
          renderer.render(scene);
          const { data } = await renderer.readLinear();
          const covered = [...Array(8).keys()].filter((x) => data[4 * (32 + x)] > 0.5);
          frames.push([covered.join(''), renderer.statistics.passes.deformation ?? 0]);
        }
        close();
        return frames;
      },
      [
        SQUARE_RIG,
        [
          [0, 1],
          [0, 2],
          [0, 2, 4, 5],
          [7, 2, 4, 6],
          [7, -1, 4, 6],
        ],
        fromAbove(4),
      ],
    );
    expect(frames).toEqual([
      ['01', 1],
      ['02', 1],
      ['0245', 1],
      ['2467', 2],
      ['467', 0],
    ]);
  });

  test("a skinned caster's shadow follows it, and a far lamp's map is not drawn again", async () => {
    const lamp = (x) => ({ type: 'spot', position: [x, 4, 0], direction: [0, -1, 0], range: 9, intensity: 50 });
    const scene = createScene({
      meshes: [{ geometry: SQUARE_RIG.geometry, material: {}, deformation: { rig: SQUARE_RIG } }, floor(60)],
      lights: [lamp(0), lamp(20)],
      cameras: [{ ...fromAbove(1.25), position: [10, 1, 0] }],
    });
    const frames = await gpu.run(
      async ([scene, poses]) => {
        const { renderer, close } = await lambent.open({ width: 100, height: 10 });
        await renderer.prepare(scene);
        const frames = [];
        for (const joint of poses) {
          scene.meshes[0].deformation.joints = [joint];
          renderer.render(scene);
          const { data } = await renderer.readLinear();
          frames.push({ lit: [5, 14].map((x) => data[4 * (500 + x)] > 0.1), ...renderer.statistics });
        }
        close();
        return frames;
      },
      [scene, [-0.5, -0.5, 0.5].map((x) => compose([x, 2, 0]))],
    );
    expect(frames.map(({ lit }) => lit)).toEqual([
      [false, true],
      [false, true],
      [true, false],
    ]);
    expect(frames.map(({ shadowMapsDrawn }) => shadowMapsDrawn)).toEqual([2, 0, 1]);
  });
});
