import type { Document, Gold, Reference } from '../model/document.js';
import { SegEvalError } from '../model/errors.js';
import { massesOf } from '../model/segmentation.js';
import { quote } from '../support/wording.js';
import { encode } from './decode/encodings/encode.js';
import { RECORD_FORMATS, type RecordFormatName } from './decode/encodings/record-formats.js';

/** A record whose key names its format, so that it reads back with no settings. */
const recordOf = (document: Document, reference: Reference, format: RecordFormatName, byOrder: boolean): object => ({
  ...(!byOrder && { id: document.id }),
  ...(reference.annotator !== undefined && { annotator: reference.annotator }),
  [format]: format === 'times' ? reference.times?.map((time) => time / 1000) : encode(reference, format),
  ...(RECORD_FORMATS[format].needsLength && { length: document.length }),
  ...(format === 'times' && document.duration !== undefined && { duration: document.duration / 1000 }),
});

export function recordsOf({ task, documents, byOrder }: Gold, format: RecordFormatName): object[] {
  if (task === 'passages' || (format === 'times' && task !== 'times'))
    throw new SegEvalError({
      file: documents[0].file,
      message: `Holds ${task}, which cannot be written as ${format}.`,
    });
  return [...documents].flatMap((document) =>
    document.references.map((reference) => recordOf(document, reference, format, byOrder)),
  );
}

export const toJsonLines = (gold: Gold, format: RecordFormatName): string =>
  recordsOf(gold, format)
    .map((record) => `${JSON.stringify(record)}\n`)
    .join('');

const coderOf = ({ annotator }: Reference): string => annotator ?? 'default';

export function toSegevalJson({ documents }: Gold): string {
  const items = documents.map(({ id, references }) => {
    const codings = Object.fromEntries(references.map((reference) => [coderOf(reference), massesOf(reference)]));
    return `    ${JSON.stringify(id)}: ${JSON.stringify(codings)}`;
  });
  return `{\n  "segmentation_type": "linear",\n  "items": {\n${items.join(',\n')}\n  }\n}\n`;
}

/** A file a document, by its path below the folder. */
export async function toSegevalTables({ documents }: Gold): Promise<Map<string, string>> {
  const { default: Papa } = await import('papaparse');
  const files = new Map<string, string>();
  const taken = new Set<string>();
  for (const { id, file, line, references } of documents) {
    // Dotfiles and READMEs would be skipped on reading; the rest cannot be names on every system.
    const isUnfit = /(^|\/)(\.|\/|$|readme(\.|$))|[\\:*?"<>|\p{Cc}]|[^/]{200}/iu.test(id);
    if (isUnfit || taken.has(id.toLowerCase())) {
      const message = `The id ${quote(id)} cannot be a file's name. Convert to \`segeval-json\`, or change the id.`;
      throw new SegEvalError({ file, line, message });
    }
    taken.add(id.toLowerCase());
    const rows = [['Coder', 'Masses'], ...references.map((reference) => [coderOf(reference), ...massesOf(reference)])];
    files.set(`${id}.tsv`, `${Papa.unparse(rows, { delimiter: '\t', newline: '\n', escapeFormulae: true })}\n`);
  }
  return files;
}
