/** Averages a 256 × 256 RGBA image over 16 × 16 pixels at a time, as engines do not filter fine detail alike. */
export function inBlocks(data) {
  const blocks = new Array(4 * 16 * 16).fill(0);
  for (const [i, value] of data.entries()) blocks[4 * (16 * (i >> 14) + ((i >> 6) & 15)) + (i & 3)] += value / 256;
  return blocks;
}
