import { placeCount } from '../analysis/places.js';
import { type Choice, choice, type ReadPlan } from '../input/decode/plan.js';
import type { Reading, SideReading } from '../input/read.js';
import { type Document, predictionId } from '../model/document.js';
import { chunksOf, type Segmentation } from '../model/segmentation.js';
import { SPACE_RUNS, unitFinder } from '../model/text.js';
import { clockText } from '../model/times.js';
import { jsonText } from '../report/log-text.js';
import type { Block } from '../report/outline-blocks.js';
import { loadSuite } from '../run/load.js';
import { onlySuite, planRun } from '../run/setup/suites.js';
import { showCorpusText } from '../support/corpus-text.js';
import { total } from '../support/lists.js';
import { counted, grouped, quote, quoteAll, shortened } from '../support/wording.js';
import type { Invocation } from './arguments.js';
import { print, printBlocks, progressOnStderr } from './output.js';

const DECISIONS = [
  'container',
  'delimiter',
  'header',
  'rows',
  'id',
  'order',
  'field',
  'format',
  'text',
  'unit',
  'line ends',
] as const;

/** Where a plan lays its values over no text of its own choosing, the unit is the one that gold came with. */
function decisionsOf(plan: ReadPlan, { text, references }: Document): [string, Choice<string | undefined>][] {
  const unit = references[0].times
    ? choice('time step', 'gold holds times')
    : choice(text?.unit, text ? "that of gold's text" : 'there is no text');
  const dropped = choice(plan.countsDropped.value ? 'counted' : 'not counted', plan.countsDropped.reason);
  const all = { ...plan, unit: plan.unit.value === undefined ? unit : plan.unit, 'line ends': dropped };
  return DECISIONS.flatMap((name) => (all[name]?.reason ? [[name, all[name]]] : []));
}

function planBlocks(side: string, { plans, chosen }: SideReading, document: Document): Block[] {
  const picked = chosen === undefined ? '' : `, the rows of ${quote(chosen.value)} (${chosen.reason})`;
  return plans.flatMap((plan): Block[] => [
    { kind: 'heading', text: `${side}: ${quoteAll(plan.files, 3)}${picked}` },
    {
      kind: 'table',
      header: ['Decision', 'Value', 'Why'],
      rows: decisionsOf(plan, document).map(([name, { value, reason }]) => [name, value ?? '-', reason]),
      numeric: [],
    },
  ]);
}

function countsOf({ gold: { documents }, runs }: Reading): Record<string, number> {
  const references = [...documents].flatMap((document) => document.references);
  const boundaries = (all: Segmentation[]): number => total(all.map(placeCount));
  // The questions on one text share its length and its prediction.
  const rows = [...new Map(documents.map((document, row) => [predictionId(document), row])).values()];
  return {
    documents: documents.length,
    annotators: new Set(references.map(({ annotator }) => annotator)).size,
    runs: runs.length,
    units: total(rows.map((row) => documents[row].length)),
    goldBoundaries: references[0].passages
      ? total(references.map(({ passages }) => passages?.spans.length ?? 0))
      : boundaries(references),
    predictedBoundaries: boundaries(rows.map((row) => runs[0].predictions[row])),
  };
}

const MOST_SEGMENTS = 8;

function segmentsOf({ text }: Document, segmentation: Segmentation): string[] {
  const { times, titles } = segmentation;
  const indexOf = text && unitFinder(text);
  const spans = chunksOf(segmentation);
  const shown = times
    ? [0, ...times]
        .slice(0, MOST_SEGMENTS)
        .map((time, at) => `from ${clockText(time)}${titles?.[at - 1] ? ` ${quote(titles[at - 1])}` : ''}`)
    : spans.slice(0, MOST_SEGMENTS).map(([start, end]) => {
        const words = indexOf
          ? `: ${quote(shortened(text.content.slice(indexOf(start), indexOf(end)).replace(SPACE_RUNS, ' ').trim(), 70))}`
          : '';
        return `units ${grouped(start + 1)} to ${grouped(end)}${words}`;
      });
  const rest = (times ? times.length + 1 : spans.length) - shown.length;
  return rest > 0 ? [...shown, `and ${counted(rest, 'more segment')}`] : shown;
}

export async function inspect({ workspace, settings, flags }: Invocation): Promise<number> {
  const { reading, result } = await loadSuite(
    workspace,
    onlySuite(await planRun(workspace, settings)),
    progressOnStderr(),
  );
  const { gold, runs, sides, grouping } = reading;
  const [document] = gold.documents;
  const [reference] = document.references;
  const counts = countsOf(reading);
  const pairing = reading.byOrder ? 'by order' : 'by id';
  const first = {
    id: document.id,
    gold: segmentsOf(document, reference.passages ? { ...reference, chunks: reference.passages.spans } : reference),
    predicted: segmentsOf(document, runs[0].predictions[0]),
  };
  if (flags.json) {
    const plansOf = ({ plans }: SideReading): object[] =>
      plans.map((plan) => ({ files: plan.files, ...Object.fromEntries(decisionsOf(plan, document)) }));
    print(
      jsonText(
        {
          gold: plansOf(sides.gold),
          predicted: plansOf(sides.predicted),
          counts,
          pairing,
          chosen: { gold: sides.gold.chosen, predicted: sides.predicted.chosen },
          groupBy: grouping,
          first,
          notices: result.notices,
        },
        2,
      ),
    );
    return 0;
  }
  const sizes = [
    counted(counts.documents, gold.task === 'passages' ? 'question' : 'document'),
    counted(counts.annotators, 'annotator'),
    counted(counts.runs, 'run'),
    gold.task === 'times'
      ? `${counted(counts.units - counts.documents, 'step')} of known duration`
      : counted(counts.units, 'unit'),
  ];
  const inGold =
    gold.task === 'passages'
      ? counted(counts.goldBoundaries, 'passage')
      : counted(counts.goldBoundaries, 'boundary', 'boundaries');
  const blocks: Block[] = [
    ...planBlocks('Gold', sides.gold, document),
    ...planBlocks('Predictions', sides.predicted, document),
    {
      kind: 'list',
      items: [
        `${sizes.join(', ')}.`,
        `${inGold} in gold, and ${counted(counts.predictedBoundaries, 'boundary', 'boundaries')} predicted.`,
        `Gold and the predictions are paired ${pairing}.`,
        `Slices: ${grouping.value} (${grouping.reason}).`,
      ],
    },
    { kind: 'notices', items: result.notices },
    { kind: 'heading', text: `${quote(first.id)} in gold` },
    { kind: 'list', items: first.gold },
    { kind: 'heading', text: `${quote(first.id)} as predicted` },
    { kind: 'list', items: first.predicted },
  ];
  await printBlocks(showCorpusText(blocks));
  return 0;
}
