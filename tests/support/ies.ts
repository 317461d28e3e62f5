/** An LM-63-2002 file whose candela come from a function of the vertical and horizontal angles. */
export function iesText(
  vertical,
  horizontal,
  candela,
  { type = 1, multiplier = 1, tilt = 'NONE', first = 'IESNA:LM-63-2002', factors = '1 1' } = {},
) {
  return `${first}
[MANUFAC] Test
TILT=${tilt}
1 -1 ${multiplier} ${vertical.length} ${horizontal.length} ${type} 2 0 0 0
${factors} 20
${vertical.join(' ')}
${horizontal.join(' ')}
${horizontal.map((h) => vertical.map((v) => candela(v, h)).join(' ')).join('\n')}
`;
}

export const angles = (from, to, step) => Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);
