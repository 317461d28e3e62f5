// What the docs site's benchmark page loads.

export { timeFrames } from './time-frames';
