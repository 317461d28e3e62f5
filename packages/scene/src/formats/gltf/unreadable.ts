import { AccessError, InputError } from '../../io/errors';

const MAX_NAMED = 20;

/**
 * One error for all the files of a model that could not be read, given why by URI. Files with one cause go together.
 */
export function unreadable(failures: ReadonlyMap<string, Error>): InputError {
  const named = [...failures].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })).slice(0, MAX_NAMED);
  const byCause = new Map<string, string[]>();
  for (const [uri, { message }] of named) byCause.set(message, [...(byCause.get(message) ?? []), `"${uri}"`]);
  const parts = [...byCause].map(([cause, names]) => `cannot read ${names.join(', ')}: ${cause}`);
  const rest = failures.size > MAX_NAMED ? ` It cannot read ${failures.size - MAX_NAMED} more either.` : '';
  const Kind = named.some(([, cause]) => cause instanceof AccessError) ? AccessError : InputError;
  return new Kind(parts.join(' It also ') + rest, { cause: named[0][1] });
}
