// The documents of the `text` setting.

import { SegEvalError } from '../../../model/errors.js';
import { groupBy, holdsForMost, range } from '../../../support/lists.js';
import { quote } from '../../../support/wording.js';
import { type SourceText, SourceTexts } from '../../assemble/source-texts.js';
import { idOfFile } from '../../decode/id-index.js';
import { readSavedText } from '../../open/bytes.js';
import { nameOf } from '../../open/cell-values.js';
import { Allowance } from '../../open/limits.js';
import type { ReadOptions } from '../../read-options.js';
import { isTextKey, listOfKeys } from '../keys.js';
import { ProfiledTable } from '../profile.js';
import { idAsSet, inferDocumentId, namedIdKey } from '../rows/ids.js';
import { holdsRecords, loadTableRows } from './container.js';
import { type FoundFile, openFiles } from './open-files.js';

function textsOfTable(table: ProfiledTable, options: ReadOptions): SourceText[] {
  const holdsText = (key: string): boolean =>
    (isTextKey(key) || key === 'page_content') && holdsForMost(table.values(key), (value) => typeof value === 'string');
  const key = table.keys.find(holdsText) ?? table.nestedKeys.find((each) => each === 'text_resource.text');
  if (key === undefined) {
    const message = `Has no \`text\` key, only ${listOfKeys(table.keys)}. The \`text\` setting must name plain text files, or records with a \`text\` key.`;
    throw new SegEvalError({ file: table.file, message });
  }
  // Splitters keep a document's path in its metadata, and its chunks have the same one.
  const pathKey = table.nestedKeys.find(
    (each) => /^metadata\.(source|file_path|file_name)$/.test(each) && !table.repeats(each),
  );
  const idKey = idAsSet(table, options)?.value ?? namedIdKey(table) ?? pathKey ?? inferDocumentId(table, [key]).value;
  const ids = table.ids ?? (idKey === undefined ? [] : table.column(idKey));
  return table.files.flatMap(({ id: fileId, start, end }) =>
    range(end - start).flatMap((at) => {
      const saved = table.textAt(key, start + at);
      const id = nameOf(ids[start + at]) ?? (end - start === 1 ? fileId : String(at + 1));
      return saved ? { id, ...saved } : [];
    }),
  );
}

function withoutRepeats(texts: SourceText[], anyFile: string): SourceText[] {
  return Array.from(
    groupBy(texts, ({ id }) => id),
    ([id, [first, ...rest]]) => {
      const other = rest.find(({ content }) => content !== first.content);
      if (!other) return first;
      const message = `Has the same name, ${quote(id)}, as a different document among the \`text\` files. Remove one, or leave it out with a glob such as \`docs/*.md\`.`;
      throw new SegEvalError({ file: other.file ?? anyFile, message });
    },
  );
}

/** A file is a document, unless it holds records with a `text` each. */
export async function readSourceTexts(
  files: FoundFile[],
  { charset, idFields, timeStep }: ReadOptions,
): Promise<SourceTexts> {
  const options = { charset, idFields, timeStep, isSourceText: true };
  const lists: SourceText[][] = [];
  const allowance = new Allowance('bytes');
  for (const { size, path } of files) allowance.spend(size, path);
  const records: FoundFile[] = [];
  for (const file of files) {
    // A TSV file without a header is a document that has tabs in it.
    const saved =
      holdsRecords(file) && !/\.tsv(\.gz)?$/i.test(file.path) ? undefined : await readSavedText(file, charset);
    if (!saved || (holdsRecords(file) && (await loadTableRows()).hasHeader(saved.content, options))) records.push(file);
    else lists.push([{ id: idOfFile(file), file: file.path, isReadme: file.isReadme, ...saved }]);
  }
  const { tables } = records.length > 0 ? await openFiles(records, options) : { tables: [] };
  for (const table of tables) if (!table.shape.holdsNoRows) lists.push(textsOfTable(table, options));
  return new SourceTexts(withoutRepeats(lists.flat(), files[0].path));
}
