import { bakeLightmap, render, turntable } from '@lambent/bake';
import * as m from '@lambent/math';
import { bakedReflection, lightmapRelief, sampleVolume } from '@lambent/math/internal';
import { createScene } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { ball, CHROME, GREY, house } from '../../../tests/support/house';
import { pixelAt } from '../../../tests/support/scenes';
import { floor, fromAbove, seeded } from '../../../tests/support/stage';
import { grey, UP } from './support/baking';

const withBall = (scene, position, material) => ({ ...scene, meshes: [...scene.meshes, ball(position, material)] });

/** A picture that the ball fills, from close by. */
async function lookAtBall(scene, position, material, options = {}, way = [0, 0, -1]) {
  const camera = {
    type: 'orthographic',
    position: m.addScaled(position, way, -0.3),
    direction: way,
    halfHeight: 0.14,
    near: 1e-3,
    far: 100,
  };
  return render(withBall(scene, position, material), { camera, width: 12, height: 12, threads: 1, ...options });
}

const meanOf = ({ data }) =>
  m.perChannel((c) => data.reduce((sum, value, i) => sum + (i % 4 === c ? value : 0), 0) / (data.length / 4));
const brightness = async (...args) => m.luminance(meanOf(await lookAtBall(...args)));

describe.each([
  ['a house', 0],
  ['a house that is not along the axes', 0.5],
])('in %s', { tags: ['long'] }, (_, turn) => {
  const source = house(turn);
  const turned = (point) => m.transformPoint(m.compose([0, 0, 0], m.axisAngle(UP, turn)), point);
  let baking;
  const baked = async () => {
    baking ??= bakeLightmap(source, { size: 512, samples: 32, bounces: 8 });
    return (await baking).scene;
  };

  test.each([
    ['grey', GREY],
    ['chrome', CHROME],
  ])('a %s ball that is carried from room to room is within a fifth of its traced picture', async (_, material) => {
    const ratios = [];
    for (const x of [0.7, 1.5, 2.4, 3.3, 4, 4.7, 5.6, 6.5, 7.4]) {
      const [at, way] = [turned([x, 1.2, 0.1]), turned([0, 0, -1])];
      const traced = await brightness(source, at, material, { mode: 'traced', samples: 128, denoise: false }, way);
      ratios.push((await brightness(await baked(), at, material, { samples: 256 }, way)) / traced);
    }
    expectClose(
      ratios,
      ratios.map(() => 1),
      0.2,
    );
  });

  test.each([
    ['grey', GREY],
    ['chrome', CHROME],
  ])('a %s ball does not pop on its way', async (_, material) => {
    // The lamp's highlight is smaller than a pixel, and would flicker.
    const scene = { ...(await baked()), lights: [] };
    const stepsFrom = async (start, step, count) => {
      const stops = [];
      for (let i = 0; i <= count; i++)
        stops.push(Math.log2(await brightness(scene, turned([start + i * step, 1.2, 0.1]), material, { samples: 8 })));
      return stops.slice(1).map((level, i) => Math.abs(level - stops[i]));
    };
    // The light does change quickly in the doorway. A jump would stay as large when the worst step is cut up.
    const steps = await stepsFrom(2.5, 0.05, 60);
    const finer = await stepsFrom(2.5 + 0.05 * steps.indexOf(Math.max(...steps)), 0.0025, 20);
    expect(Math.max(...finer)).toBeLessThan(0.025);
  });

  test('nothing in the sealed room gets any light, even against its walls', async () => {
    const scene = await baked();
    const lit = await brightness(scene, turned([2, 1.2, 0]), GREY);
    for (const place of [
      [8.21, 1.3, 0.9],
      [8.21, 0.21, -1.79],
      [11.79, 2.39, 1.79],
      [10, 2.39, 0],
      [9.3, 1, 1.79],
    ]) {
      for (const material of [GREY, CHROME])
        for (const way of [
          [0, 0, -1],
          [1, 0, 0],
          [-1, 0, 0],
          [0, -1, 0],
        ]) {
          const camera = {
            type: 'orthographic',
            position: m.addScaled(turned(place), turned(way), -0.205),
            direction: turned(way),
            halfHeight: 0.14,
            near: 1e-3,
            far: 100,
          };
          const image = await render(withBall(scene, turned(place), material), {
            camera,
            width: 6,
            height: 6,
            threads: 1,
          });
          expect(Math.max(...image.data.filter((_, i) => i % 4 < 3)) / lit, `${place}`).toBeLessThan(0.005);
        }
    }
    const inside = await render(scene, {
      from: turned([11.5, 1.5, 1.5]),
      to: turned([8, 0.5, -1]),
      width: 32,
      height: 24,
    });
    expect(m.luminance(meanOf(inside)) / lit).toBeLessThan(0.005);
  });

  test('each room has a probe, whose box is its walls', async () => {
    const { reflections } = (await baked()).probes;
    for (const middle of [2, 6, 10]) {
      const probe = reflections.find(({ position }) => m.distance(position, turned([middle, 1.3, 0])) < 1.5);
      expectClose(m.subtract(probe.max, probe.min), [4, 2.6, 4], 0.01);
      expect(Math.sin(2 * (probe.rotation - turn))).toBeCloseTo(0, 3);
    }
  });

  test('the kernels read the probes as math does', async () => {
    const { probes } = await baked();
    const random = seeded(5);
    for (let i = 0; i < 40; i++) {
      const position = turned([random(-1, 8), random(-0.3, 3), random(-2.5, 2.5)]);
      const [roughness, normal] = [random(0.1, 1), UP];
      const sample = sampleVolume(probes.volume, position, normal);
      const mirrored = bakedReflection(probes, sample, position, UP, roughness, sample.diffuse);
      const shown = async (material) => {
        const meshes = [{ ...floor(0.01, material), matrix: m.compose(position) }];
        const camera = { ...fromAbove(1e-3), position: m.add(position, UP) };
        return pixelAt(
          await render(createScene({ meshes, probes }), { camera, width: 1, height: 1, samples: 1 }),
          0,
          0,
        );
      };
      expectClose(await shown({ model: 'lambert' }), sample.diffuse, 2e-3);
      expectClose(await shown({ metallic: 1, roughness }), mirrored, 0.01);
    }
  });

  test('a turntable turns the probes with the house', async () => {
    const at = turned([3, 1.2, 0.6]);
    const scene = withBall(await baked(), at, CHROME);
    const { sceneAt } = turntable(scene, 7);
    const pictures = [];
    for (const { meshes, ...rest } of [scene, sceneAt(2)]) {
      const { matrix } = meshes.at(-1);
      const [from, to] = [
        [0, 0, 0.6],
        [0, 0, 0],
      ].map((point) => m.transformPoint(matrix, point));
      pictures.push((await render({ ...rest, meshes }, { from, to, width: 8, height: 8 })).data);
    }
    expectClose(pictures[1], pictures[0], 0.02);
  });
});

