import {
  addScaled,
  type Camera,
  clamp,
  length,
  lookFrame,
  resolveCamera,
  scale,
  subtract,
  type Vec3,
} from '@lambent/math';
import { checkOptionNames, checkVector, refusal } from '@lambent/math/internal';
import { overrideStyle } from './inline-style';

/** The options of `createOrbitControls`. */
export interface OrbitOptions {
  /** The point that the camera turns round. Panning moves it. */
  target: Vec3;
  /** Called after the camera has moved, which is the time to render. */
  onChange?: () => void;
  /** Lets a vertical swipe, or the wheel without Ctrl, scroll the page. It suits a canvas among text. */
  keepPageScrolling?: boolean;
}

/** What `createOrbitControls` returns. */
export interface OrbitControls {
  /** The point that the camera turns round. It may be replaced. */
  target: Vec3;
  /** Stops listening, and leaves the element as it was found. */
  dispose(): void;
}

/** Pitch stops just short of ±π/2 radians, where yaw has no meaning. */
const MAX_PITCH = 1.56;

/** How far one press of a key moves, as a share of the element's height. */
const KEY_STEP = 0.04;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const ZOOM_KEYS: Record<string, number> = { '+': 0.87, '=': 0.87, '-': 1.15 };

/**
 * Moves a camera round a target, with +Y up. Drag or use the arrow keys to turn; add Shift, or use the right button
 * or two fingers, to pan; scroll, pinch or press + and − to zoom.
 */
export function createOrbitControls(element: HTMLElement, camera: Camera, options: OrbitOptions): OrbitControls {
  if (!element?.style) throw refusal('createOrbitControls: element', element, 'an element of the page');
  resolveCamera(camera);
  checkOptionNames('createOrbitControls', options, ['target', 'onChange', 'keepPageScrolling']);
  checkVector('createOrbitControls: target', options.target, 3);
  const listening = new AbortController();
  const { signal } = listening;
  const pointers = new Map<number, [number, number]>();
  const controls: OrbitControls = {
    target: [...options.target],
    dispose() {
      listening.abort();
    },
  };

  /** `x` and `y` are shares of the element's height. */
  const move = (x: number, y: number, pan: boolean, zoom = 1): void => {
    const offset = subtract(camera.position, controls.target);
    const distance = length(offset) || 1;
    const yaw = Math.atan2(offset[0], offset[2]) - (pan ? 0 : Math.PI * x);
    const pitch = clamp(Math.asin(clamp(offset[1] / distance, -1, 1)) + (pan ? 0 : Math.PI * y), -MAX_PITCH, MAX_PITCH);
    const back: Vec3 = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
    camera.direction = scale(back, -1);
    camera.up = [0, 1, 0];
    if (pan) {
      const { right, up } = lookFrame(camera.direction);
      const height = 2 * (camera.type === 'orthographic' ? camera.halfHeight : distance * Math.tan(camera.fovY / 2));
      controls.target = addScaled(addScaled(controls.target, right, -x * height), up, y * height);
    }
    if (camera.type === 'orthographic') camera.halfHeight *= zoom;
    camera.position = addScaled(controls.target, back, camera.type === 'orthographic' ? distance : distance * zoom);
    options.onChange?.();
  };

  const pinchDistance = (): number => {
    const [a, b] = pointers.values();
    return b ? Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 : 1;
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, handle, { signal, passive: false });
  on('pointerdown', (event) => {
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    element.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const before = pinchDistance();
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    const share = 1 / ((element.clientHeight || Infinity) * pointers.size);
    const pan = pointers.size > 1 || event.shiftKey || event.buttons > 1;
    move((event.clientX - from[0]) * share, (event.clientY - from[1]) * share, pan, before / pinchDistance());
  });
  on('lostpointercapture', (event) => pointers.delete(event.pointerId));
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    if (options.keepPageScrolling && !event.ctrlKey) return;
    event.preventDefault();
    move(0, 0, false, Math.exp(clamp(event.deltaY * (event.deltaMode ? 0.03 : 0.001), -0.5, 0.5)));
  });
  on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in ARROWS || event.key in ZOOM_KEYS)) return;
    event.preventDefault();
    const [x, y] = ARROWS[event.key] ?? [0, 0];
    move(x * KEY_STEP, y * KEY_STEP, event.shiftKey, ZOOM_KEYS[event.key]);
  });
  signal.addEventListener(
    'abort',
    overrideStyle(element, { 'touch-action': options.keepPageScrolling ? 'pan-y' : 'none' }),
  );
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = 0;
    signal.addEventListener('abort', () => element.removeAttribute('tabindex'));
  }
  return controls;
}
