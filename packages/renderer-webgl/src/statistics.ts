import type { Light, Mesh } from '@lambent/math';

/** How the forward or vertex-lit path lit one object. */
export interface LightPlacement {
  mesh: Mesh;
  /** The directional light of the base pass. */
  main?: Light;
  /** The lights that each took an additive pass. */
  pixel: Light[];
  /** The lights that were shaded at its vertices. */
  vertex: Light[];
  /** The lights that were summed into spherical harmonics at its centre. */
  sh: Light[];
}

/** What one frame did. */
export interface FrameStatistics {
  /** Draw calls, in all passes. */
  draws: number;
  /** Triangles submitted, in all passes and instances. */
  triangles: number;
  /** Draws in each pass, in the order that they ran. */
  passes: Record<string, number>;
  /** Meshes whose boxes reach the view. */
  meshesInView: number;
  /** Lights that reach the view. The others cost nothing. */
  lightsInView: number;
  /** The sum of the lengths of all clusters' lists. */
  clusterEntries: number;
  /** How each mesh in view was lit. Only the forward and vertex-lit paths fill it. */
  placements: LightPlacement[];
  /** Cascades, spot maps and point light faces that were drawn. The others were kept from earlier frames. */
  shadowMapsDrawn: number;
  /** Texels along the side of each spot map and point light face. */
  localShadowSize: number;
  /** Shader programs that this frame began to compile. */
  programsCompiled: number;
  /** A sentence for each kind of light or shadow that was left out. */
  overBudget: string[];
}

export function emptyStatistics(): FrameStatistics {
  return {
    draws: 0,
    triangles: 0,
    passes: {},
    meshesInView: 0,
    lightsInView: 0,
    clusterEntries: 0,
    placements: [],
    shadowMapsDrawn: 0,
    localShadowSize: 0,
    programsCompiled: 0,
    overBudget: [],
  };
}
