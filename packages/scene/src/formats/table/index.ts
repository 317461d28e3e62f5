export * from './curve';
export * from './dfg';
export {
  decodeAttenuation,
  decodeCookie,
  decodeProfile,
  encodeAttenuation,
  encodeCookie,
  encodeProfile,
} from './stored';
