export { findBackdrops, foregroundOf, isSelfLit } from './backdrops';
export { type BoxedMesh, withBoxes } from './boxed';
export { mayBeShell, PieceCache } from './pieces';
export { findShell, type Shell } from './shells';
