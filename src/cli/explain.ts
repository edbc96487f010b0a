import { isAboutChunks, lossOfPassage, passagesIn, withQuotations } from '../analysis/chunk-changes.js';
import { runPairOf } from '../analysis/diagnose.js';
import { drawDocument } from '../analysis/drawing.js';
import { type Corpus, choiceFor, corpusOf, lacksText, sidesOf, usualMetric } from '../analysis/sides.js';
import type { Predictions } from '../compare/test-set.js';
import { normalizeId } from '../model/document.js';
import { placeOf, SegEvalError } from '../model/errors.js';
import { clockText } from '../model/times.js';
import { drawingBlocks, legendOf, NO_TEXT, passageSentence, runsText } from '../report/document-blocks.js';
import type { Block } from '../report/outline-blocks.js';
import { labelOf } from '../report/scores.js';
import type { Drawing } from '../result/diagnosis.js';
import { valueText } from '../result/numbers.js';
import { type LoadedSuite, loadSuite } from '../run/load.js';
import { localHost } from '../run/local-host.js';
import { baselineAt, baselineCommit } from '../run/lookup/find-baseline.js';
import { onlySuite, type PlannedSuite, planRun } from '../run/setup/suites.js';
import { documentScores, orNull } from '../scoring/columns.js';
import { columnsIn, scoreRuns } from '../scoring/evaluation.js';
import { range } from '../support/lists.js';
import { counted, quote, quoteAll } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { printBlocks, progressOnStderr } from './output.js';

/** The baseline's runs, or why the document has none. */
async function earlier(
  { workspace }: Invocation,
  suite: PlannedSuite,
  loaded: LoadedSuite,
  row: number,
): Promise<Predictions | string> {
  const host = localHost(workspace);
  const found = await baselineAt(host, suite, loaded, await baselineCommit(host, suite));
  if ('absentAt' in found) {
    if (suite.baseline)
      throw new SegEvalError(`There is no baseline ${quoteAll(suite.baseline)}. Correct the path, or leave it out.`);
    return 'No baseline is drawn. Name one with `--baseline` or `--baseline-ref`.';
  }
  if ('unusable' in found.baseline) throw new SegEvalError(found.baseline.unusable);
  const { runs } = found.baseline;
  return runs.every((run) => run[row])
    ? runs
    : 'The baseline does not hold this document, or holds it with a different length.';
}

function scoresTable({ documents, runs, baseline, options }: Corpus, row: number): Block {
  const tables = [baseline, runs]
    .filter(({ length }) => length > 0)
    .map((side) =>
      scoreRuns(
        [documents[row]],
        side.map((run) => [run[row]]),
        options,
      ),
    );
  return {
    kind: 'table',
    header: ['Metric', ...(tables.length > 1 ? ['Baseline', 'Now'] : ['Score'])],
    rows: options.metrics.map((id) => [
      labelOf(id),
      ...tables.map((table) => valueText(id, orNull(documentScores(columnsIn(table, id))[0]))),
    ]),
    numeric: [1, 2],
  };
}

const isBlank = ({ errorCount, passages, invalid }: Drawing): boolean => errorCount + passages.length === 0 && !invalid;

/** Draws the document against each annotator. The one against whom it lost most comes first. */
function drawings({ evaluation }: LoadedSuite, corpus: Corpus, row: number): Block[] {
  const room = { width: Math.max(40, (process.stdout.columns || 100) - 14), most: Infinity };
  const choice = choiceFor(corpus, row, usualMetric(corpus.options));
  const { references } = corpus.documents[row];
  const annotators = [...new Set([choice.annotator, ...range(references.length)])];
  const drawn = annotators.map((annotator) => drawDocument(corpus, row, { ...choice, annotator }, room));
  const runs = runPairOf(evaluation, corpus, choice);
  const hasSections = evaluation.gold.task === 'boundaries' && isAboutChunks(corpus);
  const sections = hasSections ? passagesIn(corpus, row, choice).filter(lossOfPassage) : [];
  return [
    {
      kind: 'notices',
      items: runs
        ? [
            `Scores are means over the runs. Drawn from ${runsText(runs, corpus.runs.length)}, whose score is nearest the mean.`,
          ]
        : [],
    },
    ...drawn.flatMap((drawing, at): Block[] => [
      ...(drawn.length > 1
        ? [{ kind: 'heading', text: `Annotator ${quote(references[annotators[at]].annotator ?? '')}` } as const]
        : []),
      ...drawingBlocks(drawing),
      ...(isBlank(drawing)
        ? [{ kind: 'paragraph', text: `No boundary is ${corpus.baseline.length > 0 ? 'newly ' : ''}wrong.` } as const]
        : []),
    ]),
    { kind: 'list', items: withQuotations(sections, sidesOf(corpus, row, choice)).map(passageSentence) },
    legendOf(drawn),
  ];
}

export async function explain(invocation: Invocation): Promise<number> {
  const {
    workspace,
    settings,
    operands: [operand],
  } = invocation;
  const suite = onlySuite(await planRun(workspace, settings));
  const loaded = await loadSuite(workspace, suite, progressOnStderr());
  const { evaluation } = loaded;
  const ids = evaluation.gold.documents.map(({ id }) => id);
  const row = ids.indexOf(normalizeId(operand));
  if (row < 0) {
    const alike = ids.filter((id) => id.toLowerCase().includes(operand.toLowerCase()));
    throw new SegEvalError(
      `Gold has no document ${quote(operand)}. It has ${quoteAll(alike.length > 0 ? alike : ids, 5)}.`,
    );
  }
  const found = await earlier(invocation, suite, loaded, row);
  const corpus = corpusOf(evaluation, typeof found === 'string' ? [] : found, loaded.showText);
  const { length, duration } = evaluation.gold.documents[row];
  const extent =
    evaluation.gold.task !== 'times'
      ? counted(length, 'unit')
      : duration === undefined
        ? 'of unknown length'
        : `${clockText(duration)} long`;
  await printBlocks([
    { kind: 'heading', text: `${quote(ids[row])}: ${extent}, at ${placeOf(evaluation.runs[0].predictions[row])}` },
    {
      kind: 'notices',
      items: [...(typeof found === 'string' ? [found] : []), ...(lacksText(corpus) ? [NO_TEXT] : [])],
    },
    scoresTable(corpus, row),
    ...drawings(loaded, corpus, row),
  ]);
  return 0;
}
