import { expect } from 'vitest';
import { Picture } from './picture';
import { poll } from './site';

/** Sets a control of any kind, and returns whether that was a change. */
export function setControl(control, value) {
  return control.evaluate((element, wanted) => {
    const field = element.type === 'checkbox' ? 'checked' : 'value';
    const before = element[field];
    element[field] = wanted;
    if (String(element[field]) !== String(wanted)) throw new Error(`The control does not take ${wanted}.`);
    if (element[field] === before) return false;
    for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
    return true;
  }, value);
}

/** A live demo on a page, once it has drawn. */
export async function startDemo(page, name) {
  const root = page.locator(`[data-demo=${name}]`);
  const frames = async () => Number(await root.getAttribute('data-frames'));
  const alerts = () => root.getByRole('alert').allTextContents();
  const control = (label) => root.getByLabel(new RegExp(`^\\s*${label}`)).and(root.locator('.controls *'));
  async function after(action) {
    const before = await frames();
    if ((await action()) === false) return;
    await poll(async () => (await frames()) > before || (await alerts()).length > 0).toBe(true);
    expect(await alerts()).toEqual([]);
  }
  /** Sets some controls by their labels. */
  async function set(values) {
    for (const [label, value] of Object.entries(values)) await after(() => setControl(control(label), value));
  }
  /** The same, and returns a picture of each pane. A screenshot is slow, so one serves for them all. */
  async function show(values = {}) {
    await set(values);
    await root.locator('.panes').evaluate((panes) => panes.scrollIntoView({ block: 'center' }));
    const boxes = await root
      .locator('canvas')
      .evaluateAll((all) => all.map((canvas) => canvas.getBoundingClientRect().toJSON()));
    const [x, y] = [Math.round(boxes[0].x), Math.round(boxes[0].y)];
    const clip = { x, y, width: Math.ceil(boxes.at(-1).right) - x + 1, height: Math.ceil(boxes.at(-1).bottom) - y + 1 };
    const shot = await page.screenshot({ clip });
    const partOf = ({ left, top, width, height }) => ({
      left: Math.round(left) - x,
      top: Math.round(top) - y,
      width: Math.round(width),
      height: Math.round(height),
    });
    return Promise.all(boxes.map((box) => Picture.decode(shot, partOf(box))));
  }
  await root.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await poll(async () => (await frames()) > 0 || (await alerts()).length > 0).toBe(true);
  expect(await alerts()).toEqual([]);
  return { page, root, frames, after, control, set, show, readout: () => root.locator('p[role=status]').textContent() };
}
