// The software rasterisers that tests draw on, set up for many shaders and few pixels.

import { launchChromium } from './chromium';

/** llvmpipe needs Mesa, so it runs where it is asked for, as .ci/run does. */
export const RASTERISERS = (process.env.RASTERISERS ?? 'swiftshader').split(',');

/** For the suites that need only one. */
export const QUICKEST = RASTERISERS.includes('llvmpipe') ? 'llvmpipe' : 'swiftshader';

/** The test files already keep both cores busy, so llvmpipe needs no threads of its own. */
export const BROWSER_ENV = { ...process.env, LP_NUM_THREADS: '0' };

/** With these features, SwiftShader also compiles each shader ahead of its draw. */
const COMPILE_ONCE = ['--disable-angle-features=supportsGraphicsPipelineLibrary,warmUpPipelineCacheAtLink'];

export const launchOn = (rasteriser) => launchChromium(rasteriser, BROWSER_ENV, COMPILE_ONCE);
