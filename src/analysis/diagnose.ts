import type { Comparison } from '../compare/changes.js';
import type { Predictions } from '../compare/test-set.js';
import { countEdits } from '../metrics/edits.js';
import { nearMatches } from '../metrics/matches.js';
import { lossOf, METRICS, type MetricId } from '../metrics/registry.js';
import { compareIds } from '../model/document.js';
import type { BoundaryErrors, Diagnosis, RunPair, WorseDocument } from '../result/diagnosis.js';
import type { MetricResult, SliceResult, SuiteScores } from '../result/result.js';
import { metricsOf, regressionsOf } from '../result/status.js';
import { averageOf, documentScores, onRows } from '../scoring/columns.js';
import { columnsIn, type Evaluation } from '../scoring/evaluation.js';
import { chunkChange, isAboutChunks } from './chunk-changes.js';
import { drawDocument } from './drawing.js';
import { findCauses } from './find-causes.js';
import { type Corpus, choiceFor, corpusOf, lacksText, type RunChoice, scopeTest, typicalRun } from './sides.js';

const MOST_WORST = 5;
const ROOM = { width: 72, most: 3 };

/** A change that has been compared and judged. */
interface JudgedChange {
  evaluation: Evaluation;
  baseline: Predictions;
  comparison: Comparison;
  verdicts: SuiteScores;
  showText: boolean;
}

/** The metric that the report is about. A regressed one comes first, then a gated one, then the one that lost most. */
function leadMetric(verdicts: JudgedChange['verdicts']): MetricId {
  const inSlices = verdicts.slices.flatMap(regressionsOf);
  const weight = ([id, { verdict, rule, baseline, delta }]: [MetricId, MetricResult]): number[] => [
    Number(verdict === 'regressed'),
    Number(inSlices.includes(id)),
    Number(verdict !== null),
    Number(rule !== 'off'),
    Math.max(0, lossOf(METRICS[id], baseline ?? 0, (baseline ?? 0) + (delta ?? 0))),
    Math.abs(delta ?? 0),
  ];
  const heavier = (a: number[], b: number[]): number => a.map((value, at) => b[at] - value).find(Boolean) ?? 0;
  return metricsOf(verdicts).sort((a, b) => heavier(weight(a), weight(b)))[0][0];
}

/** A time within the collar is right, so times have no near misses. */
function countErrors({ documents, options }: Corpus, run: Predictions[number], rows: number[]): BoundaryErrors {
  const errors = { missed: 0, extra: 0, near: 0 };
  let wrongType = 0;
  for (const row of rows) {
    for (const reference of documents[row].references) {
      if (reference.times) {
        const [hits, inGold, predicted] = nearMatches.count(reference, run[row] ?? reference, options);
        errors.missed += inGold - hits;
        errors.extra += predicted - hits;
        continue;
      }
      const edits = countEdits(reference, run[row] ?? reference, options.nearMiss);
      errors.missed += edits.missed;
      errors.extra += edits.extra;
      errors.near += edits.shifts;
      wrongType += edits.substitutions;
    }
  }
  return wrongType > 0 ? { ...errors, wrongType } : errors;
}

export const runPairOf = (
  { runs }: Evaluation,
  { baseline }: Corpus,
  { run, baselineRun }: RunChoice,
): RunPair | undefined =>
  runs.length > 1 || baseline.length > 1
    ? { baseline: baselineRun, baselineCount: baseline.length, now: run, name: runs[run].name }
    : undefined;

function worstDocuments(
  { evaluation, comparison }: JudgedChange,
  corpus: Corpus,
  metric: MetricId,
  rows: number[],
): WorseDocument[] {
  const { documents } = evaluation.gold;
  const [before, now] = [comparison.before, comparison.now].map((table) => documentScores(columnsIn(table, metric)));
  const lossAt = (row: number): number => lossOf(METRICS[metric], before[row], now[row]);
  const worstFirst = (a: number, b: number): number =>
    lossAt(b) - lossAt(a) || compareIds(documents[a].id, documents[b].id);
  let worst: number[] = [];
  for (const row of rows) {
    if (worst.length < MOST_WORST || worstFirst(row, worst[MOST_WORST - 1]) < 0)
      worst = [...worst, row].sort(worstFirst).slice(0, MOST_WORST);
  }
  return worst.map((row) => {
    const { id, references } = documents[row];
    const choice = choiceFor(corpus, row, metric);
    const { file, line } = evaluation.runs[choice.run].predictions[row];
    return {
      id,
      file,
      line,
      annotator: references.length > 1 ? references[choice.annotator].annotator : undefined,
      runs: runPairOf(evaluation, corpus, choice),
      baseline: before[row],
      value: now[row],
      ...drawDocument(corpus, row, choice, ROOM),
    };
  });
}

/** The slices that regressed, unless the whole corpus did. The other slices would then only hide the causes. */
const onlyFailingSlices = (verdicts: JudgedChange['verdicts']): SliceResult[] =>
  regressionsOf(verdicts).length > 0 ? [] : verdicts.slices.filter((slice) => regressionsOf(slice).length > 0);

/** Says which documents changed, how, and what their errors share. */
export function diagnose(change: JudgedChange): Diagnosis {
  const { evaluation, comparison } = change;
  const { rows } = comparison;
  const corpus = corpusOf(evaluation, change.baseline, change.showText);
  const metric = leadMetric(change.verdicts);
  const [baselineRun, run] = [comparison.before, comparison.now].map((table) =>
    typicalRun(columnsIn(table, metric).map((column) => averageOf(onRows(column, rows)))),
  );
  const runs = { run, baselineRun };
  const { worse = [], better = 0 } = comparison.movements.get(metric) ?? {};
  const inSlices = onlyFailingSlices(change.verdicts).map(({ name }) => name);
  const isInScope = scopeTest(corpus, inSlices);
  const { task } = evaluation.gold;
  return {
    metric,
    better,
    worse: worse.length,
    runs: runPairOf(evaluation, corpus, runs),
    boundaries:
      task === 'passages'
        ? undefined
        : {
            baseline: countErrors(corpus, corpus.baseline[baselineRun], rows),
            now: countErrors(corpus, corpus.runs[run], rows),
          },
    chunks: task !== 'times' && isAboutChunks(corpus) ? chunkChange(corpus, rows, runs) : undefined,
    inSlices: inSlices.length > 0 ? inSlices : undefined,
    causes: findCauses(corpus, rows.filter(isInScope), { ...runs, metric }),
    worst: worstDocuments(change, corpus, metric, worse.filter(isInScope)),
    lacksText: lacksText(corpus) || undefined,
  };
}
