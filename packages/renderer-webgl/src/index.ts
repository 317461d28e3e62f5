export {
  DEBUG_VIEWS,
  type DebugView,
  RENDER_PATHS,
  RENDERER_DEFAULTS,
  type RendererOptions,
  type RendererSettings,
  type RenderPath,
  SHADOW_FILTERS,
  type ShadowFilter,
} from './options';
export * from './orbit';
export * from './renderer';
export type { FrameStatistics, LightPlacement } from './statistics';
