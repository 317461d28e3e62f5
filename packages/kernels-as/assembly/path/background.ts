import { BACKGROUND_SKY } from '../../build/shared';
import { dot } from '../vector';
import { Tracer } from './tracer';

/** The cosines to the line of sight between which a backdrop gives way to the sky. */
const WITHIN_BACKDROP: f32 = 0.8;
const BEYOND_BACKDROP: f32 = 0.6;

/**
 * How much of the background, and not the sky that lights the scene, a path that has been through glass sees. As in a
 * studio, the background stands behind the subject, so glass shows it in its middle and the room at its edges.
 */
export function backgroundShare(tracer: Tracer, direction: v128): f32 {
  const environment = tracer.render.environment;
  const sameSky = !environment || (environment.background != 0 && environment.backgroundBlur == 0);
  if (tracer.render.background == BACKGROUND_SKY && sameSky) return 0;
  const share = (dot(direction, tracer.view) - BEYOND_BACKDROP) / (WITHIN_BACKDROP - BEYOND_BACKDROP);
  return min<f32>(max<f32>(share, 0), 1);
}
