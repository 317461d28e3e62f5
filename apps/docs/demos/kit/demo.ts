// What a demo declares, and what the page gives it.

/** One input under a demo. */
export interface Control<Value = unknown> {
  kind: 'slider' | 'choice' | 'switch' | 'button';
  label: string;
  value: Value;
  min?: number;
  /** It may follow the other controls. */
  max?: number | ((values: Record<string, number>) => number);
  step?: number;
  /** Writes a slider's value for the reader. */
  format?: (value: number) => string;
  options?: readonly string[];
}

export type Controls = Record<string, Control>;
export type Values<Of extends Controls> = { [Name in keyof Of]: Of[Name]['value'] };

/** A CSS colour, and what it stands for. */
export interface Swatch {
  color: string;
  text: string;
}

/** A label over every pane, at shares of its width and height from the top left. */
export interface Mark extends Swatch {
  at: [x: number, y: number];
}

/** What the page gives a demo when it starts. */
export interface DemoHost<Of extends Controls = Controls> {
  canvases: HTMLCanvasElement[];
  /** The current value of each control. Setting one moves its control. */
  values: Values<Of>;
  /** It aborts when the reader leaves the page. */
  signal: AbortSignal;
  redraw(): void;
  /** Shows a line of text under the demo. */
  setStatus(text: string): void;
  setMarks(marks: Mark[]): void;
  /** The address of one of the site's own files. */
  urlOf(path: string): string;
}

/** A demo that has started. */
export interface DemoInstance {
  /** Text that it returns is shown under the demo. */
  draw(): string | undefined | Promise<string | undefined>;
  /** What each button does, by the name of its control. */
  actions?: Record<string, () => unknown>;
}

export interface Demo<Of extends Controls = Controls> {
  /** A caption for each canvas. */
  panes: readonly string[];
  /** Each canvas's width over its height. */
  aspectRatio?: string;
  controls: Of;
  /** What the colours of the picture mean. */
  key?(values: Values<Of>): Swatch[];
  start(host: DemoHost<Of>): DemoInstance | Promise<DemoInstance>;
}

export const defineDemo = <Of extends Controls>(demo: Demo<Of>): Demo => demo as unknown as Demo;

export function slider(
  label: string,
  min: number,
  max: Control['max'],
  value: number,
  step = 0.01,
  format?: Control['format'],
): Control<number> {
  return { kind: 'slider', label, min, max, value, step, format };
}

export const angle = (label: string, min: number, max: number, value: number): Control<number> =>
  slider(label, min, max, value, 1, (degrees) => `${degrees}°`);

export function choice<const Option extends string>(
  label: string,
  options: readonly Option[],
  value: NoInfer<Option> = options[0],
): Control<NoInfer<Option>> {
  return { kind: 'choice', label, options, value };
}

export const toggle = (label: string, value = true): Control<boolean> => ({ kind: 'switch', label, value });
/** A colour for the screen, from channels that run from 0 to 1. */
export const cssColor = (channels: readonly number[]): string =>
  `rgb(${channels.map((value) => Math.round(255 * value)).join(' ')})`;

export const button = (label: string): Control<undefined> => ({ kind: 'button', label, value: undefined });
