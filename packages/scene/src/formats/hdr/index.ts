export { decodeHdr } from './decode';
export { encodeHdr } from './encode';
