import { type ColumnData, type FileMetaData, parquetMetadata, parquetRead, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { messageOf, SegEvalError } from '../../model/errors.js';
import { firstWhere } from '../../support/lists.js';
import { quoteCorpus } from '../../support/wording.js';
import { isObject } from './cell-values.js';
import { Allowance } from './limits.js';
import { type Reader, type Sheet, sheetOfColumns } from './sheet.js';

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

/** A whole number that a number cannot hold is an id, and keeps its digits as a string. */
function plain(value: unknown): unknown {
  if (typeof value === 'bigint') {
    const number = Number(value);
    return Number.isSafeInteger(number) ? number : String(value);
  }
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(plain);
  const isStruct = isObject(value) && !(value instanceof Date || ArrayBuffer.isView(value));
  return isStruct ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)])) : value;
}

/** Leaves the cells in their pages, so that those of columns which nobody reads cost nothing more. */
function pageReader(pages: ColumnData[]): Reader {
  pages.sort((a, b) => a.rowStart - b.rowStart);
  let [page] = pages;
  return (row) => {
    if (row < page.rowStart || row >= page.rowEnd)
      page = pages[firstWhere(pages.length - 1, (at) => pages[at].rowEnd > row)];
    return plain(page.columnData[row - page.rowStart]);
  };
}

async function readColumns(file: ArrayBuffer, path: string, size: Allowance, values: Allowance): Promise<Sheet> {
  const metadata = parquetMetadata(file);
  const length = Number(metadata.num_rows);
  const names = parquetSchema(metadata)
    .children.map(({ element }) => element.name)
    .filter((name) => !name.startsWith('__index_level_'));
  for (const group of metadata.row_groups) {
    size.spend(Number(group.total_byte_size), path);
    for (const { meta_data } of group.columns) values.spend(Number(meta_data?.num_values ?? 0), path);
  }
  askForNumbers(metadata);
  const pages = new Map(names.map((name): [string, ColumnData[]] => [name, []]));
  await parquetRead({
    file,
    metadata,
    compressors,
    columns: names,
    onChunk: (page) => pages.get(page.columnName)?.push(page),
  });
  return sheetOfColumns(new Map(Array.from(pages, ([name, own]) => [name, pageReader(own)])), { length });
}

export async function sheetOfParquet(
  bytes: Uint8Array,
  file: string,
  size: Allowance,
  values: Allowance,
): Promise<Sheet> {
  try {
    return await readColumns(new Uint8Array(bytes).buffer, file, size, values);
  } catch (error) {
    if (error instanceof SegEvalError) throw error;
    throw new SegEvalError({
      file,
      message: `Is a damaged Parquet file (${quoteCorpus(messageOf(error))}). Write it again.`,
    });
  }
}
