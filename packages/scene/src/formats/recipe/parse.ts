// The text of a recipe. People type it, so it may have comments and trailing commas.

import { type ParseErrorCode, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../../io/errors';
import { pathText } from './schema';

const OPTIONS = { allowTrailingComma: true };

/** No field of a recipe lies deeper. */
const MAX_DEPTH = 8;

/** The paths that hold an object. Valibot would take an empty list there for one. */
const OBJECT_PATH = /^(|environment|objects|objects[.[].*|lights\[\d+\])$/;

function describe(code: ParseErrorCode, text: string): string {
  const cause = printParseErrorCode(code)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `${cause} at ${JSON.stringify(text.slice(0, 20))}`;
}

/** Throws an InputError that gives the line of a fault in the JSON, or of a key that is there twice. */
export function parseJson(bytes: Uint8Array): unknown {
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) throw new InputError('it is not UTF-8 text. Save it as UTF-8.');
  if (!text.trim()) throw new InputError('it is empty.');
  const open: Set<string>[] = [];
  const begin = (): void => {
    if (open.push(new Set()) > MAX_DEPTH) throw new InputError(`it is nested more than ${MAX_DEPTH} deep.`);
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onArrayBegin(_offset, _length, _line, _column, path) {
        begin();
        const keys = path();
        if (keys.length <= 2 && OBJECT_PATH.test(pathText(keys)))
          throw new InputError(`${pathText(keys) || 'it'} is a list, but must be an object.`);
      },
      onObjectProperty(key, _offset, _length, line, _column, path) {
        const keys = open[open.length - 1];
        const fault = keys.has(key) ? 'is there twice' : key === '__proto__' && 'is not allowed as a name';
        if (fault) throw new InputError(`line ${line + 1}: ${pathText([...path(), key])} ${fault}.`);
        keys.add(key);
      },
      onError(code, offset, length, line, column) {
        const cause = describe(code, text.slice(offset, offset + length));
        throw new InputError(`line ${line + 1}, column ${column + 1} is not valid JSON: ${cause}.`);
      },
    },
    OPTIONS,
  );
  return parse(text, [], OPTIONS);
}
