import { type LightProfile, profileTotals, radians, sampleProfile } from '@lambent/math';

const RADIUS = 220;
const PLANES = [
  { azimuth: 0, name: 'C0 – C180', color: '#d9480f', dashes: 'none' },
  { azimuth: 90, name: 'C90 – C270', color: '#1971c2', dashes: '7 4' },
];

const escapeXml = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** 1, 2 or 5 times a power of ten, such that at most five rings reach the peak. */
function ringStep(peak: number): number {
  const power = 10 ** Math.floor(Math.log10(peak / 5));
  return power * ([1, 2, 5].find((step) => 5 * step * power >= peak) ?? 10);
}

/** The polar diagram of a datasheet, as SVG, with the nadir at the bottom. */
export function plotProfile(profile: LightProfile, title = ''): string {
  const { lumens, peakCandela } = profileTotals(profile);
  const step = ringStep(peakCandela || 1);
  const ringCount = Math.max(Math.ceil(peakCandela / step - 1e-6), 1);
  const at = (angle: number, radius: number): string[] =>
    [Math.sin, Math.cos].map((wave) => (radius * wave(radians(angle))).toFixed(1));
  const rings = Array.from({ length: ringCount }, (_, i) => {
    const radius = (RADIUS * (i + 1)) / ringCount;
    return `<circle r="${radius}" fill="none" stroke="#ccc"/><text x="4" y="${-radius + 14}" text-anchor="start">${+(step * (i + 1)).toPrecision(3)} cd</text>`;
  });
  const spokes = Array.from({ length: 12 }, (_, i) => {
    const [x, y] = at(30 * i, RADIUS + 20);
    return `<path d="M0 0L${at(30 * i, RADIUS)}" stroke="#ccc"/><text x="${x}" y="${y}" dy="4">${180 - Math.abs(180 - 30 * i)}°</text>`;
  });
  const curves = PLANES.map(({ azimuth, name, color, dashes }, index) => {
    const points = Array.from({ length: 720 }, (_, i) => {
      const radius = Math.sin(radians(i / 2));
      const direction = [
        radius * Math.cos(radians(azimuth)),
        radius * Math.sin(radians(azimuth)),
        Math.cos(radians(i / 2)),
      ];
      return at(i / 2, (RADIUS * sampleProfile(profile, direction)) / (step * ringCount));
    });
    const stroke = `fill="none" stroke="${color}" stroke-width="2" stroke-dasharray="${dashes}"`;
    return `<polygon points="${points.join(' ')}" ${stroke}/><path d="M-260 ${250 + 18 * index}h28" ${stroke}/><text x="-226" y="${254 + 18 * index}" text-anchor="start">${name}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-280 -300 560 590" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#444">
<rect x="-280" y="-300" width="560" height="590" fill="#fff"/>
<text y="-272" font-size="16" fill="#111">${escapeXml(title.slice(0, 64))}</text>
<text x="260" y="272" text-anchor="end">${+lumens.toPrecision(4)} lm</text>
${[...spokes, ...rings, ...curves].join('\n')}
</svg>
`;
}
