// What the text beside each demo says that the reader will see.

import { decodeAttenuation } from '@lambent/scene/table';
import { expect } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { greyOf } from './support/picture';
import { downloaded } from './support/site';

const above = (value, least) => expect(value).toBeGreaterThan(least);
const below = (value, most) => expect(value).toBeLessThan(most);
const alike = (a, b, levels = 1) => below(a.differenceFrom(b), levels);
const blueOf = (pixel) => pixel[2];
const saturationOf = (pixel) => Math.max(...pixel.slice(0, 3)) - Math.min(...pixel.slice(0, 3));
const apart = (a, b) => Math.max(...[0, 1, 2].map((c) => Math.abs(a[c] - b[c])));
const sum = (values) => values.reduce((a, b) => a + b);

/** The colours of a demo's key, by their names. */
const keyOf = async ({ root }) =>
  Object.fromEntries(
    await root
      .locator('.key li')
      .evaluateAll((items) =>
        items.map((item) => [
          item.textContent.trim(),
          item.firstElementChild.style.background.match(/\d+/g).map(Number),
        ]),
      ),
  );

/** A debug view shades its colours by the angle to the eye, so only their proportions count. */
const hasHue = (color) => (pixel) => {
  const scale = Math.max(...color) / Math.max(...pixel.slice(0, 3));
  return (
    apart(
      color,
      pixel.map((value) => value * scale),
    ) < 12
  );
};

