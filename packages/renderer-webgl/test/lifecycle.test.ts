// What a renderer does over many frames.

import { compose } from '@lambent/math';
import { box, createScene, paintImage } from '@lambent/scene';
import { expect, test } from 'vitest';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { floor, fromAbove, lookingAt, stillLife } from '../../../tests/support/stage';

const PATHS = ['clustered', 'forward', 'deferred', 'vertex-lit'];

function texturedStillLife() {
  const scene = stillLife(1, ['gltf']);
  scene.meshes[0].material.baseColorMap = { image: paintImage(8, 8, (u, v) => [u, v, 1]) };
  return scene;
}

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  test.each(PATHS)(
    '%s draws the same picture after a lost context, and leaves nothing after dispose',
    { tags: ['long'] },
    async (path) => {
      const result = await gpu.run(
        async ([scene, path]) => {
          const { canvas, gl, renderer, watched, close } = await lambent.open({
            path,
            antialias: true,
            cascadeSize: 256,
          });
          const extension = gl.getExtension('WEBGL_lose_context');
          const event = (name) =>
            new Promise((done) => canvas.addEventListener(name, () => setTimeout(done), { once: true }));
          renderer.render(scene);
          const before = (await renderer.readLinear()).data;
          extension.loseContext();
          await event('webglcontextlost');
          renderer.render(scene);
          const whileLost = await renderer.readLinear().catch((error) => error.message);
          extension.restoreContext();
          await event('webglcontextrestored');
          const after = (await renderer.readLinear()).data;
          const alive = watched.alive();
          renderer.dispose();
          const left = watched.alive();
          close();
          return { before, whileLost, after, alive, left };
        },
        [texturedStillLife(), path],
      );
      expect(new Set(result.before).size).toBeGreaterThan(1000);
      expect(result.after).toEqual(result.before);
      expect(result.whileLost).toMatch(/context is lost/);
      expect(result.alive).toBeGreaterThan(30);
      expect(result.left).toBe(0);
    },
  );

  test('going from 1 light to 1,000, of every kind, compiles no shader once the first frame is finished', async () => {
    const { compiled, brightness } = await gpu.run(async (scene) => {
      const { renderer, watched, close } = await lambent.open({ cascadeSize: 256 });
      const kinds = scene.lights;
      const plain = (_, i) => ({
        type: 'point',
        position: [(i % 13) - 6, 2, (i % 11) - 5],
        range: 3,
        castShadows: false,
      });
      const result = { compiled: [], brightness: [] };
      renderer.render({ ...scene, lights: [plain(0, 0)] });
      for (const own = watched.compiled; watched.compiled === own; ) await new Promise((done) => setTimeout(done, 10));
      for (const lights of [
        [plain(0, 0)],
        [],
        Array.from({ length: 1000 }, plain),
        [...kinds, ...Array.from({ length: 990 }, plain)],
      ]) {
        renderer.render({ ...scene, lights });
        result.compiled.push(watched.compiled);
        result.brightness.push((await renderer.readLinear()).data.reduce((a, b) => a + b));
      }
      close();
      return result;
    }, texturedStillLife());
    expect(new Set(compiled).size).toBe(1);
    expect(brightness[3]).toBeGreaterThan(2 * brightness[0]);
  });

  test('a shadow map is drawn again only when its light, or a caster in its reach, has changed', async () => {
    const crate = (x) => ({ geometry: box(1), material: {}, matrix: compose([x, 0.5, 0]) });
    const spot = (x) => ({
      type: 'spot',
      position: [x, 4, 0],
      direction: [0, -1, 0],
      range: 6,
      outerConeAngle: 0.6,
      intensity: 9,
    });
    const scene = createScene({
      meshes: [floor(20), crate(-5), crate(5)],
      lights: [spot(-5), spot(5)],
      cameras: [lookingAt([0, 9, 14], [0, 0, 0], { fovY: 1 })],
    });
    const result = await gpu.run(async (scene) => {
      const { renderer, close } = await lambent.open();
      const { meshes, lights } = scene;
      const steps = {
        first() {},
        still() {},
        camera: () => scene.cameras[0].position[0]++,
        colors: () =>
          Object.assign(meshes[1].material, { baseColor: [1, 0, 0] }) && Object.assign(lights[0], { intensity: 5 }),
        light: () => (lights[0].position[0] += 0.5),
        caster: () => (meshes[2].matrix[14] += 0.5),
        casterAcross: () => (meshes[2].matrix[12] = -4),
        cutOut: () => Object.assign(meshes[1].material, { alphaMode: 'mask', opacity: 0 }),
        removed: () => meshes.pop(),
        added: () => lights.push({ type: 'point', position: [5, 1, 3], range: 3 }),
        sun: () => lights.push({ type: 'directional', direction: [1, -1, 0] }) && renderer.configure({ cascades: 1 }),
        sunStill() {},
        reshaped() {
          const { geometry } = Object.assign(meshes[1], { material: {} });
          geometry.positions.set(geometry.positions.map((value) => 2 * value));
          renderer.invalidate(geometry);
        },
      };
      const drawn = {};
      for (const [name, step] of Object.entries(steps)) {
        step();
        renderer.render(scene);
        drawn[name] = renderer.statistics.shadowMapsDrawn;
      }
      const kept = (await renderer.readLinear()).data;
      close();
      return { drawn, kept, fresh: (await lambent.draw(scene, { cascades: 1 }, [{}]))[0].data };
    }, scene);
    expect(result.drawn).toEqual({
      first: 2,
      still: 0,
      camera: 0,
      colors: 0,
      light: 1,
      caster: 1,
      casterAcross: 2,
      cutOut: 1,
      removed: 1,
      added: 6,
      sun: 1,
      sunStill: 0,
      reshaped: 2,
    });
    expect(result.kept.filter((value, i) => Math.abs(value - result.fresh[i]) > 1e-4)).toHaveLength(0);
  });

  test('what leaves the scene is freed', async () => {
    const counts = await gpu.run(async () => {
      const { renderer, watched, close } = await lambent.open();
      const alive = [];
      for (let frame = 0; frame < 40; frame++) {
        const material = { model: 'unlit', baseColorMap: { image: lambent.paintImage(2, 2, () => [1, 1, 1]) } };
        renderer.render(lambent.createScene({ meshes: [{ geometry: lambent.box(), material }] }));
        alive.push(watched.alive());
      }
      close();
      return alive;
    });
    expect(counts[39]).toBe(counts[15]);
  });

  test('meshes out of view are culled, and like ones are drawn as instances', async () => {
    const [geometry, material] = [box(0.5), {}];
    const meshes = Array.from({ length: 100 }, (_, i) => ({ geometry, material, matrix: compose([i - 2, 0, 0]) }));
    const { statistics } = await gpu.draw(createScene({ meshes, cameras: [fromAbove(2.5)] }));
    expect(statistics).toMatchObject({ meshesInView: 5, passes: { opaque: 1 }, triangles: 5 * 12 + 1 });
  });

  test('each debug view of a frame shows something of its own', async () => {
    const views = await gpu.run(() => lambent.DEBUG_VIEWS.filter((view) => !lambent.BAKE_VIEWS.includes(view)));
    const frames = await gpu.drawEach(
      stillLife(1, ['gltf']),
      {},
      views.map((debugView) => ({ debugView })),
    );
    for (const [i, { display }] of frames.entries()) expect(new Set(display).size, views[i]).toBeGreaterThan(8);
    expect(new Set(frames.map(({ display }) => display.join())).size).toBe(views.length);
    expect(
      [...frames[views.indexOf('normals')].display.subarray(4 * 64 * 60, 4 * 64 * 60 + 3)].map(
        (value) => (value >> 1) | 1,
      ),
    ).toEqual([expect.closeTo(64, -1), 127, expect.closeTo(64, -1)]);
  });

  test('the canvas follows its size on the page and the pixel ratio, and does not creep', async () => {
    const sizes = await gpu.run(async () => {
      const { canvas, renderer, close } = await lambent.open({ width: 40, height: 20, pixelRatio: 2 });
      document.body.append(canvas);
      const seen = [];
      for (const change of [
        () => {},
        () => {},
        () => Object.assign(canvas, { width: 50, height: 50 }),
        () => canvas.setAttribute('style', 'width:30px;height:10px'),
      ]) {
        change();
        renderer.render(lambent.createScene());
        const { width, height } = await renderer.readLinear();
        seen.push([width, height, canvas.clientWidth]);
      }
      canvas.remove();
      close();
      return seen;
    });
    expect(sizes).toEqual([
      [80, 40, 40],
      [80, 40, 40],
      [100, 100, 50],
      [60, 20, 30],
    ]);
  });

  test("a canvas stays under the page's rules, and dispose leaves it as it was found", async () => {
    const result = await gpu.run(async () => {
      const { canvas, renderer, close } = await lambent.open({ width: 40, height: 20, pixelRatio: 2 });
      const sheet = document.head.appendChild(document.createElement('style'));
      const found = document.body.appendChild(canvas).outerHTML;
      const camera = { type: 'perspective', position: [0, 0, 4], direction: [0, 0, -1], fovY: 1 };
      const controls = lambent.createOrbitControls(canvas, camera, { target: [0, 0, 0] });
      const sizes = ['', 'width: 100px', 'padding: 5px', 'display: none', ''].map((rule) => {
        sheet.textContent = `canvas { ${rule} }`;
        renderer.render(lambent.createScene());
        return [canvas.width, canvas.height, canvas.clientWidth, canvas.style.width];
      });
      close();
      controls.dispose();
      for (const element of [canvas, sheet]) element.remove();
      return { sizes, found, left: canvas.outerHTML };
    });
    expect(result.sizes).toEqual([
      [80, 40, 40, ''],
      [200, 100, 100, ''],
      [80, 40, 50, ''],
      [80, 40, 0, ''],
      [80, 40, 40, ''],
    ]);
    expect(result.left).toBe(result.found);
  });

  test('a canvas with no pixels draws nothing, in the page or out of it, and draws again once it has some', async () => {
    const frames = await gpu.run(async () => {
      const { canvas, renderer, close } = await lambent.open({ pixelRatio: 1 });
      const scene = lambent.createScene({ meshes: [{ geometry: lambent.box(), material: { model: 'unlit' } }] });
      const seen = [];
      for (const place of [() => document.body.append(canvas), () => canvas.remove()]) {
        place();
        for (const [width, height] of [
          [9, 0],
          [0, 9],
          [0, 0],
          [9, 9],
        ]) {
          Object.assign(canvas, { width, height });
          renderer.render(scene);
          const { data } = await renderer.readLinear();
          seen.push([data.length, renderer.statistics.meshesInView]);
        }
      }
      close();
      return seen;
    });
    const inOnePlace = [
      [0, 0],
      [0, 0],
      [0, 0],
      [4 * 81, 1],
    ];
    expect(frames).toEqual([...inOnePlace, ...inOnePlace]);
  });

  test('dragging, scrolling and keys orbit the camera', async () => {
    await gpu.run(() => {
      const element = Object.assign(document.createElement('div'), {
        style: 'position:fixed;inset:0 auto auto 0;width:200px;height:200px',
      });
      document.body.append(element);
      globalThis.camera = { type: 'perspective', position: [0, 0, 4], direction: [0, 0, -1], fovY: 1 };
      globalThis.controls = lambent.createOrbitControls(element, camera, { target: [0, 0, 0] });
    });
    const { mouse, keyboard } = gpu.page;
    const position = () => gpu.run(() => camera.position.map((value) => Math.round(value * 100) / 100 + 0));
    await mouse.move(150, 100);
    await mouse.down();
    await mouse.move(50, 100);
    await mouse.up();
    expect(await position()).toEqual([4, 0, 0]);
    await mouse.wheel(0, -288);
    await expect.poll(position).toEqual([3, 0, 0]);
    await keyboard.press('ArrowUp');
    expect((await position())[1]).toBeGreaterThan(0.3);
    await gpu.run(() => controls.dispose());
    await keyboard.press('ArrowDown');
    expect((await position())[1]).toBeGreaterThan(0.3);
  });

  test('the wrong kind of thing is refused with its place and a remedy', async () => {
    const messages = await gpu.run(async () => {
      const { canvas, renderer, close } = await lambent.open();
      const bitmap = await createImageBitmap(new ImageData(2, 2));
      const crate = { geometry: lambent.box(), material: { model: 'unlit' } };
      const camera = { type: 'perspective', position: [0, 0, 4], direction: [0, 0, -1], fovY: 1 };
      const draw = (parts) => renderer.render(lambent.createScene(parts));
      const failures = [
        () => draw({ meshes: [crate, { ...crate, material: { baseColorMap: { image: bitmap } } }] }),
        () => draw({ meshes: [crate, { ...crate, material: { baseColorMap: bitmap } }] }),
        () => draw({ meshes: [crate, { material: {} }] }),
        () => draw({ meshes: [crate, null], cameras: [camera] }),
        () => draw({ lights: [{ type: 'point' }, { type: 'point', intensity: -1 }] }),
        () => renderer.render(Promise.resolve()),
        () => renderer.render({ meshes: [] }),
        () => renderer.invalidate(crate.geometry.positions),
        () => lambent.createRenderer('#view'),
        () => lambent.createOrbitControls(canvas, camera, { target: [0, 0, 0], onchange() {} }),
        () => lambent.createOrbitControls(canvas, camera, {}),
        () => lambent.packLights([], { lookupTable: true }),
      ].map(async (work) => work());
      const results = await Promise.allSettled(failures);
      close();
      return results.map(({ reason }) => reason?.message);
    });
    expect(messages).toEqual(
      [
        /^meshes\[1\].material: baseColorMap.image is an ImageBitmap.*getImageData/,
        /^meshes\[1\].material: baseColorMap is an ImageBitmap.*getImageData/,
        /^meshes\[1\]: geometry is undefined/,
        /^meshes\[1\] is null/,
        /^lights\[1\]: intensity is -1/,
        /^scene is a Promise.* Await it/,
        /^scene.lights is undefined.*createScene/,
        /is a Float32Array of 72, but must be the geometry/,
        /canvas is "#view"/,
        /"onchange", but must be one of target, onChange/,
        /target must have 3 numbers/,
        /"lookupTable", but must be one of origin, lookupTables/,
      ].map((message) => expect.stringMatching(message)),
    );
  });

  test('no WebGL2, a bad option and bad data are clear errors, and the renderer goes on', async () => {
    const messages = await gpu.run(async () => {
      const failure = async (work) => {
        try {
          await work();
        } catch (error) {
          return error.message;
        }
      };
      const taken = document.createElement('canvas');
      taken.getContext('2d');
      const { renderer, close } = await lambent.open();
      const lamp = { type: 'point', name: 'lamp' };
      const scene = lambent.createScene({ meshes: [{ geometry: lambent.box(), material: {} }], lights: [lamp] });
      const results = [
        await failure(() => lambent.createRenderer(taken)),
        await failure(() => lambent.open({ path: 'fast' })),
        await failure(() => renderer.configure({ shadow: false })),
        await failure(() => renderer.configure({ cascadeSize: 1000 })),
        await failure(() => renderer.readLinear()),
        await failure(() => renderer.render(scene)),
        await failure(() => Object.assign(lamp, { position: [0, NaN, 0] }) && renderer.render(scene)),
        await failure(() => renderer.render(scene)),
        await failure(() => Object.assign(lamp, { position: [0, 2, 0] }) && renderer.render(scene)),
      ];
      close();
      return [...results, await failure(() => renderer.render(scene))];
    });
    const nan = 'light "lamp": position[1] is NaN, but must be a finite number.';
    expect(messages).toEqual([
      expect.stringContaining('needs WebGL2'),
      'path is "fast", but must be one of clustered, forward, deferred, vertex-lit.',
      expect.stringMatching(/"shadow", but must be one of .*shadows/),
      'cascadeSize is 1000, but must be a power of two.',
      'There is no frame to read. Call render first.',
      undefined,
      nan,
      nan,
      undefined,
      'This renderer has been disposed of.',
    ]);
  });
});
