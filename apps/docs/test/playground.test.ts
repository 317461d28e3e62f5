/** @module-tag long */

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { box, plane } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { CLI } from '../../../tests/support/cli';
import { expectClose } from '../../../tests/support/close';
import { scratchFolder } from '../../../tests/support/files';
import { bytesOf } from '../../../tests/support/gltf';
import { primitiveOf, roomGltf } from '../../../tests/support/room';
import { writeSampleFiles } from '../../../tests/support/sample-files';
import { Picture } from './support/picture';
import { startPlayground } from './support/playground';
import { downloaded, inEachBrowser, poll } from './support/site';

const inFolder = scratchFolder();
writeSampleFiles(inFolder);
function save(name, contents) {
  mkdirSync(inFolder(name, '..'), { recursive: true });
  writeFileSync(inFolder(name), contents.asset ? bytesOf(contents) : contents);
}

const withLights = (lights) => ({ extensions: { KHR_lights_punctual: { lights } } });
save(
  'noon.glb',
  roomGltf(() =>
    withLights([
      { type: 'directional', intensity: 68_000 },
      { type: 'point', intensity: 3 },
    ]),
  ),
);
save('empty.glb', { asset: { version: '2.0' }, scenes: [{ nodes: [0] }], nodes: [{}] });

/** The room with walls and a roof of solid slabs, which leave it 6 wide and 3 high. */
const house = (material, more) =>
  roomGltf(({ nodes, meshes, materials }, helpers) => {
    const slab = (translation, scale) => ({ mesh: 2, translation, scale });
    const shell = [
      slab([0, 3.1, 0], [6.4, 0.2, 6.4]),
      ...[-3.1, 3.1].flatMap((at) => [slab([at, 1.5, 0], [0.2, 3, 6.4]), slab([0, 1.5, at], [6, 3, 0.2])]),
    ];
    const all = [...nodes.slice(0, 2), ...shell, ...more];
    return {
      materials: [...materials, material],
      meshes: [
        ...meshes,
        { primitives: [primitiveOf(helpers, box(1), 0)] },
        { primitives: [primitiveOf(helpers, plane(2), 2)] },
      ],
      cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 0.1 } }],
      nodes: all,
      scenes: [{ nodes: [...all.keys()] }],
    };
  });
const plain = house({}, []);
save('house.glb', plain);
const shrunk = { children: plain.scenes[0].nodes, scale: [0.02, 0.02, 0.02] };
save('casket.glb', { ...plain, nodes: [...plain.nodes, shrunk], scenes: [{ nodes: [plain.nodes.length] }] });
const glow = { emissiveFactor: [1, 1, 1], extensions: { KHR_materials_emissive_strength: { emissiveStrength: 500 } } };
save(
  'glowing.glb',
  house(glow, [
    { mesh: 3, translation: [0, 2.9, 0], rotation: [1, 0, 0, 0] },
    { camera: 0, translation: [0, 1.2, 2.8] },
  ]),
);

