import type { Light, Mesh } from '@lambent/math';

/** How the forward or vertex-lit path lit one object. */
export interface LightPlacement {
  mesh: Mesh;
  main?: Light;
  pixel: Light[];
  vertex: Light[];
  sh: Light[];
  /** Those past the vertex-lit path's eight. */
  dropped: Light[];
}

/** What one frame did. */
export interface FrameStatistics {
  draws: number;
  triangles: number;
  /** Draws in each pass, in the order that they ran. */
  passes: Record<string, number>;
  meshesInView: number;
  /** Lights that reach the view. The others cost nothing. */
  lightsInView: number;
  /** The sum of the lengths of all clusters' lists. */
  clusterEntries: number;
  /** For the forward and vertex-lit paths. */
  placements: LightPlacement[];
  /** Cascades, spot maps and point light faces. */
  shadowMapsDrawn: number;
  /** Texels along the side of each spot map and point light face. */
  localShadowSize: number;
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
