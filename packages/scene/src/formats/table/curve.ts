// A user's falloff curve, from CSV or JSON as spreadsheets and people save them.

import type { CurvePoint } from '@lambent/math';
import Papa from 'papaparse';
import { InputError, inFile } from '../../io/errors';
import { checkFileSize, type FileKind } from '../../io/file-kind';
import { nameOf, readSource, type Source } from '../../io/source';

/** The size of the largest file of points that is read. */
export const MAX_CURVE_BYTES: number = 2 ** 22;
const CURVE_FILE: FileKind = { maxBytes: MAX_CURVE_BYTES, remedy: 'Use fewer points.' };

/** A row's cells, and what to call the row in a message. */
interface Row {
  place: string;
  cells: string[];
}

const DISTANCE_NAME = /^(x|d|t|time|(relative |normali[sz]ed )?dist\w*|radius|range)\b/i;
const VALUE_NAME = /^(y|v|val\w*|atten\w*|intensity|falloff|brightness)\b/i;

/** A distance is at most 1, so neither column has use for thousands separators, and a comma is a decimal point. */
function toNumber(cell: string): number {
  const match = cell.replace('−', '-').match(/^'?([+-]?(?:\d*[.,]\d+|\d+\.?)(?:e[+-]?\d+)?)\s*(%?)$/i);
  return match ? Number(match[1].replace(',', '.')) / (match[2] ? 100 : 1) : NaN;
}

const isNumber = (cell: string): boolean => !Number.isNaN(toNumber(cell));
const isData = ({ cells }: Row): boolean => cells.filter(isNumber).length >= 2;

/** A spreadsheet writes its errors with a # too: #DIV/0!, #N/A, #NAME?, Google's #ERROR!, or #### for no room. */
const SPREADSHEET_ERROR = /^\s*(#[\p{Lu}\d/¡¿_]+[!?]|#N\/?[ADV]\b|#{3,}\s*[,;\t|])/u;
const isComment = (line: string): boolean => /^\s*(#|\/\/)/.test(line) && !SPREADSHEET_ERROR.test(line);

function splitRows(text: string, delimiter: string): Row[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const parsed =
      delimiter === ' ' ? line.trim().split(/\s+/) : (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []);
    const cells = parsed.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    return cells.some(Boolean) && !isComment(line) ? [{ place: `line ${index + 1}`, cells }] : [];
  });
}

/** Takes the delimiter that makes the most rows of numbers. The comma is last, as it may be a decimal point. */
function csvRows(text: string): Row[] {
  const candidates = [';', '\t', '|', ' ', ',']
    .filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => splitRows(text, delimiter));
  const score = (rows: Row[]): number => rows.filter(isData).length;
  return candidates.reduce((best, rows) => (score(rows) > score(best) ? rows : best), []);
}

function jsonRows(text: string): Row[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (cause) {
    throw new InputError(`it is not valid JSON (${(cause as Error).message}).`, { cause });
  }
  const lists = Array.isArray(parsed) ? [parsed] : Object.values(parsed as object).filter(Array.isArray);
  if (lists.length !== 1 || lists[0].some((point) => typeof point !== 'object' || !point)) {
    throw new InputError(
      'it must hold one list of points, such as [[0, 1], [1, 0]] or [{"distance": 0, "value": 1}, …].',
    );
  }
  const [points] = lists;
  const keys = Object.keys(points[0] ?? {});
  return [
    { place: 'the first point', cells: keys.map((key) => (Array.isArray(points[0]) ? 'column' : key)) },
    ...points.map((point, index) => ({
      place: `point ${index + 1}`,
      cells: keys.map((key) =>
        (typeof point[key] === 'object' && point[key] ? JSON.stringify(point[key]) : String(point[key] ?? '')).trim(),
      ),
    })),
  ];
}

/** Which cells hold the distance and the value: by the header's names if it has them, else in order. */
function chooseColumns(header: Row | undefined, first: Row): [number, number] {
  const named = (pattern: RegExp): number =>
    header?.cells.findIndex((cell) => pattern.test(cell.replaceAll('_', ' '))) ?? -1;
  const [distance, value] = [named(DISTANCE_NAME), named(VALUE_NAME)];
  if (distance >= 0 && value >= 0) return [distance, value];
  const numeric = [...first.cells.keys()].filter((column) => isNumber(first.cells[column]));
  if (numeric.length === 2)
    return numeric[1] === distance || numeric[0] === value ? [numeric[1], numeric[0]] : [numeric[0], numeric[1]];
  throw new InputError(
    `${first.place} has ${numeric.length} numbers, where a distance and a value are needed. Name those two columns "distance" and "value", and with decimal commas put semicolons between columns.`,
  );
}

function toPoint({ place, cells }: Row, columns: [number, number]): CurvePoint {
  const [distance, value] = columns.map((column) => {
    if (isNumber(cells[column] ?? '')) return toNumber(cells[column]);
    throw new InputError(`${place} has "${(cells[column] ?? '').slice(0, 40)}" where a number is needed.`);
  });
  if (!(distance >= 0 && distance <= 1)) {
    throw new InputError(
      `${place} has a distance of ${distance}, but distances run from 0 to 1. Divide them by the light's range.`,
    );
  }
  if (!(value >= 0 && value < 1e38))
    throw new InputError(`${place} has a value of ${value}, but values must be finite and at least 0.`);
  return [distance, value];
}

function tooFewPoints(): InputError {
  return new InputError(
    'it does not have two rows that each hold a distance and a value. Save it as UTF-8 CSV or JSON.',
  );
}

/**
 * Reads (distance / range, value) points from CSV or JSON, and returns them in order of distance.
 * Title and header rows, comments, semicolons, tabs, decimal commas and percentages are all understood.
 */
export function parseCurve(source: string | Uint8Array): CurvePoint[] {
  checkFileSize(source.length, CURVE_FILE);
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const isJson = /^\s*[[{]\s*["[{\]}\d]/.test(text);
  const rows = isJson ? jsonRows(text.trim()) : csvRows(text);
  const start = rows.findIndex(isData);
  if (start < 0 || rows.length < 2) throw tooFewPoints();
  const columns = chooseColumns(rows[isJson ? 0 : start - 1], rows[start]);
  // What looks like half a point is one with a typing mistake, not a title, and must be reported.
  const isPoint = ({ cells }: Row, index: number): boolean =>
    index >= (isJson ? 1 : start) ||
    toNumber(cells[columns[0]] ?? '') <= 1 ||
    (index === start - 1 && isNumber(cells[columns[1]] ?? ''));
  const data = rows.filter(isPoint);
  const width = Math.max(rows[start].cells.length, rows[start - 1]?.cells.length ?? 0);
  const overlong = data.find(({ cells }) => cells.slice(width).some(isNumber));
  if (overlong)
    throw new InputError(
      `${overlong.place} has more numbers than the rows before it. With decimal commas, put semicolons between columns.`,
    );
  const points = data.map((row) => toPoint(row, columns));
  if (points.length < 2) throw tooFewPoints();
  // Two points at one distance make a step, whose direction a plain sort of a descending list would flip.
  if (points[0][0] > points[points.length - 1][0]) points.reverse();
  return points.sort((a, b) => a[0] - b[0]);
}

/** Reads and parses a curve. Its errors name the file. */
export function loadCurve(source: Source): Promise<CurvePoint[]> {
  return readSource(source, CURVE_FILE)
    .then(parseCurve)
    .catch((cause) => Promise.reject(inFile(nameOf(source, 'curve'), cause)));
}
