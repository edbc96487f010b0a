import { Problems } from '../../../model/errors.js';
import { endsAt } from '../../../model/segmentation.js';
import { countUnits } from '../../../model/text.js';
import { eachLine } from '../../../support/lines.js';
import { describe } from '../../../support/wording.js';
import { joinSections } from '../joined-text.js';
import { type Layout, type TextDocument, wholeFile } from './layout.js';

interface Visitor {
  /** A row whose id is a number, or a range of them such as 3-4. */
  token(id: string, form: string, row: string): void;
  comment?(row: string, line: number): void;
  blank?(): void;
}

const TOKEN = /^(\d+(?:[-.]\d+)?) *\t([^\t]*)\t/;

function visitRows(text: string, file: string, visitor: Visitor): void {
  const problems = new Problems();
  eachLine(text, (padded, line) => {
    const row = padded.trim();
    if (row === '') return visitor.blank?.();
    if (row.startsWith('#')) return visitor.comment?.(row, line);
    const token = TOKEN.exec(row);
    if (!token) {
      const remedy = 'A CoNLL-U row is an id, a word and further columns, with tabs between them.';
      problems.add({ file, line }, `Found ${describe(row)}. ${remedy}`);
    } else if (!token[1].includes('.')) visitor.token(token[1], token[2], row);
  });
  problems.throwIfAny();
}

const BEGINS_SEGMENT = /[\t|] *(?:Seg=B-seg|BeginSeg=Yes)(?:\|[^\t]*)?$/m;

export const disrpt: Layout = {
  signature: new RegExp(`^\\d+\\t.*${BEGINS_SEGMENT.source}`, 'm'),
  read(text, { file, unit = 'line' }) {
    const documents: TextDocument[] = [];
    let sections: string[][] = [[]];
    let place: Omit<TextDocument, 'decoded'> = { line: 1 };
    const finish = (): void => {
      const decoded = joinSections(sections, unit);
      if (decoded) documents.push({ decoded, ...place });
      sections = [[]];
    };
    visitRows(text, file, {
      token(id, form, row) {
        if (id.includes('-')) return;
        if (BEGINS_SEGMENT.test(row)) sections.push([]);
        sections[sections.length - 1].push(form);
      },
      comment(row, line) {
        const start = /^#\s*newdoc(?:[ _]id\s*=\s*(.+))?$/.exec(row);
        if (!start) return;
        finish();
        place = { id: start[1], line };
      },
    });
    finish();
    return documents;
  },
};

/** As the official UD scorer sees a file: one run of characters, in which a multi-word range is one token. */
const universalDependencies = (segments: 'tokens' | 'sentences'): Layout => ({
  read(text, { file }) {
    const pieces: string[] = [];
    const offsets: number[] = [];
    let length = 0;
    let rangeEnd = 0;
    visitRows(text, file, {
      token(id, form, row) {
        const dash = id.indexOf('-');
        if (dash >= 0) rangeEnd = Number(id.slice(dash + 1));
        else if (rangeEnd > 0 && Number(id) <= rangeEnd) return;
        pieces.push(form, row.includes('SpaceAfter=No') ? '' : ' ');
        length += countUnits({ content: form, unit: 'character' });
        if (segments === 'tokens') offsets.push(length);
      },
      blank() {
        rangeEnd = 0;
        offsets.push(length);
      },
    });
    const content = pieces.join('').trimEnd();
    return wholeFile(length > 0 ? { ends: endsAt(offsets, length), text: { content, unit: 'character' } } : undefined);
  },
});

export const udTokens = universalDependencies('tokens');
export const udSentences = universalDependencies('sentences');
