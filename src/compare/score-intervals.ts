// How far one system's scores might be from those that it would get on more documents of the same kind.

import { hasInterval, METRICS, type MetricId } from '../metrics/registry.js';
import { type Column, scoreOver } from '../scoring/columns.js';
import type { Evaluation } from '../scoring/evaluation.js';
import { range } from '../support/lists.js';
import { once } from '../support/memoize.js';
import { cutIntoBlocks, uncertaintyOfBlocks } from './blocks.js';
import { marginOf, TAIL } from './margin.js';
import { combined, FEWEST_FOR_TEST, ofMean, scatterOf, type Uncertainty } from './statistics.js';

/** The 95% interval of each metric that has one. It uses the statistics of a comparison, with the baseline's sign set to 0. */
export function scoreIntervals({ gold, runs, options, table }: Evaluation): Map<MetricId, [number, number]> {
  const scoredBlocks = once(() => {
    const { documents } = gold;
    const blocks =
      documents.length < FEWEST_FOR_TEST ? cutIntoBlocks(documents, range(documents.length), options) : undefined;
    const scores = blocks?.score(runs.map(({ predictions }) => predictions));
    return blocks && scores && { owners: blocks.owners, before: scores, now: scores };
  });
  const overDocuments = (id: MetricId, columns: Column[]): Uncertainty | undefined => {
    const scatter = scatterOf(columns, columns, 0);
    if (scatter.count >= FEWEST_FOR_TEST) return ofMean(scatter);
    const blocks = scoredBlocks();
    return blocks && uncertaintyOfBlocks(blocks, id, columns[0].average === 'macro', 0);
  };
  const intervals = new Map<MetricId, [number, number]>();
  for (const [id, columns] of table) {
    const { value, spread } = scoreOver(columns);
    const uncertainty = hasInterval(METRICS[id], gold.task) && Number.isFinite(value) && overDocuments(id, columns);
    if (!uncertainty) continue;
    const overRuns = spread ? [{ variance: spread ** 2 / columns.length, freedom: columns.length - 1 }] : [];
    const margin = marginOf(combined([uncertainty, ...overRuns]), TAIL);
    intervals.set(id, [Math.max(0, value - margin), Math.min(METRICS[id].unbounded ? Infinity : 1, value + margin)]);
  }
  return intervals;
}
