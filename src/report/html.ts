import { script, scriptHash, style } from '#viewer-assets';
import { corpusOf, lacksText, usualMetric } from '../analysis/sides.js';
import type { Comparison } from '../compare/changes.js';
import type { Predictions } from '../compare/test-set.js';
import { lossOf, METRICS, type MetricId } from '../metrics/registry.js';
import type { Result, SuiteResult } from '../result/result.js';
import { documentScores } from '../scoring/columns.js';
import { columnsIn, type Evaluation } from '../scoring/evaluation.js';
import { documentNoun, NO_TEXT } from './document-blocks.js';
import { STATUS_WORDS } from './headline.js';
import type { HistoryPoint } from './history-tables.js';
import { opening, outline } from './outline.js';
import { type PageCorpus, type PageSuite, STORED_METRICS, type StoredScores } from './page-data.js';
import { fitDocuments, type RankedCorpus, scriptJson } from './page-room.js';

export interface SuiteDetail {
  evaluation: Evaluation | undefined;
  baseline: Predictions | undefined;
  comparison: Comparison | undefined;
  showText: boolean;
  history: HistoryPoint[];
}

const MOST_BYTES = 25_000_000;
/** Room that is kept for the markup, and for the counts of what is left out. */
const SPARE_BYTES = 100_000;
const MOST_SLICES = 500;

function corpusIn(suite: SuiteResult, detail: SuiteDetail): (RankedCorpus & { page: PageCorpus }) | undefined {
  const { evaluation, baseline = [], comparison, showText } = detail;
  if (!evaluation) return undefined;
  const { options, table, runs } = evaluation;
  const diagnosis = suite.comparison;
  const metric = diagnosis?.metric ?? usualMetric(options);
  const scoresOn = (id: MetricId): StoredScores[number] => [
    id,
    comparison && documentScores(columnsIn(comparison.before, id)),
    documentScores(columnsIn(table, id)),
  ];
  const [, before, now] = scoresOn(metric);
  const page = {
    options,
    showText,
    runNames: runs.map(({ name }) => name),
    noun: documentNoun(suite),
    causes: diagnosis?.causes ?? [],
    search: { metric, run: diagnosis?.runs?.now ?? 0, baselineRun: diagnosis?.runs?.baseline ?? 0 },
    inSlices: diagnosis?.inSlices ?? [],
  };
  return {
    corpus: corpusOf(evaluation, baseline, showText),
    losses: now.map((score, row) => lossOf(METRICS[metric], before?.[row] ?? 1, score)),
    stored: STORED_METRICS.filter((id) => options.metrics.includes(id)).map(scoresOn),
    page,
  };
}

/** The page's `PageData` as JSON. */
function dataJson(result: Result, details: SuiteDetail[], scoresOnly: boolean): string {
  const corpora = result.suites.map((suite, at) => corpusIn(suite, details[at]));
  const suites = result.suites.map((suite, at): PageSuite => {
    const { name, status, metrics } = suite;
    const { corpus, page } = corpora[at] ?? {};
    const shown = {
      ...suite,
      notices: corpus && !suite.comparison && lacksText(corpus) ? [...suite.notices, NO_TEXT] : suite.notices,
      // The page shows whole documents itself.
      advice: suite.advice.filter((step) => !step.includes('`seg-eval explain ')),
    };
    const blocks = outline({ ...result, status, suites: [shown] }, { scoresOnly, drawn: 0, slices: MOST_SLICES });
    return { name, status, metrics, blocks, history: details[at].history, corpus: page };
  });
  const head = `"opening":${scriptJson(suites.length > 1 ? opening(result, { scoresOnly }) : [])},"suites":${scriptJson(suites)}`;
  const room = MOST_BYTES - SPARE_BYTES - Buffer.byteLength(head + script + style);
  const contents = fitDocuments(corpora, room).map(
    ({ leftOut, documents }) => `{"leftOut":${JSON.stringify(leftOut)},"documents":[${documents.join()}]}`,
  );
  return `{${head},"contents":[${contents.join()}]}`;
}

/** One self-contained page. Users' text enters it only as JSON, which the script shows as text nodes. */
export function renderHtml(result: Result, details: SuiteDetail[], scoresOnly: boolean): string {
  const status = scoresOnly && result.status !== 'error' ? 'Scores' : STATUS_WORDS[result.status];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<link rel="icon" href="data:,">
<title>seg-eval: ${status}</title>
<style>${style}</style>
</head>
<body>
<noscript>${status}. This page needs JavaScript; report.md beside it does not.</noscript>
<script type="application/json" id="data">${dataJson(result, details, scoresOnly)}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}
