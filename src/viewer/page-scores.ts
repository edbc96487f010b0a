import type { Corpus } from '../analysis/sides.js';
import { lossOf, METRICS, type MetricId } from '../metrics/registry.js';
import { type PageDocument, STORED_METRICS } from '../report/page-data.js';
import { documentScores, scoreDocuments } from '../scoring/columns.js';

/** One metric for every document. A document without a score has NaN. */
export interface PageScores {
  id: MetricId;
  now: Float64Array;
  before: Float64Array;
  loss: Float64Array;
}

export function scoresOf(
  { documents, runs, baseline, options }: Corpus,
  packed: PageDocument[],
  id: MetricId,
): PageScores {
  const [before, now] = [baseline.length > 0 ? baseline : [documents.map(() => undefined)], runs].map((side, at) =>
    STORED_METRICS.includes(id)
      ? Float64Array.from(packed, ([, , , , details]) => details?.scores?.[id]?.[at] ?? Number.NaN)
      : documentScores(side.flatMap((run) => scoreDocuments(documents, run, [METRICS[id]], options))),
  );
  return { id, now, before, loss: now.map((value, row) => lossOf(METRICS[id], before[row], value)) };
}