export const CLAIMS = {
  async hero({ show }) {
    const [clustered] = await show();
    alike(clustered, (await show({ Path: 'forward' }))[0], 2);
    above(clustered.differenceFrom((await show({ Sun: 80 }))[0]), 5);
  },
  async normalMatrix({ show }) {
    const face = [0.4, 0.45, 0.6, 0.55];
    const round = await show({ Height: 1 });
    const [wrong, right] = await show({ Height: 0.15 });
    alike(...round);
    above(right.mean(face), round[1].mean(face) + 10);
    below(wrong.mean(face), right.mean(face) - 10);
  },
  async normalLength({ show, readout }) {
    const [perVertex, perFragment] = await show({ Sides: 6 });
    below(perVertex.max(blueOf), perFragment.max(blueOf) - 80);
    expect(await readout()).toContain('0.866');
    alike(...(await show({ Sides: 48 })), 2);
  },
  async terms({ show }) {
    const farSide = [0.66, 0.65];
    above((await show())[0].color(...farSide)[0], 30);
    const [lit] = await show({ Ambient: false });
    expect(lit.grey(...farSide)).toBe(0);
    const [highlight] = await show({ Diffuse: false });
    above(highlight.max(), 100);
    below(highlight.mean(), lit.mean() / 4);
    above((await show({ Emission: true }))[0].color(...farSide)[2], 80);
  },
  async gouraud({ show }) {
    const [onVertex, between] = [await show({ Light: -51 }), await show({ Light: -26 })];
    for (const flare of [onVertex[0], onVertex[1], between[1]]) above(flare.max(blueOf), 170);
    below(between[0].max(blueOf), 60);
    above((await show({ Segments: 128 }))[0].max(blueOf), 170);
  },
  async halfLambert({ show }) {
    const [lambert, half] = await show({ Light: -80 });
    expect([lambert.grey(0.62, 0.5), lambert.grey(0.7, 0.5)]).toEqual([0, 0]);
    above(half.grey(0.62, 0.5), half.grey(0.7, 0.5) + 8);
  },
  async vectors({ set, readout }) {
    await set({ Light: -40, Eye: -10 });
    expect(await readout()).toBe('From r to v is 50.0°. From n to h is 25.0°.');
  },
  async phongBlinn({ show }) {
    const [phong, blinn] = (await show()).map((pane) => pane.extent((pixel) => pixel[2] > 120));
    expectClose(phong[1] / phong[0], 1, 0.1);
    above(blinn[1] / blinn[0], 2.5);
  },
  async leak({ show }) {
    const [open, gated] = await show({ Light: 150 });
    above(open.grey(0.72, 0.5), 40);
    expect(gated.grey(0.72, 0.5)).toBe(0);
  },
  async energy({ show, readout }) {
    alike(...(await show({ Specular: 0 })));
    const [added, conserving] = await show({ Specular: 1 });
    above(added.color(0.5, 0.75)[0], conserving.color(0.5, 0.75)[0] + 60);
    expect(await readout()).toContain('1.75 on the left and 1.00 on the right');
  },
  async workflows({ show, readout }) {
    alike(...(await show()));
    alike(...(await show({ Metallic: 0 })));
    expect(await readout()).toBe('Diffuse colour 0.96, 0.67, 0.27. Specular colour 0.04, 0.04, 0.04.');
    await show({ Metallic: 1 });
    expect(await readout()).toBe('Diffuse colour 0.00, 0.00, 0.00. Specular colour 1.00, 0.70, 0.28.');
  },
  async lobes({ show }) {
    const curves = [
      [47, 143, 224],
      [214, 64, 159],
      [47, 163, 91],
    ];
    const spreadAt = async (Light) => {
      const [plot] = await show({ Light });
      const reaches = curves.map((color) =>
        plot.max((pixel) => (apart(pixel, color) < 40 ? pixel[3] : 0), [0.5, 0.3, 0.98, 0.97]),
      );
      return Math.max(...reaches) - Math.min(...reaches);
    };
    above(await spreadAt(85), 2 * (await spreadAt(50)));
  },
  async grid({ show }) {
    const roughMetal = [0.79, 0.17, 0.86, 0.3];
    const [urp] = await show({ Model: 'urp' });
    above((await show({ Model: 'gltf' }))[0].differenceFrom(urp, roughMetal), 5);
  },
  async furnace({ show }) {
    // A radiance of 0.5 is 188 in sRGB.
    const errorOf = ([pane]) => pane.max((pixel) => Math.abs(greyOf(pixel) - 188));
    above(errorOf(await show({ Model: 'urp' })), 30);
    below(errorOf(await show({ Model: 'gltf' })), 2);
  },
  async layers({ show }) {
    alike(...(await show({ Amount: 0 })));
    const pairs = {};
    for (const Layer of ['clearcoat', 'sheen', 'anisotropy', 'iridescence', 'specular']) {
      pairs[Layer] = await show({ Amount: 1, Layer });
      above(pairs[Layer][0].differenceFrom(pairs[Layer][1]), 1);
    }
    const gainAt = (x, y) => pairs.sheen[1].grey(x, y) - pairs.sheen[0].grey(x, y);
    above(gainAt(0.5, 0.12), gainAt(0.5, 0.5));
  },
  async film({ show }) {
    const steelAt = async (Thickness) => (await show({ Thickness }))[1];
    const [thin, thick] = [await steelAt(380), await steelAt(1200)];
    above(apart(thin.color(0.5, 0.5), thin.color(0.75, 0.5)), 25);
    below(thick.mean(undefined, saturationOf), thin.mean(undefined, saturationOf) / 2);
  },
  async leaf({ show }) {
    const shadowAt = async (share) => {
      const [pane] = await show({ 'Diffuse transmission': share });
      return pane.grey(0.4, 0.5) - pane.grey(0.525, 0.5);
    };
    below(await shadowAt(0), 2);
    above(await shadowAt(1), 50);
  },
  async falloff({ show }) {
    const rimOf = async (Falloff) => (await show({ Falloff }))[1].sharpestEdge(0.56, 0.8, 0.96);
    above(await rimOf('1/d'), 20);
    for (const curve of ['builtin', 'urp', 'gltf']) below(await rimOf(curve), 10);
  },
  async tableSize({ show, readout }) {
    // Two texels give 1 − q, which is furthest from 1 / (1 + 25q) at q = 0.16.
    const [, coarse] = await show({ Texels: 1 });
    expect(await readout()).toBe('The largest error is 0.64.');
    const [, fine] = await show({ Texels: 10 });
    below(Number((await readout()).match(/[\d.e-]+(?=\.$)/)), 0.001);
    above(coarse.mean(), fine.mean() + 10);
  },
  async curveEditor({ show, page, root }) {
    for (const Point of [1, 2, 3, 4, 5]) {
      const [[, full], [, none]] = [await show({ Point, Value: 1 }), await show({ Value: 0 })];
      above(full.mean(), none.mean() + 0.3);
      if (Point === 1) above(full.grey(0.5, 0.5), none.grey(0.5, 0.5) + 100);
    }
    await show({ Point: 1, Value: 0.5 });
    const { data } = decodeAttenuation((await downloaded(page, () => root.getByRole('button').click())).bytes);
    expectClose([data[0], data[data.length >> 1]], [0.5, 0], 0, 0.001);
  },
  async cone({ show }) {
    const edgeOf = async (Inner) => (await show({ Inner }))[0].sharpestEdge(0.4, 0.15, 0.45);
    above(await edgeOf(24), 5 * (await edgeOf(0)));
  },
  async cookies({ show }) {
    const bright = (pixel) => greyOf(pixel) > 60;
    const farWall = [0.08, 0.1, 0.18, 0.5];
    expect((await show())[0].share(bright, farWall)).toBe(0);
    for (const Light of ['sun with a cookie', 'point with a cookie']) {
      const share = (await show({ Light }))[0].share(bright, [0.08, 0.1, 0.3, 0.45]);
      expectClose(share, 0.4, 0, 0.3);
    }
    // The file has a ring at 32°, which draws an arc on the wall.
    const [profile] = await show({ Light: 'IES profile' });
    above(profile.max(greyOf, [0.49, 0.05, 0.51, 0.4]), profile.grey(0.5, 0.42) + 40);
  },
  async passes({ show, readout, root, control }) {
    const count = 'Pixel light count';
    const means = [];
    for (const added of [0, 1, 2, 3]) {
      means.push((await show({ 'Additive passes drawn': added }))[0].mean());
      expect(await readout()).toContain(
        `5 objects with 5 base and ${5 * added} additive draws, ${5 * (1 + added)} in all`,
      );
    }
    for (const added of [1, 2, 3]) above(means[added], means[added - 1] + 1);
    expect(await control('Additive').getAttribute('max')).toBe('3');
    const named = (await readout())
      .split('\n')[0]
      .match(/\b[A-I]\b/g)
      .sort();
    expect(
      (await root.locator('figure').first().locator('.mark').allTextContents()).map((text) => text.trim()),
    ).toEqual(named);
    await show({ [count]: 10 });
    expect([await control('Additive').inputValue(), await readout()]).toEqual([
      '9',
      expect.stringContaining('per vertex none; SH none'),
    ]);
    await show({ [count]: 1 });
    expect(await readout()).toMatch(/per pixel none; per vertex( \w){4}; SH( \w){5}\./);
  },
  async gbuffer({ show }) {
    // The floor faces up, has a roughness of 0.7, and is a non-metal of albedo 0.6. Colours are shown in sRGB.
    const floor = {
      normals: [128, 255, 128],
      roughness: [179, 179, 179],
      diffuse: [200, 200, 200],
      specular: [56, 56, 56],
    };
    for (const [Target, color] of Object.entries(floor))
      below(apart((await show({ Target }))[0].color(0.4, 0.9), color), 3);
    const [depth] = await show({ Target: 'depth' });
    above(depth.grey(0.1, 0.95), depth.grey(0.1, 0.33) + 30);
  },
  async manyLights(demo) {
    const { show, readout } = demo;
    const key = await keyOf(demo);
    const inView = async () => Number.parseInt(await readout(), 10);
    const [, few] = await show({ Lights: 2 });
    for (const count of ['0', '1']) above(few.share(hasHue(key[count])), 0.01);
    const [[, wide], wideCount] = [await show({ Range: 4, Lights: 10 }), await inView()];
    const [[lit, narrow], narrowCount] = [await show({ Range: 1 }), await inView()];
    above(wide.share(hasHue(key['64 or more'])), 0.3);
    expect(narrow.share(hasHue(key['64 or more']))).toBe(0);
    expectClose(narrowCount, wideCount, 0.1);
    expect(await readout()).toMatch(/The lit picture takes \d+ draws and [\d.]+ ms/);
    above(lit.differenceFrom(narrow), 20);
    alike(lit, (await show({ Path: 'deferred' }))[0], 3);
  },
  async stages(demo) {
    const [cascades] = await demo.show({ Stage: 'cascades' });
    const { 'no shadows': _, ...key } = await keyOf(demo);
    expect(Object.keys(key)).toHaveLength(4);
    for (const color of Object.values(key)) above(cascades.share(hasHue(color)), 0.005);
    const [mask, lit] = await demo.show({ Stage: 'shadow-mask' });
    const floor = [0.75, 0.45, 0.96, 0.56];
    const inShadow = mask.share((pixel) => greyOf(pixel) < 100, floor);
    above(inShadow, 0.05);
    expectClose(
      lit.share((pixel) => greyOf(pixel) < 115, floor),
      inShadow,
      0.3,
    );
  },
  async bias({ show }) {
    const [[none], [usual], [large]] = [await show({ Bias: 0 }), await show({ Bias: 1 }), await show({ Bias: 8 })];
    above(sum(none.steps(0.9, 0.1, 0.5)), 20 * (1 + sum(usual.steps(0.9, 0.1, 0.5))));
    const shadowOf = (pane) =>
      pane.share((pixel) => greyOf(pixel) < 70 && pixel[2] > pixel[0], [0.55, 0.35, 0.9, 0.65]);
    below(shadowOf(large), 0.8 * shadowOf(usual));
  },
  async filters({ show }) {
    const [pcss] = await show({ Filter: 'pcss' });
    above(apart(pcss.color(0.638, 0.15), pcss.color(0.7, 0.1)), 30);
    above(pcss.sharpestEdge(0.56, 0.59, 0.66), 1.5 * pcss.sharpestEdge(0.87, 0.48, 0.6));
    const [[clear], [solid]] = [await show({ Opacity: 0 }), await show({ Opacity: 1 })];
    above(clear.grey(0.74, 0.66), pcss.grey(0.74, 0.66) + 20);
    above(pcss.grey(0.74, 0.66), solid.grey(0.74, 0.66) + 20);
  },
  async screenOcclusion({ show }) {
    const contactAt = async (Distance) => {
      const [occluded, plain] = await show({ Distance });
      return plain.mean([0.45, 0.63, 0.55, 0.66]) - occluded.mean([0.45, 0.63, 0.55, 0.66]);
    };
    above(await contactAt(2.5), 15);
    below(await contactAt(0.1), 3);
  },
  async areaLight({ show }) {
    const widthOf = (pane) => pane.extent((pixel) => greyOf(pixel) > 190, [0.1, 0.5, 0.9, 0.97])[0];
    const [wide, spot] = (await show({ Width: 3 })).map(widthOf);
    above(wide, 3 * spot);
    expectClose(widthOf((await show({ Width: 0.2 }))[0]), spot, 0.3);
  },
  async sourceRadius({ show }) {
    const [[soft], [hard]] = [await show({ 'Source radius': 0.8 }), await show({ 'Source radius': 0 })];
    const acrossThePostsShadow = (pane) => pane.grey(0.88, 0.45) - pane.grey(0.8, 0.38);
    above(acrossThePostsShadow(hard), acrossThePostsShadow(soft) + 10);
    const highlightOf = (pane) => pane.max(blueOf, [0.44, 0.28, 0.54, 0.45]);
    above(highlightOf(hard), highlightOf(soft) + 20);
  },
  async lightLayers({ show }) {
    const [ball, floor, shadow] = [
      [0.54, 0.42],
      [0.85, 0.85],
      [0.39, 0.48],
    ];
    const [[ballOnly], [both], [rest]] = [
      await show(),
      await show({ 'Layer 1': true }),
      await show({ 'Layer 2': false }),
    ];
    expectClose(ballOnly.grey(...ball), both.grey(...ball), 0, 1);
    above(both.grey(...floor), ballOnly.grey(...floor) + 30);
    below(rest.grey(...ball), both.grey(...ball) - 30);
    above(rest.grey(...shadow), both.grey(...shadow) + 15);
  },
  async fog({ show }) {
    const clearness = (pane, x, y) => apart(pane.color(x, y), pane.color(0.1, 0.1));
    const [[squared], [plain]] = [await show(), await show({ Mode: 'exponential' })];
    above(clearness(squared, 0.28, 0.5), clearness(plain, 0.28, 0.5) + 10);
    above(clearness((await show({ Depth: 120 }))[0], 0.28, 0.5), clearness(plain, 0.28, 0.5) + 10);
    below(clearness(squared, 0.55, 0.38), 3);
  },
  async refraction({ show }) {
    const middle = [0.35, 0.3, 0.65, 0.7];
    const [[thin, solid], [unbent]] = [await show(), await show({ Index: 1 })];
    below(thin.differenceFrom(unbent, middle), 12);
    above(solid.differenceFrom(unbent, middle), 40);
    for (const frosted of await show({ Index: 1.5, Roughness: 0.6 })) below(frosted.sharpestEdge(0.6, 0.45, 0.65), 12);
  },
  async stainedGlass({ show }) {
    const [[deep], [pale]] = [await show({ Attenuation: 0.4 }), await show({ Attenuation: 6 })];
    for (const place of [
      [0.67, 0.45],
      [0.65, 0.69],
    ])
      below(deep.grey(...place), pale.grey(...place) - 40);
    above(
      pale.share(([red, green, blue]) => green > red + 40 && green > blue + 40, [0.2, 0.55, 0.4, 0.7]),
      0.02,
    );
  },
  async environment({ show }) {
    const horizonOf = (pane) => pane.grey(0.33, 0.48) - pane.grey(0.33, 0.54);
    const [[smooth], [turned], [rough]] = [
      await show(),
      await show({ Turn: 120 }),
      await show({ Turn: 0, Roughness: 1 }),
    ];
    above(horizonOf(smooth), 3 * Math.abs(horizonOf(rough)));
    above(smooth.grey(0.2, 0.44), turned.grey(0.2, 0.44) + 50);
  },
  async lightmap({ show }) {
    const [realtime, bounced] = await show();
    const [, direct] = await show({ Bounces: 0 });
    expect([realtime.grey(0.5, 0.08), direct.grey(0.5, 0.08)]).toEqual([0, 0]);
    above(bounced.grey(0.5, 0.08), 30);
    const [red, green] = bounced.color(0.335, 0.7);
    above(red, green + 30);
  },
  async bakedRoom({ set, show }) {
    const [whole] = await show();
    const without = async (part) => {
      const [pane] = await show({ [part]: false });
      await set({ [part]: true });
      return pane;
    };
    above((await without('Reflection probes')).grey(0.65, 0.85), whole.grey(0.65, 0.85) + 30);
    above((await without('Irradiance volume')).grey(0.545, 0.6), whole.grey(0.545, 0.6) + 50);
    const ripplesOf = (pane) => sum(pane.steps(0.42, 0.32, 0.44));
    below(ripplesOf(await without('Direction')), ripplesOf(whole) / 2);
    above((await without('Shadow mask')).grey(0.53, 0.58), whole.grey(0.53, 0.58) + 40);
    above((await without('Lightmap')).differenceFrom(whole), 3);
  },
  async parity({ show, readout }) {
    for (const Model of ['gltf', 'urp', 'phong']) {
      const [exact, ...others] = await show({ Model });
      above(exact.mean(), 50);
      for (const other of others.slice(0, 2)) alike(exact, other, 2);
      const [, wasm, glsl] = (await readout()).match(/within (\S+) of TypeScript in WebAssembly, and (\S+) in/);
      below(Number(wasm), 1e-5);
      below(Number(glsl), 2e-3);
    }
  },
};
