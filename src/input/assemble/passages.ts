// Finds the passages of a question in its source text.

import type { Document } from '../../model/document.js';
import type { Span } from '../../model/segmentation.js';
import { countUnits, type Text, unitCounter, unitFinder } from '../../model/text.js';
import { describe } from '../../support/wording.js';
import { type Decoded, failed, ok } from '../decode/decoded.js';
import { isWhole } from '../decode/encodings/items.js';
import type { RawPassage } from '../decode/question-rows.js';
import { findChunks } from './placing/find-chunks.js';
import { pastTheText } from './placing/misfits.js';
import type { SourceText } from './source-texts.js';

interface SearchableText extends SourceText {
  text: Text;
  length: number;
  indexOf: (offset: number) => number;
  offsetOf: (index: number) => number;
}

export const searchable = (given: SourceText): SearchableText => {
  const text: Text = { content: given.content, unit: 'code point' };
  const length = countUnits(text);
  const offsetOf = length === given.content.length ? (index: number) => index : unitCounter(text);
  return { ...given, text, length, indexOf: unitFinder(text), offsetOf };
};

/** Where a passage lies in the content: at its offsets if its quote is there, else at the quote. */
function findPassage({ quoted, start, end }: RawPassage, { content, length, indexOf }: SearchableText): Decoded<Span> {
  if (quoted === undefined) {
    if (!isWhole(start, 0) || !isWhole(end, start + 1))
      return failed('has a passage that cannot be read. Give a quote, or a start and a later end.');
    return end > length ? pastTheText(end, content) : ok([indexOf(start), indexOf(end)]);
  }
  if (start >= 0 && content.startsWith(quoted, indexOf(start)))
    return ok([indexOf(start), indexOf(start) + quoted.length]);
  const found = findChunks(content, { pieces: [quoted] });
  if (typeof found === 'number')
    return failed(
      `quotes ${describe(quoted)}, which its text does not hold. Quote the text exactly, or correct the source.`,
    );
  const [[from, to]] = found;
  const first = content.indexOf(content.slice(from, to));
  return content.includes(content.slice(from, to), first + 1)
    ? failed(
        `quotes ${describe(quoted)}, which its text holds more than once. Quote more of it, or give its \`start_index\`.`,
      )
    : ok([from, to]);
}

export function questionOf(
  passages: RawPassage[],
  source: SearchableText,
  place: Pick<Document, 'id' | 'file' | 'line' | 'question'>,
  passageCount: number,
): Decoded<Document> {
  const found: Span[] = [];
  for (const passage of passages) {
    const span = findPassage(passage, source);
    if (!span.ok) return span;
    found.push(span.value);
  }
  const core = ([start, end]: Span): Span => {
    const passage = source.content.slice(start, end);
    return passage.trim() === '' ? [start, end] : [end - passage.trimStart().length, start + passage.trimEnd().length];
  };
  const sorted = found.sort((a, b) => a[0] - b[0]);
  const inCodePoints = (spans: Span[]): Span[] =>
    spans.map(([start, end]) => [source.offsetOf(start), source.offsetOf(end)]);
  const { length, text } = source;
  const question = place.question?.trim() ? { text: place.question, source: source.id, passageCount } : undefined;
  const reference = {
    ends: [length],
    passages: { spans: inCodePoints(sorted), cores: inCodePoints(sorted.map(core)), share: 1, question },
  };
  return ok({ ...place, length, text, source: source.id, references: [reference] });
}
