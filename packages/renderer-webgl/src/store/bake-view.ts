import type { Mesh } from '@lambent/math';
import type { BakeView, Scene } from '@lambent/scene';
import { bakeViewMeshes, hasTexels, withBakeView } from '@lambent/scene/internal';
import { ChangeDetector } from './change-detector';

/** The scene that a view of a bake draws. Its meshes are made again only when the baked ones change. */
export class BakeViewScene {
  private readonly detector = new ChangeDetector();
  private meshes: Mesh[] = [];

  of(scene: Scene, view: BakeView): Scene {
    const { detector } = this;
    const baked = scene.meshes.filter(hasTexels);
    detector.begin().compare(view).compare(scene.probes).compare(baked.length);
    for (const { geometry, lightmap, matrix } of baked)
      detector.compare(geometry).compare(lightmap).compareNumbers(matrix);
    if (detector.dirty) this.meshes = bakeViewMeshes(scene, view);
    detector.dirty = false;
    return withBakeView(scene, this.meshes);
  }
}
