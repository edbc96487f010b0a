// Scoring, searching and filtering the page's documents.

import { passagesOf } from '../analysis/chunk-changes.js';
import { passagesIn } from '../analysis/drawing.js';
import { indexedText, ownText } from '../analysis/excerpts.js';
import { placesOfCause } from '../analysis/find-causes.js';
import { type Corpus, sidesOf } from '../analysis/sides.js';
import { lossOf, METRICS, type MetricId } from '../metrics/registry.js';
import { withoutSpaces } from '../model/text.js';
import type { PageCorpus } from '../report/page-data.js';
import { documentScores, scoreDocuments } from '../scoring/columns.js';
import { memoize } from '../support/memoize.js';

/** One metric for every document. NaN where there is no score. */
export interface Scores {
  id: MetricId;
  now: Float64Array;
  before: Float64Array;
  loss: Float64Array;
}

export function scoresOf({ documents, runs, baseline, options }: Corpus, id: MetricId): Scores {
  const score = (side: Corpus['baseline']): Float64Array =>
    documentScores(side.flatMap((run) => scoreDocuments(documents, run, [METRICS[id]], options)));
  const now = score(runs);
  const before = score(baseline.length > 0 ? baseline : [documents.map(() => undefined)]);
  return { id, now, before, loss: now.map((value, row) => lossOf(METRICS[id], before[row], value)) };
}

const sharedIndex = memoize(indexedText);

/** A document's own words: its text, its chapters' titles, or a question with its passages. */
export function wordsOf({ documents, runs }: Corpus, row: number, most = Infinity): string {
  const {
    text,
    question = '',
    references: [gold],
  } = documents[row];
  if (gold.times) return [gold, runs[0][row]].flatMap(({ titles = [] }) => titles).join(' · ');
  if (!text) return question;
  if (!gold.passages) return ownText(text, 0, most);
  const { indexOf } = sharedIndex(text);
  return [question, ...passagesOf(gold).map(([from, to]) => ownText(text, indexOf(from), indexOf(to)))].join(' ');
}

const searchable = (text: string): string => withoutSpaces(text).normalize().toLowerCase();

/** Tests rows for a query, in their ids and their text, spaces and case aside. */
export function searcher(corpus: Corpus): (query: string) => (row: number) => boolean {
  const haystack = memoize(
    (row: number) => `${searchable(corpus.documents[row].id)} ${searchable(wordsOf(corpus, row))}`,
  );
  return (query) => {
    const needle = searchable(query);
    return (row) => needle === '' || haystack(row).includes(needle);
  };
}

/** Where a document shows the cause that the address names: by its number, or `cut` for newly cut passages. */
export function placesOfNamedCause(
  corpus: Corpus,
  { causes, metric, runs }: PageCorpus,
  name: string,
  row: number,
): number[] {
  const cause = causes[Number(name) - 1];
  if (cause) return placesOfCause(corpus, row, metric, runs, cause);
  return passagesIn({ ...sidesOf(corpus, row, { ...runs, annotator: 0 }), text: undefined }, Infinity)
    .filter(({ baseline, now }) => baseline?.isIntact && !now.isIntact)
    .map(({ from }) => from);
}
