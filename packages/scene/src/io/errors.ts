/** A file that cannot be used. The message gives the cause and, where there is one, the remedy. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A file refers to another that lies outside the places it may read from. */
export class AccessError extends InputError {
  override name = 'AccessError';
}

/** Puts a file's name before an error's message, and keeps an AccessError one. */
export function inFile(name: string, cause: unknown): InputError {
  const Kind = cause instanceof AccessError ? AccessError : InputError;
  return new Kind(`${name}: ${cause instanceof Error ? cause.message : cause}`, { cause });
}
