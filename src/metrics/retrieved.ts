import { codePointsOf } from '../model/code-points.js';
import { compareIds, type Reference } from '../model/document.js';
import type { Collection } from '../model/segmentation.js';
import { chunksOf, type Segmentation, type Span, writtenChunksOf } from '../model/segmentation.js';
import { memoizeWeakly } from '../support/memoize.js';
import { chunksHolding } from './chunks.js';
import { counter } from './counter.js';
import type { MetricOptions } from './options.js';
import { Bm25Search } from './search/bm25.js';

interface SearchedText {
  /** The number that the search gives to the first of its chunks. */
  first: number;
  chunks: Span[];
  written: Span[];
}

interface IndexedCollection {
  search: Bm25Search;
  bySource: Map<string, SearchedText>;
}

/** All questions of a run search one collection, which is indexed for the first of them. */
const indexed = memoizeWeakly((collection: Collection): IndexedCollection => {
  const bySource = new Map<string, SearchedText>();
  const texts: string[] = [];
  const sizes: number[] = [];
  for (const { id, content, segmentation } of collection.toSorted((a, b) => compareIds(a.id, b.id))) {
    const { indexOf } = codePointsOf(content);
    const written = writtenChunksOf(segmentation);
    bySource.set(id, { first: texts.length, chunks: chunksOf(segmentation), written });
    for (const [start, end] of written) {
      texts.push(content.slice(indexOf(start), indexOf(end)));
      sizes.push(end - start);
    }
  }
  return { search: new Bm25Search(texts, sizes), bySource };
});

/** `cut`: no chunk holds the passage whole. `not found`: one does, but not within the budget of the search. */
export type PassageOutcome = 'retrieved' | 'cut' | 'not found';

/** What became of each of `gold.passages.cores`. A question without text has no outcomes. */
export function passageOutcomes(
  { passages }: Reference,
  { collection }: Segmentation,
  { budget }: Pick<MetricOptions, 'budget'>,
): PassageOutcome[] {
  if (!passages?.question || !collection) return [];
  const { search, bySource } = indexed(collection);
  const { first, chunks, written } = bySource.get(passages.question.source) as SearchedText;
  const query = search.query(passages.question.text);
  return passages.cores.map((passage) => {
    const holders = chunksHolding(chunks, passage);
    if (holders.length === 0) return 'cut';
    // The last chunk of a search is cut at the budget, so only its part up to the end of the passage has to fit.
    const needed = ([start, end]: Span): number => Math.max(1, Math.min(end, passage[1]) - start);
    const isReturned = holders.some((at) => search.returnsWithin(query, first + at, budget - needed(written[at])));
    return isReturned ? 'retrieved' : 'not found';
  });
}

export const searches = counter(['retrieved', 'passages'], (gold, predicted, options) => {
  const outcomes = passageOutcomes(gold, predicted, options);
  return [outcomes.filter((outcome) => outcome === 'retrieved').length, outcomes.length];
});

/** A question with passages in several texts is a document for each text. Together they count as one question. */
export const shareOfQuestion = ({ passages }: Reference): number =>
  passages?.question ? passages.cores.length / passages.question.passageCount : 1;
