import { bakeSpotCookie, DEFAULT_COOKIE_SIZE, loadKernels, MAX_COOKIE_SIZE } from '@lambent/kernels-as';
import { defaultInnerConeAngle, degrees, radians } from '@lambent/math';
import { TABLE_FORMATS, type TableFormat } from '@lambent/scene';
import type { Command } from 'commander';
import { integerBetween, numberBetween } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';

async function work(run: Run<TableFormat>, flags: { inner?: number; outer: number; size: number }): Promise<Report> {
  const { outer, size, inner = 2 * degrees(defaultInnerConeAngle(radians(outer / 2))) } = flags;
  if (inner > outer) throw new Error(`--inner ${inner} is wider than --outer ${outer}. Make it at most ${outer}.`);
  const cookie = bakeSpotCookie(await loadKernels(), {
    innerConeAngle: radians(inner / 2),
    outerConeAngle: radians(outer / 2),
    size,
  });
  const { encodeCookie } = await import('@lambent/scene/table');
  await run.output.write(() => encodeCookie(cookie, run.output.format));
  return {
    summary: `${size}x${size}, fading from ${+inner.toFixed(2)}° to ${outer}°`,
    details: { size, inner, outer },
  };
}

export function addBakeCookie(bake: Command): void {
  const command = bake
    .command('cookie')
    .summary("Bake a spot light's cone into a cookie.")
    .description("Bake a spot light's cone into a cookie. Angles are across the whole cone, as in Unity's inspector.")
    .option('--inner <degrees>', "where the fade starts (default: Unity's for the outer angle)", numberBetween(0, 179))
    .option('--outer <degrees>', 'where the light ends', numberBetween(1, 179), 30)
    .option('--size <n>', 'texels a side', integerBetween(4, MAX_COOKIE_SIZE), DEFAULT_COOKIE_SIZE);
  defineCommand(command, {
    formats: TABLE_FORMATS,
    example: 'lambent bake cookie --inner 30 --outer 45 -o spot.png',
    work,
  });
}
