// How DWA treats each channel. A block carries the rules, which go by the last part of a channel's name and its type.

import type { BlockChannel } from '../block';
import { type Cursor, damaged } from '../cursor';
import { PIXEL_TYPES } from '../header';
import { splitName } from '../layers';

/** The ways to store a channel, in the order of their numbers in a rule. */
const SCHEMES = ['deflate', 'dct', 'runs'] as const;

interface Rule {
  scheme: (typeof SCHEMES)[number];
  /** 0, 1 or 2 for the red, green or blue of a layer, and otherwise −1. */
  primary: number;
}

/** Rules are keyed by type and suffix. A rule that ignores case has its suffix in lower case. */
type Rules = Record<'exact' | 'anyCase', Map<string, Rule>>;

export interface Schemes {
  deflate: BlockChannel[];
  runs: BlockChannel[];
  /**
   * In the order of their coefficients: sets of red, green and blue, which are stored as Y′CbCr, then lone channels.
   */
  dct: BlockChannel[][];
}

/** Blocks before version 2 carry no rules, and follow these. */
export function legacyRules(): Rules {
  const anyCase = new Map<string, Rule>(PIXEL_TYPES.map((type) => [`${type} a`, { scheme: 'runs', primary: -1 }]));
  for (const [index, suffixes] of ['y by ry', 'r red', 'g grn green', 'b blu blue'].entries()) {
    for (const suffix of suffixes.split(' '))
      for (const type of ['half', 'float']) anyCase.set(`${type} ${suffix}`, { scheme: 'dct', primary: index - 1 });
  }
  return { exact: new Map(), anyCase };
}

export function readRules(list: Cursor): Rules {
  const rules: Rules = { exact: new Map(), anyCase: new Map() };
  while (list.remaining > 0) {
    const [suffix, bits, type] = [list.name(), list.uint8(), PIXEL_TYPES[list.uint8()]];
    const rule = { scheme: SCHEMES[(bits >> 2) & 3], primary: (bits >> 4) - 1 };
    if (!rule.scheme || rule.primary > 2) throw damaged('a block has a bad DWA rule');
    rules[bits & 1 ? 'anyCase' : 'exact'].set(`${type} ${suffix}`, rule);
  }
  return rules;
}

export function classify(channels: BlockChannel[], { exact, anyCase }: Rules): Schemes {
  const sorted: Record<Rule['scheme'], BlockChannel[]> = { deflate: [], dct: [], runs: [] };
  const layers = new Map<string, BlockChannel[]>();
  for (const member of channels) {
    const [prefix, suffix] = splitName(member.channel.name);
    const key = `${member.channel.type} ${suffix}`;
    const { scheme = 'deflate', primary = -1 } = exact.get(key) ?? anyCase.get(key.toLowerCase()) ?? {};
    sorted[scheme].push(member);
    if (scheme === 'dct' && primary >= 0)
      layers.set(prefix, Object.assign(layers.get(prefix) ?? [], { [primary]: member }));
  }
  const sampling = (member?: BlockChannel): string => `${member?.channel.xSampling} ${member?.channel.ySampling}`;
  // The format's first library sorts sets by prefix. Its C port goes by their first channels, which is the same order
  // unless a layer such as "AO" comes before every plain channel. Nothing in a file says which wrote it.
  const sets = [...layers]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, set]) => set)
    .filter(([red, green, blue]) => sampling(red) === sampling(green) && sampling(red) === sampling(blue));
  const inSets = new Set(sets.flat());
  return { ...sorted, dct: [...sets, ...sorted.dct.filter((member) => !inSets.has(member)).map((member) => [member])] };
}
