export { findBackdrops, foregroundOf, isSelfLit } from './backdrops';
export type { BoxedMesh } from './boxed';
export { Enclosures } from './enclosures';
export { mayBeShell, PieceCache } from './pieces';
export { findShell, type Shell } from './shells';
