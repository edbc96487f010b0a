import { SegEvalError } from '../../model/errors.js';
import type { SourceFile } from '../../sources/source.js';
import { groupBy, range } from '../../support/lists.js';
import { quote, quoteAll } from '../../support/wording.js';
import { Names } from '../decode/id-index.js';
import { idAsSet, inferDocumentId } from '../infer/ids.js';
import { isTextKey, listOfKeys } from '../infer/keys.js';
import { nameOf } from '../infer/values.js';
import { readText } from '../open/bytes.js';
import { idOfFile, openFiles } from '../open/open.js';
import { Table } from '../open/table.js';
import type { ReadOptions } from '../read-options.js';

export interface SourceText {
  id: string;
  content: string;
  file?: string;
}

/** The documents of the `text` setting. */
export class SourceTexts {
  private readonly names: Names;

  constructor(readonly texts: SourceText[]) {
    this.names = new Names(
      texts.map(({ id }) => id),
      (at) => texts[at].file,
    );
  }

  /** Without an id, the only text that there is. */
  find(id: string | undefined): SourceText | undefined {
    const at = id === undefined ? (this.texts.length === 1 ? 0 : undefined) : this.names.find(id);
    return at === undefined ? undefined : this.texts[at];
  }

  lacking(id: string | undefined): string {
    const has = quoteAll(this.names.ids, 3);
    return id === undefined
      ? `names no source among \`text\`, which has ${has}. Give it a \`source\`.`
      : `needs the text ${quote(id)}, but \`text\` has only ${has}. Add it, or correct the name.`;
  }
}

function textsOfTable(table: Table, options: ReadOptions): SourceText[] {
  const key = table.keys.find(
    (each) => (isTextKey(each) || each === 'page_content') && typeof table.sample(each)[0] === 'string',
  );
  if (key === undefined)
    throw new SegEvalError({
      file: table.file,
      message: `Has no \`text\` key, only ${listOfKeys(table.withAllKeys().keys)}. Give \`text\` files of plain text, or records with that key.`,
    });
  const { value: idKey } = idAsSet(table, options) ?? inferDocumentId(table, [key]);
  const [contents, ids] = [table.column(key), idKey === undefined ? [] : table.column(idKey)];
  return table.sheets.flatMap(({ lines, fileId, ids: own }, at) =>
    range(lines.length).flatMap((row) => {
      const content = contents[table.starts[at] + row];
      const id = nameOf(own?.[row] ?? ids[table.starts[at] + row]) ?? (lines.length === 1 ? fileId : String(row + 1));
      return typeof content === 'string' ? { id, content } : [];
    }),
  );
}

function withoutRepeats(texts: SourceText[], anyFile: string): SourceText[] {
  return Array.from(
    groupBy(texts, ({ id }) => id),
    ([id, [first, ...rest]]) => {
      const other = rest.find(({ content }) => content !== first.content);
      if (!other) return first;
      const message = `Gives \`text\` a second, different document named ${quote(id)}. Remove one, or leave it out with a glob such as \`docs/*.md\`.`;
      throw new SegEvalError({ file: other.file ?? anyFile, message });
    },
  );
}

/** A file is a document, unless it is a table or JSON of records with a `text` each. */
export async function readSourceTexts(
  files: SourceFile[],
  { charset, idFields, timeStep }: ReadOptions,
): Promise<SourceTexts> {
  const options = { charset, idFields, timeStep };
  const holdsRecords = ({ path }: SourceFile): boolean => /\.(jsonl?|ndjson|csv|parquet)(\.gz)?$/i.test(path);
  const lists: SourceText[][] = [];
  for (const file of files.filter((each) => !holdsRecords(each)))
    lists.push([{ id: idOfFile(file), file: file.path, content: await readText(file, charset) }]);
  const records = files.filter(holdsRecords);
  for (const table of records.length > 0 ? (await openFiles(records, options)).tables : [])
    lists.push(textsOfTable(table, options));
  return new SourceTexts(withoutRepeats(lists.flat(), files[0].path));
}
