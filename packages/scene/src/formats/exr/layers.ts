// Which channels of a file are its picture.

import { InputError } from '../../io/errors';
import type { Channel, Part } from './header';

export type Component = 'R' | 'G' | 'B' | 'A' | 'X' | 'Y' | 'RY' | 'BY';

/** The channels of one part whose names agree up to the last full stop. */
export interface Layer {
  part: Part;
  /** The layer's name, which is empty for plain R, G and B. */
  prefix: string;
  channels: Partial<Record<Component, Channel>>;
}

/** What renderers and compositors call the finished picture, as against its passes. */
const BEAUTY = /(^|\.)(combined|beauty|rgba?|c|ci)$/i;
/** Blender's compositor has the last word over the view layers that feed it. */
const COMPOSITE = /^Composite\.Combined$/;

/** A channel's name as the layer before its last full stop, and the rest. */
export function splitName(name: string): [prefix: string, suffix: string] {
  const stop = name.lastIndexOf('.');
  return [name.slice(0, Math.max(stop, 0)), name.slice(stop + 1)];
}

/** Integer channels hold ids, and a Y beside an X is an axis of a vector. Neither is light. */
function colourLayers(part: Part): Layer[] {
  const layers = new Map<string, Layer['channels']>();
  for (const channel of part.channels.filter(({ type }) => type !== 'uint')) {
    const [prefix, suffix] = splitName(channel.name);
    const component = suffix.toUpperCase().replace(/^(RED|GREEN|BLUE|ALPHA)$/, (word) => word[0]);
    if (/^([RGBAXY]|RY|BY)$/.test(component)) layers.set(prefix, { [component]: channel, ...layers.get(prefix) });
  }
  const otherViews = new Set(part.views.slice(1));
  return [...layers]
    .filter(([prefix, { R, X, Y }]) => (R || (Y && !X)) && !otherViews.has(splitName(prefix)[1]))
    .map(([prefix, channels]) => ({ part, prefix, channels }));
}

/** A layer's own name or else its part's, less the name of its view. */
function nameOf({ part, prefix }: Layer): string {
  const name = prefix || (part.strings.name ?? '');
  const [stem, last] = splitName(name);
  return last === (part.strings.view ?? part.views[0]) ? stem : name;
}

function listed(names: string[]): string {
  const shown = names.slice(0, 8).map((name) => `"${name.slice(0, 60)}"`);
  return shown.join(', ') + (names.length > shown.length ? ` and ${names.length - shown.length} more` : '');
}

function noColour(parts: Part[]): InputError {
  if (parts.some(({ deep }) => deep))
    return new InputError('it holds deep data, with many samples a pixel. Flatten it first.');
  const names = parts.flatMap(({ channels }) => channels.map(({ name }) => name));
  return new InputError(
    `it has no R, G and B or Y channels of floats. Its channels are ${listed(names) || 'missing'}.`,
  );
}

export function chooseLayer(parts: Part[]): Layer {
  const flat = parts.filter(({ deep }) => !deep).flatMap(colourLayers);
  if (flat.length === 0) throw noColour(parts);
  const layers = flat.filter(({ part }) => part.strings.view === flat[0].part.strings.view);
  const beauties = layers.filter((layer) => BEAUTY.test(nameOf(layer)));
  const plain = layers.filter(({ prefix }) => !prefix);
  const chosen =
    beauties.find(({ prefix }) => !prefix) ??
    // OpenEXR's own reader takes the plain channels of the first part.
    plain.find(({ part }) => part === parts[0]) ??
    [layers.filter((layer) => COMPOSITE.test(nameOf(layer))), beauties, plain, layers].find(
      (candidates) => candidates.length === 1,
    )?.[0];
  if (chosen) return chosen;
  const rivals = (beauties.length > 0 ? beauties : layers).map(nameOf);
  throw new InputError(
    `it has several colour layers, and none is clearly the picture: ${listed(rivals)}. Save the one that you want as plain R, G and B.`,
  );
}
