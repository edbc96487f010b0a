import { isSpace } from '../../model/text.js';
import { LazyList } from '../../support/lazy-list.js';
import { lineAt } from '../../support/lines.js';
import { spreadOver } from '../../support/lists.js';
import type { Fault } from '../encodings/encoding.js';
import { isObject } from '../encodings/items.js';
import { recordReader, type Sheet } from './sheet.js';

/** Where each line starts, and the numbers of those that are not blank. */
function indexLines(text: string): { starts: Int32Array; lines: Int32Array } {
  const count = lineAt(text, text.length);
  const [starts, lines] = [new Int32Array(count + 1), new Int32Array(count)];
  let rows = 0;
  for (let line = 1, start = 0; line <= count; line++) {
    const end = line < count ? text.indexOf('\n', start) : text.length;
    if (start < end && (!isSpace(text.charCodeAt(start)) || text.slice(start, end).trim() !== '')) lines[rows++] = line;
    starts[line] = start = end + 1;
  }
  return { starts, lines: lines.subarray(0, rows) };
}

/** Enough to tell records from bare values. */
const FIRST_SAMPLE = 20;

/**
 * A row a line, blank lines aside, each parsed when it is first read. `recordOf` gives nothing for a line that is
 * broken in the way that `fault` says.
 */
export function sheetOfLines(text: string, recordOf: (line: string) => unknown, fault?: Fault): Sheet {
  const { starts, lines } = indexLines(text);
  const keys: string[] = [];
  const known = new Set<string>();
  const learnKeys = (record: object): void => {
    let at = 0;
    // Most records have the keys of the first in its order, which spares the lookup.
    for (const key in record) if (key !== keys[at++] && known.add(key).size > keys.length) keys.push(key);
  };
  const isParsed = new Uint8Array(lines.length);
  const records = new LazyList(lines.length, (row): unknown => {
    const record = recordOf(text.slice(starts[lines[row] - 1], starts[lines[row]] - 1));
    if (isObject(record)) learnKeys(record);
    isParsed[row] = 1;
    return record;
  });
  for (const row of spreadOver(lines.length, FIRST_SAMPLE)) records.at(row);
  return {
    lines,
    keys,
    reader: (key) => recordReader((row) => records.at(row), key),
    faultAt: (row) => (records.at(row) === undefined ? fault : undefined),
    glance: (row) => void records.glance(row),
    findAllKeys() {
      for (let row = isParsed.indexOf(0); row >= 0; row = isParsed.indexOf(0, row)) records.glance(row);
    },
  };
}
