// Finds what the reader typed in the documents' ids and text. Spaces and case do not count.
import { type ComponentChild, h } from 'preact';
import { firstWords, lastWords } from '../analysis/clipping.js';
import { indexedText, onOneLine, textBetween } from '../analysis/quotations.js';
import type { Corpus } from '../analysis/sides.js';
import type { Span } from '../model/segmentation.js';
import { type Text, withoutSpaces } from '../model/text.js';
import { directionOf } from '../report/direction.js';
import { visible } from '../report/outline-blocks.js';
import { memoizeWeakly } from '../support/memoize.js';

export interface SearchHit {
  text: Text;
  /** In indexes of the text's content. */
  span: Span;
}

export interface DocumentSearch {
  /** 0 if a document itself has the query, 1 if only the source text of a question has it, and else nothing. */
  rankOf: (row: number) => 0 | 1 | undefined;
  /** The first hit in a document's text. For a question, a hit in its passages comes first. */
  inText: (row: number) => SearchHit | undefined;
  /** The first hit in a question, or in the titles of chapters. */
  inLabel: (row: number) => SearchHit | undefined;
}

const escaped = (text: string): string => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');

/** A regular expression tells where the hit is, and it knows that `Σ`, `σ` and `ς` are one letter. */
function patternOf(query: string): RegExp {
  const letters = withoutSpaces(query).match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const forms = (letter: string): string[] => [...new Set([letter, letter.normalize('NFC'), letter.normalize('NFD')])];
  return new RegExp(letters.map((letter) => `(?:${forms(letter).map(escaped).join('|')})`).join('[\\s\\p{Cf}]*'), 'iu');
}

/** A question, or the titles of a recording's chapters. */
export function labelText({ documents, runs }: Corpus, row: number): Text {
  const { question, references } = documents[row];
  const titles = [references[0], runs[0][row]].flatMap((side) => side.titles ?? []);
  return { content: question ?? [...new Set(titles)].join(' · '), unit: 'character' };
}

const sharedIndex = memoizeWeakly(indexedText);

export function searchFor(corpus: Corpus, query: string): DocumentSearch | undefined {
  if (withoutSpaces(query) === '') return undefined;
  const pattern = patternOf(query);
  function find(text: Text, from = 0, to = text.content.length): SearchHit | undefined {
    const match = pattern.exec(text.content.slice(from, to));
    return match ? { text, span: [from + match.index, from + match.index + match[0].length] } : undefined;
  }
  // The questions on one text share it, so it is searched once for all of them.
  const inWholeText = memoizeWeakly((text: Text) => ({ hit: find(text) }));
  function inOwnText(row: number): SearchHit | undefined {
    const { text, references } = corpus.documents[row];
    const { passages } = references[0];
    if (!text || !passages) return text && find(text);
    const { indexOf } = sharedIndex(text);
    return passages.cores.map(([from, to]) => find(text, indexOf(from), indexOf(to))).find(Boolean);
  }
  function inSource(row: number): SearchHit | undefined {
    const { text, source } = corpus.documents[row];
    return text && source !== undefined ? inWholeText(text).hit : undefined;
  }
  const inLabel = (row: number): SearchHit | undefined => (corpus.showText ? find(labelText(corpus, row)) : undefined);
  return {
    rankOf(row) {
      if (pattern.test(corpus.documents[row].id) || inLabel(row) || inOwnText(row)) return 0;
      return inSource(row) && 1;
    },
    inText: (row) => inOwnText(row) ?? inSource(row),
    inLabel,
  };
}

/** A hit with about `before` and `after` characters around it, on one line. */
export function hitView(
  { text, span: [start, end] }: SearchHit,
  before: number,
  after: number,
  className: string,
): ComponentChild {
  const part = (from: number, to: number): string => onOneLine(textBetween(text, Math.max(0, from), to));
  const parts = [
    lastWords(part(start - 8 * before, start), before),
    part(start, end),
    firstWords(part(end, end + 8 * after), after),
  ].map(visible);
  return h(
    'div',
    { class: className, dir: directionOf(parts.join('')) },
    parts[0],
    h('mark', { class: 'hit' }, parts[1]),
    parts[2],
  );
}
