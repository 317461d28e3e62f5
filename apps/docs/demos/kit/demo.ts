export interface Control<Value = unknown> {
  kind: 'slider' | 'choice' | 'switch' | 'button' | 'files';
  label: string;
  value: Value;
  min?: number;
  max?: number;
  step?: number;
  show?: (value: number) => string;
  options?: readonly string[];
}

export type Controls = Record<string, Control>;
export type Values<Of extends Controls> = { [Name in keyof Of]: Of[Name]['value'] };

export interface Stage<Of extends Controls = Controls> {
  canvases: HTMLCanvasElement[];
  /** The controls, as they stand. Setting one moves it. */
  values: Values<Of>;
  /** Aborts when the reader leaves. */
  signal: AbortSignal;
  redraw(): void;
  say(text: string): void;
  urlOf(path: string): string;
}

export interface Running {
  /** Text that it returns is shown under the demo. */
  draw(): string | undefined | Promise<string | undefined>;
  /** One for each button. */
  actions?: Record<string, () => unknown>;
  take?(files: File[]): Promise<void>;
}

export interface Demo<Of extends Controls = Controls> {
  /** A caption for each canvas. */
  panes: readonly string[];
  /** Each canvas's width over its height. */
  shape?: string;
  controls: Of;
  start(stage: Stage<Of>): Running | Promise<Running>;
}

export const defineDemo = <Of extends Controls>(demo: Demo<Of>): Demo => demo as unknown as Demo;

export function slider(
  label: string,
  min: number,
  max: number,
  value: number,
  step = 0.01,
  show?: Control['show'],
): Control<number> {
  return { kind: 'slider', label, min, max, value, step, show };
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
export const button = (label: string): Control<undefined> => ({ kind: 'button', label, value: undefined });

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
