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
  /** Sets some controls by their labels, and returns a picture of each pane. */
  async function show(values = {}) {
    for (const [label, value] of Object.entries(values)) await after(() => setControl(control(label), value));
    const pictures = [];
    for (const canvas of await root.locator('canvas').all())
      pictures.push(await Picture.decode(await canvas.screenshot()));
    return pictures;
  }
  await root.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await poll(async () => (await frames()) > 0 || (await alerts()).length > 0).toBe(true);
  expect(await alerts()).toEqual([]);
  return { page, root, frames, after, control, show, readout: () => root.locator('p[role=status]').textContent() };
}