const loose = roomGltf();
save('folder/parts/My Floor.bin', Buffer.from(loose.buffers[0].uri.split(',')[1], 'base64'));
loose.buffers[0].uri = 'parts/My%20Floor.bin';
save('folder/loose.gltf', loose);
save('folder/readme.txt', 'A room.');
const fromFolder = (path) => [path.replace(/.*\//, ''), readFileSync(inFolder('folder', path))];

/** Runs a command that the playground shows, in a real shell. */
const run = (command, cwd) =>
  execFileSync('sh', ['-c', `${command.replace('npx lambent', `"${process.execPath}" "${CLI}"`)} -q`], { cwd });

/** Bakes a model by the playground's recipe and command, and compares that with the playground's own file. */
async function expectRecipeToRepeat(playground, model, glb) {
  const files = unzipSync((await playground.save('Download the recipe')).bytes);
  for (const [name, bytes] of [...Object.entries(files), model]) save(`again/${name}`, bytes);
  const [command] = await playground.commands();
  expect(readFileSync(inFolder('again/room.json'), 'utf8')).toContain(`// ${command}\n`);
  run(command, inFolder('again'));
  const [ours, theirs] = await Promise.all(
    [glb.bytes, inFolder('again', glb.name)].map(async (file) => (await loadGltf(file)).meshes[0].lightmap.data),
  );
  expect(ours.filter((value, i) => !(Math.abs(value - theirs[i]) <= 0.02 * value)).length / ours.length).toBeLessThan(
    0.001,
  );
}

const MIDDLE = [0.35, 0.4, 0.65, 0.75];

inEachBrowser(({ open, isChromium }) => {
  async function start(model, viewport = { width: 900, height: 560 }) {
    const playground = await startPlayground(await open('playground', { viewport }), inFolder);
    if (model) await playground.drop(model);
    return playground;
  }

  test('the whole round: open, edit, bake, download and reopen, and the recipe repeats it', async () => {
    const playground = await start('room.glb');
    const { page, drop, press, set, bake, save: download, picture, status, lights, position, button } = playground;
    await drop('sky.hdr');
    const [before, unmoved] = [await picture(), await button('Move Lamp 2').boundingBox()];
    await page.mouse.move(unmoved.x + 16, unmoved.y + 16);
    await page.mouse.down();
    await page.mouse.move(unmoved.x + 116, unmoved.y + 96, { steps: 3 });
    await page.mouse.up();
    const moved = await button('Move Lamp 2').boundingBox();
    expectClose([moved.x - unmoved.x, moved.y - unmoved.y], [100, 80], 0, 1);
    const lamp = await position();
    await drop('downlight.ies');
    await press('Add a spot');
    await set('Colour', '#00ff00');
    expect(await lights()).toEqual(['Sun 1', 'Lamp 2', 'Spot 1']);
    await bake();
    const baked = await picture();
    expect(baked.differenceFrom(before)).toBeGreaterThan(3);

    const glb = await download('Download the baked GLB');
    const stored = await loadGltf(glb.bytes);
    expect(stored.meshes.map(({ lightmap }) => lightmap.holdsLights)).toEqual([true, true]);
    expect(stored.lights).toMatchObject([
      { type: 'directional' },
      { position: lamp, profile: { width: 1 } },
      { type: 'spot', color: [0, 1, 0] },
    ]);

    await expectRecipeToRepeat(playground, ['room.glb', readFileSync(inFolder('room.glb'))], glb);

    await drop('house.glb');
    await drop([glb.name, glb.bytes]);
    expect(await status()).toContain('room-lit.glb, baked.');
    expect((await picture()).differenceFrom(baked)).toBeLessThan(1.5);

    // A reopened bake is no more proof against an edit than a new one.
    await set('Selected light', 1);
    await set('Position x', 2);
    expect(await status()).toMatch(/not baked\. That change has put the bake aside/);
    await bake();
    const again = await download('Download the baked GLB');
    expect([again.name, (await loadGltf(again.bytes)).lights.map((light) => light.position[0])]).toEqual([
      'room-relit.glb',
      [0, 2, expect.any(Number)],
    ]);
    await expectRecipeToRepeat(playground, [glb.name, glb.bytes], again);
  });

  test("the sample's bake reopens, and a change of sky puts a bake aside until it is undone", async () => {
    const { drop, set, bake, press, save: download, picture, status, button } = await start();
    await bake();
    const [baked, { name, bytes }] = [await picture(), await download('Download the baked GLB')];
    await set('Sky source', 'Uniform');
    expect([await status(), await button('Download the baked GLB').isDisabled()]).toEqual([
      expect.stringContaining('not baked'),
      true,
    ]);
    await press('Undo');
    expect([await status(), await button('Download the baked GLB').isDisabled()]).toEqual([
      expect.stringContaining(', baked.'),
      false,
    ]);
    await drop([name, bytes]);
    expect(await status()).toContain('sample-lit.glb, baked.');
    expect((await picture()).differenceFrom(baked)).toBeLessThan(1.5);
  });

  test('slow work runs once and can be cancelled, an edit stops it, and a bad file does not', async () => {
    const {
      page,
      drop,
      press,
      set,
      startLongBake,
      bake,
      save: download,
      status,
      alert,
      button,
    } = await start('room.glb');
    const downloads = [];
    page.on('download', (file) => downloads.push(file.suggestedFilename()));
    await startLongBake();
    expect([await button('Bake').isDisabled(), await button('Download a traced picture').isDisabled()]).toEqual([
      true,
      true,
    ]);
    await button('Bake').press('Enter');
    await drop(['broken.glb', [1, 2, 3]]);
    await set('Path', 'deferred');
    expect([await status(), await alert()]).toEqual([
      expect.stringContaining('Baking…'),
      expect.stringMatching(/^broken\.glb: /),
    ]);
    await poll(() => page.locator('progress').evaluate(({ value }) => value)).toBeGreaterThan(0);
    await press('Cancel');
    expect(await status()).toContain('room.glb, not baked. Baking was cancelled.');

    await set('Picture width', 3840);
    await press('Download a traced picture');
    expect(await status()).toContain('Tracing…');
    await press('Cancel');
    expect(await status()).toContain('Tracing was cancelled.');

    for (const edit of [
      () => press('Remove'),
      () => set('Position y', 1),
      () => drop('sky.hdr'),
      () => drop('porch.glb'),
    ]) {
      await startLongBake();
      await edit();
      expect(await status()).toMatch(/not baked\. Baking has stopped, as the scene has changed/);
      expect(await button('Download the baked GLB').isDisabled()).toBe(true);
    }
    // Bakes take the threads in turn, so this one could not end if any of those went on.
    await bake();
    const { name, bytes } = await download('Download the baked GLB');
    const { meshes } = await loadGltf(bytes);
    expect([name, meshes.length, meshes.some(({ lightmap }) => lightmap)]).toEqual(['porch-lit.glb', 3, true]);
    // Cancelled work saves nothing. In Firefox, `downloaded` has checked that its folder held one file.
    if (isChromium) expect(downloads).toEqual([name]);
  });

  test('new lights and skies show under a sun of 68,000 lux, and the exposure follows what is left', async () => {
    const { drop, press, set, picture, field } = await start('noon.glb');
    const sunlit = await picture();
    await press('Add a lamp');
    await set('Colour', '#0000ff');
    const blueness = (pane) => pane.mean(MIDDLE, ([red, , blue]) => blue - red);
    const lit = await picture();
    expect(blueness(lit)).toBeGreaterThan(blueness(sunlit) + 15);
    await set('Light strength', -3);
    expect(blueness(await picture())).toBeLessThan(blueness(lit) - 10);
    await press('Remove');
    await drop('sky.hdr');
    expect((await picture()).grey(0.06, 0.06)).toBeGreaterThan(sunlit.grey(0.06, 0.06) + 40);
    await set('Sky source', 'None');
    await set('Selected light', 0);
    expect(await field('Light strength in lux').inputValue()).toBe('68000');
    await press('Remove');
    expect((await picture()).mean(MIDDLE)).toBeGreaterThan(60);
  });

  test('a new lamp starts under a roof but outside a casket, and a room that glows is metered after its bake', async () => {
    const { drop, press, position, bake, picture, field, page } = await start('house.glb');
    await press('Add a lamp');
    const [x, y, z] = await position();
    expect(Math.max(Math.abs(x), Math.abs(z), Math.abs(2 * y - 3))).toBeLessThan(2.7);

    await drop('casket.glb');
    await press('Add a lamp');
    expect((await position())[1]).toBeGreaterThan(0.02 * 3.2);

    await drop('glowing.glb');
    expect(await page.getByRole('note').textContent()).toContain('glowing surfaces');
    await field('Traced view').uncheck();
    await bake();
    expectClose((await picture()).mean(), 170, 0, 60);
  });

  test('the traced view sharpens, starts again after a change, and is what its picture and its command give', async () => {
    const { page, set, picture, save: download, commands, press } = await start('room.glb');
    const samples = async () => Number(await page.locator('.stage').getAttribute('data-samples'));
    await set('Traced view', true);
    await poll(samples).toBeGreaterThanOrEqual(16);
    const [realtime, traced] = [await picture(0), await picture(1)];
    expect(traced.differenceFrom(realtime)).toBeLessThan(8);
    await set('Tilt', 5);
    await poll(samples).toBeGreaterThanOrEqual(16);
    expect((await picture(1)).differenceFrom(traced)).toBeGreaterThan(5);
    await press('Undo');

    await set('Traced view', false);
    await set('Picture width', 640);
    const { name, bytes } = await download('Download a traced picture');
    const recipe = await download('Download the recipe');
    save(recipe.name, recipe.bytes);
    run((await commands())[1], inFolder());
    expect((await Picture.decode(bytes)).differenceFrom(await Picture.decode(inFolder(name)))).toBeLessThan(0.5);
  });

  test('a picture is the real-time view with its Model, and the forward path says what it leaves out', async () => {
    const { page, set, press, save: download, picture } = await start('room.glb');
    await set('Picture width', 640);
    const pictures = [];
    for (const model of ['lambert', 'unlit']) {
      await set(/^\s*Model/, model);
      pictures.push(await Picture.decode((await download('Download the picture')).bytes));
      expect(pictures.at(-1).differenceFrom(await picture())).toBeLessThan(2);
    }
    expect([pictures[0].width, pictures[0].differenceFrom(pictures[1]) > 5]).toEqual([640, true]);

    await set(/^\s*Model/, 'lambert');
    await set('Path', 'forward');
    for (let count = 2; count < 5; count++) {
      expect(await page.getByRole('note').count()).toBe(0);
      await press('Add a lamp');
    }
    expect(await page.getByRole('note').textContent()).toContain('only the 4 brightest lights');
  });

  test('a file that cannot be used is named with its remedy, and loses nothing', async () => {
    const { page, drop, press, alert, status, lights, field, idle } = await start('room.glb');
    await press('Add a sun');
    const room = readFileSync(inFolder('room.glb'));
    for (const [files, message] of [
      [[fromFolder('loose.gltf')], /^loose\.gltf: cannot read "parts\/My%20Floor\.bin": drop the model's whole folder/],
      [[fromFolder('parts/My Floor.bin')], /^My Floor\.bin: it is a part of a model/],
      [[['chair.obj', 'v 0 0 0'], 'tiles.png'], /^chair\.obj: Lambent reads only glTF/],
      [['empty.glb'], /^empty\.glb: it has no meshes/],
      [['room.glb', 'porch.glb'], /^That is 2 models: room\.glb, porch\.glb\./],
      [['porch.glb', 'tiles.png'], /^tiles\.png: it is 32×32, so it is no panorama/],
      [[fromFolder('readme.txt')], /^readme\.txt.* opens a \.glb or \.gltf model/],
      [[['<img src=x>.glb', room.subarray(0, 200)]], /^<img src=x>\.glb: /],
    ]) {
      await drop(...files);
      expect(await alert()).toMatch(message);
      expect([await status(), (await lights()).length]).toEqual([expect.stringContaining('room.glb'), 3]);
    }
    expect(await page.locator('.playground img').count()).toBe(0);

    const jpeg = await sharp({ create: { width: 64, height: 32, channels: 3, background: '#48c' } })
      .jpeg()
      .toBuffer();
    await drop(fromFolder('loose.gltf'), fromFolder('parts/My Floor.bin'), ['Day.JPG', jpeg], fromFolder('readme.txt'));
    expect([await status(), await field('Sky source').inputValue()]).toEqual([
      expect.stringContaining('loose.gltf, not baked. Not used: readme.txt.'),
      'Day.JPG',
    ]);

    // An input that still held the file would tell of no change when it is chosen again.
    await field('Open files').setInputFiles(inFolder('porch.glb'));
    await idle();
    expect([await status(), await field('Open files').inputValue()]).toEqual([
      expect.stringContaining('porch.glb'),
      '',
    ]);
  });

  // Only Chromium's protocol can drag a folder in from the disk.
  test.runIf(isChromium)('a folder opens, dropped or chosen', async () => {
    const { page, drop, status, field } = await start();
    const input = await page.context().newCDPSession(page);
    const data = { items: [], files: [inFolder('folder')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await input.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
    await poll(status).toContain('loose.gltf, not baked. Not used: folder/readme.txt.');
    await drop('room.glb');
    await field('Open a folder').setInputFiles(inFolder('folder'));
    await poll(status).toContain('loose.gltf');
  });

  test("a model's name stays a name in the commands and in the recipe", async () => {
    const name = '-a\'b "$(touch hit)"\n.glb';
    const room = readFileSync(inFolder('room.glb'));
    const { drop, set, save: download, commands } = await start();
    await drop([name, room]);
    await set('Bake quality', 'Draft');
    const recipe = await download('Download the recipe');
    for (const [file, bytes] of [
      [name, room],
      [recipe.name, recipe.bytes],
    ])
      save(`odd/${file}`, bytes);
    run((await commands())[0].replace('--size 256', '--size 32'), inFolder('odd'));
    expect(
      execFileSync('ls', ['-b', inFolder('odd')], { encoding: 'utf8' })
        .trim()
        .split('\n'),
    ).toHaveLength(3);
    expect((await loadGltf(inFolder('odd/a-b-touch-hit-lit.glb'))).meshes[0].lightmap.width).toBe(32);
  });

  test('at 1280 × 800 all is on the screen, and the keyboard alone lights, bakes and downloads', async () => {
    const { page, position, status, lights, idle, picture } = await start('room.glb', { width: 1280, height: 800 });
    const { keyboard } = page;
    const focused = () =>
      page.evaluate(
        () =>
          document.activeElement.ariaLabel ??
          (document.activeElement.closest('label') ?? document.activeElement).textContent.trim(),
      );
    async function tabTo(name, key = 'Tab') {
      for (let presses = 0; !(await focused()).startsWith(name); presses++) {
        expect(presses, name).toBeLessThan(40);
        await keyboard.press(key);
      }
    }
    await tabTo('Open files');
    await tabTo('The real-time view');
    const before = await picture();
    await keyboard.press('ArrowLeft');
    expect((await picture()).differenceFrom(before)).toBeGreaterThan(1);
    await tabTo('Add a spot');
    await keyboard.press('Enter');
    const placed = await position();
    await tabTo('Move Spot 1', 'Shift+Tab');
    await keyboard.press('ArrowDown');
    expect((await position())[1]).toBeLessThan(placed[1]);
    await keyboard.press('Control+z');
    expect(await position()).toEqual(placed);
    const outside = await page
      .locator('.playground :is(button, select, input, pre, [role=status])')
      .evaluateAll((all) =>
        all
          .filter(
            (element) => element.getBoundingClientRect().bottom > 800 || element.getBoundingClientRect().right > 1280,
          )
          .map(({ outerHTML }) => outerHTML),
      );
    expect([outside, await page.evaluate(() => document.documentElement.scrollHeight)]).toEqual([[], 800]);
    await keyboard.press('Delete');
    expect(await lights()).toHaveLength(2);

    await tabTo('Bake quality');
    await keyboard.press('ArrowUp');
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await idle();
    expect(await status()).toContain(', baked.');
    await keyboard.press('Tab');
    const { bytes } = await downloaded(page, () => keyboard.press('Enter'));
    expect((await loadGltf(bytes)).meshes[0].lightmap.width).toBe(256);
  });
});
