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

const MAX_NAMED = 50;

/** A sentence that offers some names from a file. */
export function choiceOf(names: readonly string[]): string {
  const listed = names.slice(0, MAX_NAMED).map((name) => JSON.stringify(name));
  const rest = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
  return names.length > 0 ? `Choose from ${listed.join(', ')}${rest}.` : 'It has none.';
}
