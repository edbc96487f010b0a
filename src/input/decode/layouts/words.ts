import { isCharacter, isSpace, type Text } from '../../../model/text.js';
import { eachLine } from '../../../support/lines.js';
import type { CountedUnits } from '../encodings/encoding.js';
import { joinChunks } from '../joined-text.js';
import type { Layout, TextDocument } from './layout.js';

/** One growing list, copied at its exact size for each document. */
const ends: number[] = [];

function splitAtSpaces(content: string): CountedUnits {
  let count = 0;
  let length = 0;
  let inWord = false;
  for (let index = 0; index < content.length; index++) {
    const code = content.charCodeAt(index);
    const space = isSpace(code);
    if (space && inWord) ends[count++] = length;
    if (isCharacter(code)) length++;
    inWord = !space;
  }
  if (inWord) ends[count++] = length;
  const text: Text = { content, unit: 'character', spacing: 'none' };
  return { ends: ends.slice(0, count), text };
}

function documentALine(text: string, split: (line: string) => CountedUnits): TextDocument[] {
  const documents: TextDocument[] = [];
  eachLine(text, (content, line) => {
    const decoded = split(content);
    if (decoded.ends[0] > 0) documents.push({ decoded, line });
  });
  return documents;
}

/** SIGHAN: a document a line, with whitespace between its words. */
export const words: Layout = {
  read: (text, { separator }) =>
    documentALine(text, (line) => splitAtSpaces(separator === undefined ? line : line.replaceAll(separator, ' '))),
};

/** A document a line, with the `separator` between its segments. */
export const separated: Layout = {
  read: (text, { separator = '\t', unit = 'character' }) =>
    documentALine(text, (line) => joinChunks(line.split(separator), unit)),
};

/** A token a line in the first column, as MeCab and CoNLL files have them. */
export const tokens: Layout = {
  read(text) {
    const documents: TextDocument[] = [];
    let pieces: string[] = [];
    const finish = (next: number): void => {
      if (pieces.length > 0) documents.push({ decoded: joinChunks(pieces, 'character'), line: next - pieces.length });
      pieces = [];
    };
    const column = text.includes('\t') ? '\t' : ' ';
    eachLine(`${text}\n\n`, (row, line) => {
      if (row.trim() === '' || row.trim() === 'EOS') finish(line);
      else pieces.push((column === ' ' ? row.trimStart() : row).split(column, 1)[0]);
    });
    return documents;
  },
  signature: /^[^\t\n]+\t.*\nEOS$/m,
};
