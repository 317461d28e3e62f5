// What the docs site's benchmark page loads.

export { manyLights } from './scenes';
export { timeFrames } from './time-frames';
