import { script, scriptHash, style } from '#viewer-assets';
import { corpusOf, lacksText, usualMetric } from '../analysis/sides.js';
import type { Comparison, Predictions } from '../compare/changes.js';
import { lossOf, METRICS } from '../metrics/registry.js';
import type { Result, SuiteResult } from '../result/schema.js';
import { documentScores } from '../scoring/columns.js';
import { columnsIn, type Evaluation } from '../scoring/evaluation.js';
import { NO_TEXT } from './document-blocks.js';
import { STATUS_WORDS } from './headline.js';
import type { HistoryPoint } from './history.js';
import { opening, outline } from './outline.js';
import type { PageCorpus, PageSuite } from './page-data.js';
import { fitDocuments, type RankedCorpus, scriptJson } from './page-room.js';

export interface SuiteDetail {
  evaluation: Evaluation | undefined;
  baseline: Predictions | undefined;
  comparison: Comparison | undefined;
  showText: boolean;
  history: HistoryPoint[];
}

const MOST_BYTES = 25_000_000;
/** For the markup, and the counts of what is left out. */
const SPARE_BYTES = 100_000;
const MOST_SLICES = 500;

function corpusIn(
  { comparison: told }: SuiteResult,
  detail: SuiteDetail,
): (RankedCorpus & { page: PageCorpus }) | undefined {
  const { evaluation, baseline = [], comparison, showText } = detail;
  if (!evaluation) return undefined;
  const { options, table, runs } = evaluation;
  const metric = told?.metric ?? usualMetric(options);
  const before = comparison && documentScores(columnsIn(comparison.before, metric));
  const losses = documentScores(columnsIn(table, metric)).map((now, row) =>
    lossOf(METRICS[metric], before?.[row] ?? 1, now),
  );
  const page = {
    options,
    showText,
    runNames: runs.map(({ name }) => name),
    metric,
    causes: told?.causes ?? [],
    runs: { run: told?.runs?.now ?? 0, baselineRun: told?.runs?.baseline ?? 0 },
  };
  return { corpus: corpusOf(evaluation, baseline, showText), losses, page };
}

/** A `PageData`. */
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
