import { type Compressors, type FileMetaData, parquetMetadata, parquetRead, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { messageOf, SegEvalError } from '../../model/errors.js';
import type { SourceFile } from '../../sources/source.js';
import { total } from '../../support/lists.js';
import { quoteCorpus, quoteKey } from '../../support/wording.js';
import { isObject } from './cell-values.js';
import { Allowance, type FileAllowances, LimitError } from './limits.js';
import type { Sheet } from './sheet.js';

/**
 * Whole numbers arrive as a BigInt each, which doubles the time. Declared as decimals they arrive as numbers, so that is
 * done for the columns whose statistics show that they fit.
 */
function askForNumbers({ schema, row_groups }: FileMetaData): void {
  const fits = (value: unknown): boolean => typeof value === 'bigint' && Number.isSafeInteger(Number(value));
  schema
    .filter(({ type }) => type !== undefined)
    .forEach((element, at) => {
      const isSmall = row_groups.every(({ columns }) => {
        const { min_value, max_value } = columns[at].meta_data?.statistics ?? {};
        return fits(min_value) && fits(max_value);
      });
      if (isSmall && !element.logical_type && (element.converted_type ?? 'INT_64') === 'INT_64')
        element.converted_type = 'DECIMAL';
    });
}

/** Reads one column as plain values. A dictionary stores a string once, so the size of each use is counted here. */
async function readColumn(
  source: { file: ArrayBuffer; metadata: FileMetaData; compressors: Compressors },
  name: string,
): Promise<{ cells: unknown[]; size: number }> {
  let size = 0;
  const plain = (value: unknown): unknown => {
    if (typeof value === 'string') size += value.length;
    // A whole number that a number cannot hold is an id, and keeps its digits as a string.
    if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map(plain);
    const isStruct = isObject(value) && !(value instanceof Date || ArrayBuffer.isView(value));
    return isStruct ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)])) : value;
  };
  const cells = new Array<unknown>(Number(source.metadata.num_rows));
  await parquetRead({
    ...source,
    columns: [name],
    onChunk({ columnData, rowStart }) {
      for (let at = 0; at < columnData.length; at++) cells[rowStart + at] = plain(columnData[at]);
    },
  });
  return { cells, size };
}

/** A folder that is partitioned by a column, as in `doc_id=a/part-0.parquet`, holds that column in its paths. */
const partitionsIn = (path: string): [key: string, value: string][] =>
  Array.from(path.matchAll(/([^/=]+)=([^/]*)(?=\/)/g), ([, key, value]) => [
    key,
    new URLSearchParams(`value=${value.replace(/[+&]/g, encodeURIComponent)}`).get('value') ?? '',
  ]);

function damaged(error: unknown, file: string, what: string): SegEvalError {
  if (error instanceof SegEvalError) return error;
  return new SegEvalError({ file, message: `${what} (${quoteCorpus(messageOf(error))}). Write the file again.` });
}

/** A column that cannot be decoded is left out, unless `isNeeded` holds for its name. */
export async function sheetOfParquet(
  bytes: Uint8Array,
  { path, name }: SourceFile,
  allowances: FileAllowances,
  isNeeded: (key: string) => boolean,
): Promise<Sheet> {
  const file = new Uint8Array(bytes).buffer;
  let [metadata, names]: [FileMetaData | undefined, string[]] = [undefined, []];
  try {
    metadata = parquetMetadata(file);
    names = parquetSchema(metadata).children.map(({ element }) => element.name);
    askForNumbers(metadata);
  } catch (error) {
    throw damaged(error, path, 'Is a damaged Parquet file');
  }
  const length = Number(metadata.num_rows);
  const chunks = metadata.row_groups.flatMap(({ columns }) => columns);
  allowances.values.spend(
    Math.max(length, total(chunks.map(({ meta_data }) => Number(meta_data?.num_values ?? 0)))),
    path,
  );
  // The sizes in the footer may be wrong, so each page is counted as it is unpacked.
  const unpacked = new Allowance('bytes');
  const counting = Object.entries(compressors).map(([codec, unpack]) => [
    codec,
    (page: Uint8Array, size: number) => {
      unpacked.spend(size, path);
      return unpack(page, size);
    },
  ]);
  const source = { file, metadata, compressors: Object.fromEntries(counting) as Compressors };
  const columns = new Map(partitionsIn(name).map(([key, value]) => [key, new Array<unknown>(length).fill(value)]));
  for (const key of names) {
    try {
      const { cells, size } = await readColumn(source, key);
      allowances.bytes.spend(size, path);
      columns.set(key, cells);
    } catch (error) {
      if (error instanceof LimitError || isNeeded(key))
        throw damaged(error, path, `Has a column ${quoteKey(key)} that cannot be decoded`);
    }
  }
  return { lines: { length }, keys: [...columns.keys()], column: (key) => columns.get(key) ?? [] };
}
