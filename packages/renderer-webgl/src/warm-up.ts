// Compiles every program that other lights could need, so that changing the lights does not have to.

import { CLUSTERED_PASSES } from './paths/clustered';
import type { RenderContext } from './paths/context';
import type { Renderable } from './store/meshes';

/** It runs on every frame, so it uses no iterators, which make garbage until V8 has optimised them. */
function compileForAnyLights({ programs, opaque, translucent }: RenderContext, all: readonly Renderable[]): void {
  for (let i = 0; i < opaque.length + translucent.length; i++) {
    const { surface } = (i < opaque.length ? opaque[i] : translucent[i - opaque.length]).batch;
    for (let pass = 0; pass < CLUSTERED_PASSES.length; pass++) programs.prepare(CLUSTERED_PASSES[pass], surface);
  }
  for (let i = 0; i < all.length; i++) {
    const { batch } = all[i];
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
