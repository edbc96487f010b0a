// The rows of a JSON or JSON Lines file.

import { SegEvalError } from '../../../model/errors.js';
import { holdsForMost } from '../../../support/lists.js';
import { quoteKey } from '../../../support/wording.js';
import type { Choice, Container } from '../../decode/plan.js';
import { isObject, valueAlong } from '../../open/cell-values.js';
import { fencedJson, parseJson, sheetOfJsonLines, withoutNaN } from '../../open/json.js';
import { type Member, membersIn, syntaxError } from '../../open/json-places.js';
import { sheetOfRecords } from '../../open/sheet.js';
import type { ReadOptions } from '../../read-options.js';
import { inferWrapper, isOneDocument, isOneRecord } from './json-shape.js';
import type { ShapedSheet } from './shaped-sheet.js';
import { isApiError, type MembersAt, rowsOfExport, rowsOfVideos } from './tool-exports.js';

const membersOf = (value: unknown, depth: number): Member[] =>
  depth > 0 && typeof value === 'object' && value !== null
    ? Object.entries(value).map(([key, inner]) => ({ key, line: undefined, members: membersOf(inner, depth - 1) }))
    : [];

/** Finds the rows in one JSON value. `text` is what the value was parsed from, and gives the rows' lines. */
export function jsonRows(
  whole: unknown,
  file: string,
  container: Choice<Container>,
  options: ReadOptions,
  text?: string,
): ShapedSheet {
  const membersAt: MembersAt = (path, depth) =>
    path.reduce(
      (members, step) => {
        const [first, second] = members.filter(({ key }) => key === step);
        if (!second) return first.members;
        throw new SegEvalError({ file, line: second.line, message: `Has ${quoteKey(step)} twice. Join the two.` });
      },
      text === undefined ? membersOf(whole, path.length + depth) : membersIn(text, path.length + depth, file),
    );
  if (options.side === 'predicted' && isApiError(whole))
    throw new SegEvalError({
      file,
      message: "Holds an API's error and no answer. Ask the model again, or set `on-invalid: unsegmented`.",
    });
  const exported = isObject(whole) ? rowsOfExport(whole, membersAt, container, options) : undefined;
  if (exported) return exported;
  const path = isObject(whole) ? inferWrapper(whole, file, options) : [];
  const value = valueAlong(whole, path);
  const isList = path.length === 0 && Array.isArray(value);
  if (isList && value.length === 0)
    return { sheet: sheetOfRecords([value], [1]), shape: { container, holdsNoRows: true } };
  const isLone = isList
    ? isOneDocument(value, file, options)
    : path.length === 0 && (!isObject(value) || isOneRecord(value, options.field));
  if (isLone) return rowsOfVideos({ sheet: sheetOfRecords([value], [1]), shape: { container } }, options);
  const members = membersAt(path, 1);
  const lines = members.map(({ line }) => line);
  const shape = { container, wrapper: path.join('.') || undefined, ...(isList && isObject(value[0]) && { isList }) };
  if (!isObject(value)) return rowsOfVideos({ sheet: sheetOfRecords(value as unknown[], lines), shape }, options);
  const ids = members.map(({ key }) => key);
  return {
    sheet: {
      ...sheetOfRecords(
        ids.map((id) => value[id]),
        lines,
      ),
      ids,
    },
    shape,
  };
}

/** Reads JSON or JSON Lines by what the text is, since either is often saved under the other's extension. */
export async function jsonTextRows(
  saved: string,
  file: string,
  container: Choice<Container>,
  options: ReadOptions,
): Promise<ShapedSheet> {
  const text = /^\s*(\{|\[\s*[[\]{"\d-])/.test(saved) ? saved : (fencedJson(saved) ?? saved);
  const byLines = (): ShapedSheet => rowsOfVideos({ sheet: sheetOfJsonLines(text), shape: { container } }, options);
  const body = text.trim();
  const firstEnd = body.indexOf('\n');
  if (firstEnd >= 0 && parseJson(body.slice(0, firstEnd)) !== undefined) return byLines();
  const value = parseJson(body);
  if (value !== undefined) return jsonRows(value, file, container, options, text);
  // The first line may be the broken one.
  const areRecords = (): boolean => holdsForMost(body.split('\n').slice(1), (line) => isObject(parseJson(line)));
  if (
    firstEnd >= 0 &&
    (container.value === 'JSON Lines' || (areRecords() && !/[[,]\s*$/.test(body.slice(0, firstEnd))))
  )
    return byLines();
  throw await syntaxError(withoutNaN(text), file);
}
