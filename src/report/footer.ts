// What a reader needs to reproduce a suite's scores.
import { exactMatches, nearMatches } from '../metrics/matches.js';
import { METRICS, type Metric } from '../metrics/registry.js';
import { credit, similarity } from '../metrics/similarity.js';
import { paddedWindows, windows } from '../metrics/windows.js';
import type { SuiteResult } from '../result/result.js';
import { metricsOf } from '../result/status.js';
import { counted } from '../support/wording.js';
import { documentNoun } from './document-blocks.js';

/** The settings that only some metrics read. A setting that is not listed here is always shown. */
const READ_BY: Partial<Record<string, (metric: Metric, isTime: boolean) => boolean>> = {
  window: ({ counter }) => counter === windows || counter === paddedWindows,
  'near-miss': ({ counter }, isTime) =>
    counter === similarity || counter === credit || (counter === nearMatches && !isTime),
  'count-edge': ({ counter }) => counter === exactMatches,
  collar: ({ counter }) => counter === nearMatches,
  'time-step': ({ needsGrid }) => needsGrid,
  budget: (metric) => metric === METRICS.retrieved,
  'on-invalid': (metric) => metric === METRICS.invalid,
};

function settingsText(suite: SuiteResult): string {
  const metrics = metricsOf(suite).map(([id]) => METRICS[id]);
  const isTime = suite.read?.task === 'times';
  return Object.entries(suite.settings)
    .filter(([key]) => !Object.hasOwn(READ_BY, key) || metrics.some((metric) => READ_BY[key]?.(metric, isTime)))
    .map(([key, value]) => `${key} ${value}`)
    .join(', ');
}

export function footerParts(suite: SuiteResult): string[] {
  const { comparison, documentCount, read } = suite;
  const documents = counted(documentCount, documentNoun(suite));
  return [
    documentCount > 0 ? documents + (read?.byOrder ? ', paired by their order' : '') : '',
    read && read.annotators > 1 ? `up to ${counted(read.annotators, 'annotator')} per document` : '',
    read && read.runs > 1 ? counted(read.runs, 'run') : '',
    read ? `read as ${read.gold === read.predicted ? read.gold : `${read.gold} (gold) and ${read.predicted}`}` : '',
    comparison ? `baseline ${comparison.source}` : '',
    settingsText(suite),
  ].filter(Boolean);
}