test('over a matte floor under a sky, a probe sees the sky above and the floor below', async () => {
  const scene = createScene({
    meshes: [floor(400, { model: 'lambert', baseColor: grey(0.25) }), ball([0, 1, 0], GREY)],
    ambient: grey(2),
  });
  const { volume } = (await bakeLightmap(scene, { size: 64 })).scene.probes;
  const seen = [UP, [1, 0, 0], [0, -1, 0]].map((normal) => sampleVolume(volume, [0, 1, 0], normal).diffuse);
  expectClose(seen, [2, 1.25, 0.5].map(grey), 0.08);
});

test('a sky that was not baked still lights what moves, and shows in its reflection', async () => {
  const { scene } = await bakeLightmap(createScene({ meshes: [floor(2)] }), { size: 16, samples: 1 });
  for (const material of [{ model: 'lambert' }, { metallic: 1, roughness: 0.2 }])
    expectClose(meanOf(await lookAtBall({ ...scene, ambient: grey(3) }, [0, 1, 0], material)), grey(3), 0.01);
});

test('relief is exact for one lamp, and is none under a uniform sky', () => {
  const [towardsLight, tilted] = [m.normalize([2, 1, 0]), m.normalize([0.3, 1, 0.2])];
  expect(lightmapRelief(towardsLight, UP, tilted, 1)).toBeCloseTo(m.dot(towardsLight, tilted) / towardsLight[1], 12);
  expect(lightmapRelief(UP, UP, tilted, 0)).toBeCloseTo(1, 12);
});

test('probes that make no sense are refused by name', async () => {
  const { scene } = await bakeLightmap(createScene({ meshes: [floor(2)], ambient: grey(1) }), { size: 16, samples: 1 });
  const { volume, reflections } = scene.probes;
  for (const [change, message] of [
    [{ volume: { ...volume, data: new Float32Array(4) } }, 'probes.volume.data'],
    [{ volume: { ...volume, axes: volume.axes.map((planes) => planes.toReversed()) } }, 'probes.volume.axes[0]'],
    [{ reflections: [] }, 'The number of reflection probes'],
    [{ reflections: [{ ...reflections[0], min: [0] }] }, 'probes.reflections[0].min'],
  ])
    await expect(render({ ...scene, probes: { ...scene.probes, ...change } }, { width: 1, height: 1 })).rejects.toThrow(
      message,
    );
});
