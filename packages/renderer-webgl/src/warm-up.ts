// Compiles every program that other lights could need, so that changing the lights does not have to.

import { CLUSTERED_PASSES } from './paths/clustered';
import type { RenderContext } from './paths/context';
import type { Renderable } from './store/meshes';

function compileForAnyLights({ programs, opaque, translucent }: RenderContext, all: readonly Renderable[]): void {
  for (const meshes of [opaque, translucent]) {
    for (const { batch } of meshes) for (const pass of CLUSTERED_PASSES) programs.prepare(pass, batch.surface);
  }
  for (const { batch } of all) {
    if (batch.material.isTranslucent) programs.prepare('tint', batch.surface);
    else programs.prepare('depth', batch.caster);
  }
}

export class WarmUp {
  /** The latest frame, while one that had to compile is still being drawn. */
  private waiting?: RenderContext;

  /** A frame that has compiled programs of its own is finished first, as the two would share the processor. */
  afterFrame(context: RenderContext, all: readonly Renderable[]): void {
    const { device } = context;
    if (this.waiting) {
      this.waiting = context;
    } else if (device.statistics.programsCompiled === 0) {
      compileForAnyLights(context, all);
    } else {
      this.waiting = context;
      device.whenFinished(() => {
        const latest = this.waiting as RenderContext;
        this.waiting = undefined;
        compileForAnyLights(latest, all);
      });
    }
  }
}
