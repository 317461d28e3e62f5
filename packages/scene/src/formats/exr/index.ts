export { decodeExr, type ExrImage } from './decode';
export * from './encode';
