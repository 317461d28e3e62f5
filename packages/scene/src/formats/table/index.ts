export * from './curve';
export * from './dfg';
export {
  decodeAttenuation,
  decodeCookie,
  decodeProfile,
  encodeAttenuation,
  encodeCookie,
  encodeLtc,
  encodeProfile,
} from './stored';
