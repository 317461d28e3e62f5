// The Valibot schemas that glTF's is built from. Each message is a sentence that follows the path of the fault.

import * as v from 'valibot';
import { InputError } from '../../io/errors';

export type Schema = v.GenericSchema;
export type Fields = Record<string, Schema>;

const DAMAGED = 'The file is damaged or incomplete: export it again.';

export function damaged(cause: string): InputError {
  return new InputError(`${cause}. ${DAMAGED}`);
}

const mustBe =
  (wanted: string) =>
  ({ input }: v.BaseIssue<unknown>): string =>
    `is ${JSON.stringify(input)?.slice(0, 40) ?? 'missing'}, but must be ${wanted}. ${DAMAGED}`;

const fitsFloat32 = (value: unknown): boolean => typeof value === 'number' && Number.isFinite(Math.fround(value));

export const number = v.custom<number>(fitsFloat32, mustBe('a number that fits in 32 bits'));
export const whole = v.custom<number>(
  (value) => Number.isSafeInteger(value) && (value as number) >= 0,
  mustBe('a whole number'),
);
export const text = v.string(mustBe('text'));
export const flag = v.boolean(mustBe('true or false'));
export const uri = v.custom<string>(
  (value) => typeof value === 'string' && /^(?!data:)|^data:[^,]*,/.test(value),
  mustBe('a path or a whole data URI'),
);

/** Valibot's own object schemas take an array for an object. */
const object = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  mustBe('an object'),
);

export const oneOf = (...values: (string | number)[]): Schema =>
  v.picklist(values, mustBe(`one of ${values.join(', ')}`));

/** A vector or a matrix. A fault shows all of it, and not one element. */
export const numbers = (least: number, most = least): Schema =>
  v.custom(
    (value) => Array.isArray(value) && value.length >= least && value.length <= most && value.every(fitsFloat32),
    mustBe(`${least} numbers`),
  );

/** Exporters sometimes give a colour an alpha that it should not have, or leave its alpha out. */
export const color = numbers(3, 4);

export const list = (item: Schema): Schema => v.array(item, mustBe('a list'));

/** An object with any keys. It is checked as a Map, as `v.record` passes over keys such as "constructor". */
export const dictionary = (item: Schema): Schema =>
  v.pipe(
    object,
    v.transform((value) => new Map(Object.entries(value))),
    v.map(text, item),
  );

/**
 * A glTF object. A field that is null is deleted from the JSON, as some exporters write that for one that is absent.
 */
export function record(optional: Fields, required: Fields = {}): Schema {
  const entries: Fields = {};
  for (const [key, schema] of Object.entries({ name: text, extensions: object, ...optional }))
    entries[key] = v.exactOptional(schema);
  // A default of undefined hands a missing field to its own schema, whose message says what it must be.
  for (const [key, schema] of Object.entries(required)) entries[key] = v.exactOptional(schema, () => undefined);
  const deleteNulls = (value: Record<string, unknown>): Record<string, unknown> => {
    for (const key in value) if (value[key] === null && Object.hasOwn(entries, key)) delete value[key];
    return value;
  };
  return v.pipe(object, v.transform(deleteNulls), v.object(entries));
}

/** The index of an item of one of the file's lists. `kind` is what a message calls the item. */
export const indexInto = (items: unknown[] | undefined, kind: string): v.GenericSchema<number> =>
  v.pipe(
    whole,
    v.check(
      (index) => Boolean(items?.[index]),
      ({ input }) => `refers to ${kind} ${input}, which does not exist. ${DAMAGED}`,
    ),
  );
