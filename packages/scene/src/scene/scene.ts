import type { Camera, Environment, Fog, Light, Mesh, Probes, Vec3 } from '@lambent/math';
import type { Animation, SceneNode } from '../nodes/types';

/** A scene is plain data in world space. Change any of it and render again. */
export interface Scene {
  meshes: Mesh[];
  lights: Light[];
  cameras: Camera[];
  /** Uniform radiance from every direction. It lights diffuse and specular, and only occlusion maps darken it. */
  ambient: Vec3;
  /** Light from a panorama, added to `ambient`. `loadEnvironment` in `@lambent/bake` makes one. */
  environment?: Environment;
  /** From a bake: reflections for every mesh, and diffuse light for those that have no lightmap. */
  probes?: Probes;
  fog?: Fog;
  /** A loaded file's nodes, each before its children. `updateNode` moves and hides what hangs on them. */
  nodes?: SceneNode[];
  /** A loaded file's animations, for `animate`. */
  animations?: Animation[];
}

/** Makes a scene from any of its parts. Those that are left out are empty, and the ambient light is black. */
export function createScene(parts: Partial<Scene> = {}): Scene {
  return { meshes: [], lights: [], cameras: [], ambient: [0, 0, 0], ...parts };
}

/** Counts the triangles that a scene draws, with every instance. */
export function countTriangles({ meshes }: Pick<Scene, 'meshes'>): number {
  return meshes.reduce((sum, mesh) => sum + (mesh.visible === false ? 0 : mesh.geometry.indices.length / 3), 0);
}
