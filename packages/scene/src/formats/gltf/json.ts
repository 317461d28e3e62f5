// Finds things in a file's JSON, whatever its shape.

/** The value that a list of keys leads to in some JSON, or undefined if one of them is absent. */
export function valueAt(json: unknown, keys: readonly string[]): unknown {
  return keys.reduce((owner, key) => (owner as Record<string, unknown> | undefined)?.[key], json);
}

/** Every property at any depth of some JSON, but for what is in `extras`. */
export function* propertiesIn(json: object): Generator<[key: string, value: unknown]> {
  const pending = [json];
  for (let owner = pending.pop(); owner; owner = pending.pop()) {
    for (const [key, value] of Object.entries(owner)) {
      if (key === 'extras') continue;
      yield [key, value];
      if (typeof value === 'object' && value) pending.push(value);
    }
  }
}

/** Every use of an extension in some JSON. */
export function* extensionsIn(json: object): Generator<[name: string, value: unknown]> {
  for (const [key, value] of propertiesIn(json)) {
    if (key === 'extensions' && typeof value === 'object' && value) yield* Object.entries(value);
  }
}
