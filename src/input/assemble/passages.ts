// Finds the passages of a question in its source text.
import { type CodePoints, codePointsOf } from '../../model/code-points.js';
import type { Document } from '../../model/document.js';
import type { Span } from '../../model/segmentation.js';
import type { Text } from '../../model/text.js';
import { describe } from '../../support/wording.js';
import { type Decoded, failed, ok } from '../decode/decoded.js';
import { isWhole } from '../decode/encodings/items.js';
import type { RawPassage } from '../decode/question-rows.js';
import { findQuotes } from './placing/find-quotes.js';
import { pastTheText } from './placing/misfits.js';
import type { SourceText } from './source-texts.js';

interface SearchableText extends SourceText, CodePoints {
  text: Text;
  /** None, one, or the first two. */
  placesOf: (quote: string) => Span[];
}

/** Where a passage's own offset puts its quote, if the quote is there. */
function atOwnOffset({ quoted, start }: RawPassage, content: string, { indexOf }: CodePoints): Span | undefined {
  const isThere = quoted !== undefined && start >= 0 && content.startsWith(quoted, indexOf(start));
  return isThere ? [indexOf(start), indexOf(start) + quoted.length] : undefined;
}

/** `passages` are those of all questions on the text, whose quotes are found in one pass over it. */
export function searchable(given: SourceText, passages: RawPassage[]): SearchableText {
  const { content } = given;
  const codePoints = codePointsOf(content);
  const quotes = passages.flatMap((passage) =>
    atOwnOffset(passage, content, codePoints) ? [] : (passage.quoted ?? []),
  );
  const places = findQuotes(content, quotes);
  const placesOf = (quote: string): Span[] => places.get(quote) ?? [];
  return { ...given, ...codePoints, text: { content, unit: 'code point' }, placesOf };
}

/** Where a passage lies in the content: at its offsets if its quote is there, else at the quote. */
function findPassage(passage: RawPassage, number: number, source: SearchableText): Decoded<Span> {
  const { quoted, start, end } = passage;
  const { content, length, indexOf } = source;
  if (quoted === undefined) {
    if (!isWhole(start, 0) || !isWhole(end, start + 1))
      return failed(`has no quote and no offsets in passage ${number}. Give a quote, or a start and a later end.`);
    return end > length ? pastTheText(end, content) : ok([indexOf(start), indexOf(end)]);
  }
  const own = atOwnOffset(passage, content, source);
  const places = own ? [own] : source.placesOf(quoted);
  if (places.length === 1) return ok(places[0]);
  const problem =
    places.length === 0
      ? 'does not hold. Quote the text exactly, or correct the source.'
      : 'holds more than once. Quote more of it, or give its `start_index`.';
  return failed(`quotes ${describe(quoted)} as passage ${number}, which its text ${problem}`);
}

export function questionOf(
  passages: RawPassage[],
  source: SearchableText,
  place: Pick<Document, 'id' | 'file' | 'line' | 'question'>,
  passageCount: number,
): Decoded<Document> {
  const found: Span[] = [];
  for (const passage of passages) {
    const span = findPassage(passage, found.length + 1, source);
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
