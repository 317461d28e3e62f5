import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { setControl } from './demo';
import { Picture } from './picture';
import { downloaded, poll } from './site';

/** Works the playground as a user does. `inFolder` finds the files to drop. */
export async function startPlayground(page, inFolder) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const status = () => page.locator('.playground [role=status]').textContent();
  const alert = () => page.locator('.playground [role=alert]').textContent();
  const nextFrames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
    );
  const field = (label) => page.locator('.playground').getByLabel(label).and(page.locator('input, select')).first();

  async function idle(label = '') {
    await nextFrames();
    await poll(() => page.locator(`progress[aria-label*="${label || 'ing'}"]`).count()).toBe(0);
    await nextFrames();
  }

  /** A file is a name in the folder, or a name and its bytes. It is dropped on the site's own bar, outside the canvas. */
  async function drop(...files) {
    const contents = files.map((file) => (typeof file === 'string' ? [file, readFileSync(inFolder(file))] : file));
    const caught = await page.evaluate(
      (encoded) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of encoded)
          dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
        const event = new DragEvent('drop', { bubbles: true, cancelable: true });
        // Firefox's constructor makes a copy of a transfer, which has no files.
        Object.defineProperty(event, 'dataTransfer', { value: dataTransfer });
        return !document.querySelector('.VPNavBar').dispatchEvent(event);
      },
      contents.map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
    );
    expect(caught).toBe(true);
    await idle('Opening');
  }

  const playground = {
    ...{ page, button, status, alert, field, idle, drop },
    async set(label, value) {
      await setControl(field(label), value);
      await idle('Opening');
    },
    async press(name) {
      await button(name).click();
      await nextFrames();
    },
    save: (name) => downloaded(page, () => button(name).click()),
    lights: async () => (await field('Selected light').locator('option').allTextContents()).map((text) => text.trim()),
    position: () => Promise.all([...'xyz'].map(async (axis) => Number(await field(`Position ${axis}`).inputValue()))),
    commands: () => page.locator('.playground pre').allTextContents(),
    /** A pane as it is on the screen, without the marks over it. */
    async picture(pane = 0) {
      await nextFrames();
      const style = '.handles, figcaption, .shortfall { visibility: hidden }';
      return Picture.decode(await page.locator('.stage canvas').nth(pane).screenshot({ style }));
    },
    async bake() {
      await playground.set('Bake quality', 'Draft');
      await playground.press('Bake');
      await idle();
      expect([await status(), await alert()]).toEqual([expect.stringContaining(', baked.'), '']);
    },
    /** Starts a bake that takes minutes. */
    async startLongBake() {
      await playground.set('Bake quality', 'Fine');
      await playground.press('Bake');
      expect(await status()).toContain('Baking…');
    },
  };
  await poll(async () => Number(await page.locator('.stage').getAttribute('data-frames'))).toBeGreaterThan(0);
  return playground;
}
