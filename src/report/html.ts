import { listOf } from '../core/rows.js';
import { sameSegmentation } from '../core/segmentation.js';
import type { Baseline } from '../gate/baseline.js';
import type { Evaluation } from '../gate/evaluation.js';
import type { Result } from '../gate/result.js';
import { STATUS_WORDS } from './headline.js';
import type { HistoryPoint } from './history.js';
import { type PageCorpus, type PageData, pack, SAME, UNCOMPARED } from './page-data.js';
import { script, scriptHash, style } from './viewer-assets.js';

export interface SuiteDetail {
  evaluation: Evaluation | undefined;
  baseline: Baseline | undefined;
  history: HistoryPoint[];
}

function pageCorpus(evaluation: Evaluation, baseline: Baseline | undefined): PageCorpus {
  const { gold, options } = evaluation;
  const annotations = listOf(gold.annotations);
  const predicted = listOf(evaluation.predicted);
  const annotators: PageCorpus['annotators'] = {};
  annotations.forEach((entries, row) => {
    if (entries.length > 1) annotators[row] = entries.map(({ annotator }) => annotator ?? '');
  });
  return {
    options,
    ids: gold.ids,
    gold: annotations.map((entries) => entries.map(pack)),
    annotators,
    predicted: predicted.map(pack),
    baseline: baseline?.segmentations.map((earlier, row) =>
      earlier ? (sameSegmentation(earlier, predicted[row]) ? SAME : pack(earlier)) : UNCOMPARED,
    ),
    texts: options.showText ? predicted.map(({ text }, row) => annotations[row][0].text ?? text ?? null) : undefined,
  };
}

/** One self-contained page. Users' text enters it only as JSON, which the script shows as text nodes. */
export function renderHtml(result: Result, details: SuiteDetail[]): string {
  const data: PageData = {
    result: { ...result, suites: result.suites.map((suite) => ({ ...suite, documents: undefined })) },
    suites: details.map(({ evaluation, baseline, history }) => ({
      corpus: evaluation && pageCorpus(evaluation, baseline),
      history,
    })),
  };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<link rel="icon" href="data:,">
<title>seg-eval: ${STATUS_WORDS[result.status]}</title>
<style>${style}</style>
</head>
<body>
<noscript>${STATUS_WORDS[result.status]}. This page needs JavaScript; report.md beside it does not.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}
